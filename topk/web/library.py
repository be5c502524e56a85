"""The pages under /library/."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from extraction.records import Item, RankedList
from topk.answers.answer import Answer
from topk.answers.arranging import NAME, RANK, sorted_rows
from topk.answers.asking import answer_from_page
from topk.answers.refining import column_and_direction
from topk.exports import BUTTONS
from topk.library import browsing
from topk.library.lookup import related_lists
from topk.library.models import StoredList
from topk.questions import MAX_QUERY_LENGTH
from topk.watching.history import History
from topk.watching.sources import archived_rankings
from topk.web.addresses import web_address
from topk.web.downloads import download, wanted_format
from topk.web.errors import explains_problems
from topk.web.table_links import sort_links
from topk.web.watches.export import download_history
from topk.web.watches.history_page import history_context

LISTS_PER_PAGE = 24
ROWS_PER_PAGE = 200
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
        """Returns the facet's values, each with the address that switches it on, or off if it is on."""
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
    context = {
        "form": form,
        "page": page,
        "cards": browsing.with_credible_lists(page),
        "facets": facets,
        "chosen": [(facet, *form.choices(facet, [(value, 0)])) for facet, value in form.filters.items()],
    }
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
    sort = request.GET.get("sort", "")
    in_order = [replace(ranked, items=_sorted(ranked, sort)) for ranked in page.lists]

    def answer_of(position: int) -> Answer:
        alone = replace(
            page, main=page.lists[position - 1], others=(), next_url=page.next_url if position == 1 else None
        )
        return answer_from_page(replace(alone, url=web_address(page.url)))

    if format := wanted_format(request):
        positions = {str(position): position for position in range(1, len(page.lists) + 1)}
        if not (position := positions.get(request.GET.get("list", "1"))):
            raise Http404
        answer = answer_of(position)
        assert answer.winner
        return download(replace(answer, winner=replace(answer.winner, items=in_order[position - 1].items)), format)
    rows = Paginator(browsing.rows_of(in_order), ROWS_PER_PAGE).get_page(request.GET.get("page"))
    item_page = reverse("library:item")
    tables = []
    for position, in_list in groupby(rows, key=itemgetter(0)):
        items = [item for _, item in in_list]
        item_pages = [f"{item_page}?{urlencode({'name': item.name})}" for item in items]
        links = sort_links(items, sort, lambda column: f"?{urlencode({'sort': column})}")
        tables.append((position, answer_of(position).winner, items, item_pages, links))
    context = {
        "stored": stored,
        "source": page,
        "tables": tables,
        "page": rows,
        "formats": BUTTONS,
        "facets": [(facet, value) for facet in browsing.FACETS if (value := getattr(stored, facet))],
        "related": related_lists([item.name for item in page.lists[0].items], page.url, RELATED_LISTS),
    }
    if (history := _history_of(stored)).length > 1:
        context |= history_context(request, history) | {"history_path": reverse("library:history", args=[pk])}
    return render(request, "library/list.html", context)


def _sorted(ranked: RankedList, sort: str) -> tuple[Item, ...]:
    """Returns the rows in that order. The page's lists that lack the column stay as they are."""
    columns = [RANK, NAME, *ranked.columns]
    if {sort, sort.removeprefix("-")}.isdisjoint(columns):
        return ranked.items
    return sorted_rows(ranked.items, *column_and_direction(sort, columns))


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
        "mentions": [(mention, _place_of(mention)) for mention in mentions],
        "companions": browsing.companions_of(name, COMPANIONS),
        "companion_sources": browsing.COMPANION_SOURCES,
    }
    return render(request, "library/item.html", context)


def _place_of(mention: browsing.Mention) -> str:
    """Returns the address of the page of rows that holds the item: "/library/lists/7/?page=2#list-3"."""
    number = mention.row // ROWS_PER_PAGE + 1
    anchor = f"#list-{mention.position}" if mention.position > 1 else ""
    return mention.stored.get_absolute_url() + (f"?page={number}" if number > 1 else "") + anchor


app_name = "library"
urlpatterns = [
    path("", index, name="index"),
    path("by/<slug:facet>/", facet_values, name="facet"),
    path("lists/<int:pk>/", stored_list, name="list"),
    path("lists/<int:pk>/history/", list_history, name="history"),
    path("item/", item, name="item"),
]
