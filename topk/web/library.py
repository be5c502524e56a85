"""The pages under /library/."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from topk.answers.asking import answer_from_page
from topk.answers.question import MAX_QUERY_LENGTH
from topk.exports import BUTTONS
from topk.library import browsing
from topk.library.lookup import related_lists
from topk.library.models import StoredList
from topk.watching.history import History
from topk.watching.sources import archived_rankings
from topk.web.addresses import web_address
from topk.web.downloads import download, wanted_format
from topk.web.errors import explains_problems
from topk.web.watches.export import download_history
from topk.web.watches.history_page import history_context

LISTS_PER_PAGE = 24
VALUES_IN_SIDEBAR = 5
VALUES_PER_PAGE = 120
COMPANIONS = 20
RELATED_LISTS = 6


class SearchForm(forms.Form):
    q = forms.CharField(label="search", required=False, max_length=MAX_QUERY_LENGTH)
    concept = forms.CharField(required=False)
    criterion = forms.CharField(required=False)
    place = forms.CharField(required=False)
    year = forms.IntegerField(required=False, min_value=1, max_value=9999)

    @property
    def filters(self) -> dict[str, Any]:
        return {facet: self.cleaned_data[facet] for facet in browsing.FACETS if self.cleaned_data.get(facet)}

    def lists(self) -> QuerySet[StoredList]:
        if not self.is_valid():
            return StoredList.objects.none()
        return browsing.search_lists(self.cleaned_data["q"], self.filters)

    def choices(self, facet: str, counts: Iterable[tuple[object, int]]) -> list[dict[str, Any]]:
        """Each with the address that switches it on, or off if it is on."""
        choices = []
        for value, count in counts:
            chosen = self.filters.get(facet) == value
            parameters = {**self.cleaned_data, facet: None if chosen else value}
            url = reverse("library:index", query={name: each for name, each in parameters.items() if each})
            choices.append({"value": value, "count": count, "chosen": chosen, "url": url})
        return choices


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    lists = form.lists()
    page = Paginator(lists, LISTS_PER_PAGE).get_page(request.GET.get("page"))
    facets = []
    for facet in browsing.FACETS:
        choices = form.choices(facet, browsing.facet_counts(lists, facet)[: VALUES_IN_SIDEBAR + 1])
        facets.append((facet, choices[:VALUES_IN_SIDEBAR], len(choices) > VALUES_IN_SIDEBAR))
    context = {"form": form, "page": page, "cards": browsing.with_credible_lists(page), "facets": facets}
    return render(request, "library/index.html", context, status=400 if form.errors else 200)


@require_safe
def facet_values(request: HttpRequest, facet: str) -> HttpResponse:
    if facet not in browsing.FACETS:
        raise Http404
    form = SearchForm(request.GET)
    page = Paginator(browsing.facet_counts(form.lists(), facet), VALUES_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "library/facet.html", {"facet": facet, "page": page, "choices": form.choices(facet, page)})


@require_safe
@explains_problems
def stored_list(request: HttpRequest, pk: int) -> HttpResponse:
    [(stored, page)] = browsing.with_credible_lists([get_object_or_404(StoredList.objects.browsable(), pk=pk)])
    answers = {
        str(position): answer_from_page(replace(page, url=web_address(page.url), main=ranked, others=()))
        for position, ranked in enumerate(page.lists, 1)
    }
    if format := wanted_format(request):
        if not (answer := answers.get(request.GET.get("list", "1"))):
            raise Http404
        return download(answer, format)
    item_page = reverse("library:item")
    tables = [
        (answer.winner, [f"{item_page}?{urlencode({'name': item.name})}" for item in answer.items])
        for answer in answers.values()
    ]
    context = {
        "stored": stored,
        "source": page,
        "tables": tables,
        "formats": BUTTONS,
        "facets": [(facet, value) for facet in browsing.FACETS if (value := getattr(stored, facet))],
        "related": related_lists([item.name for item in page.lists[0].items], page.url, RELATED_LISTS),
    }
    if (history := _history_of(stored)).length > 1:
        context |= history_context(request, history) | {"history_path": reverse("library:history", args=[pk])}
    return render(request, "library/list.html", context)


@require_safe
@explains_problems
def list_history(request: HttpRequest, pk: int) -> HttpResponse:
    stored = get_object_or_404(StoredList.objects.browsable(), pk=pk)
    if not (history := _history_of(stored)).length:
        raise Http404
    if format := wanted_format(request):
        return download_history(stored.title, history, format)
    return render(request, "library/history.html", {"stored": stored} | history_context(request, history))


def _history_of(stored: StoredList) -> History:
    return History.of_copies(archived_rankings(web_address(stored.url) or stored.get_absolute_url()))


@require_safe
def item(request: HttpRequest) -> HttpResponse:
    name = request.GET.get("name", "")
    page = Paginator(browsing.lists_ranking(name), 2 * LISTS_PER_PAGE).get_page(request.GET.get("page"))
    if not (mentions := browsing.mentions_of(name, page)):
        raise Http404("No list in the library ranks this.")
    context = {
        "name": mentions[0].item.name,
        "page": page,
        "mentions": mentions,
        "companions": browsing.companions_of(name, COMPANIONS),
        "companion_sources": browsing.COMPANION_SOURCES,
    }
    return render(request, "library/item.html", context)


app_name = "library"
urlpatterns = [
    path("", index, name="index"),
    path("by/<slug:facet>/", facet_values, name="facet"),
    path("lists/<int:pk>/", stored_list, name="list"),
    path("lists/<int:pk>/history/", list_history, name="history"),
    path("item/", item, name="item"),
]
