"""The admin pages of the vocabularies."""

from contextlib import AbstractContextManager, nullcontext
from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest, PermissionDenied
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.forms import BaseModelFormSet, ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join
from django.views.decorators.http import require_POST

from vocab import models, resources
from vocab.editing import CountWordForm, CountWordFormSet, MergingForm
from vocab.transfer import TransferAdmin
from vocab.unknown import adopt, still_unknown

_STYLES = {"all": ["vocab/admin.css"]}
_PHRASES_SHOWN = 4
_TO_ADOPT = ["vocab.add_criterion", "vocab.add_meaning"]


class EntryAdmin(TransferAdmin):
    form = MergingForm
    list_per_page = 50

    class Media:
        css = _STYLES

    def get_changelist_form(self, request: HttpRequest, **kwargs: Any) -> type[ModelForm]:
        return super().get_changelist_form(request, form=MergingForm, **kwargs)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        with _lock_if_saving(request):
            response = super().changelist_view(request, extra_context)
        listing = getattr(response, "context_data", {}).get("cl")
        if listing and listing.formset and listing.formset.is_bound:
            # Django pairs the posted rows with today's rows by position, but others may have added or deleted some.
            listing.result_list = [form.instance for form in listing.formset]
        return response

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with _lock_if_saving(request):
            return super().changeform_view(request, *args, **kwargs)


def _lock_if_saving(request: HttpRequest) -> AbstractContextManager[object]:
    return models.locked_revision() if request.method == "POST" else nullcontext()


class CriterionInline(admin.TabularInline):
    model = models.Criterion
    form = MergingForm
    extra = 2


@admin.register(models.Meaning)
class MeaningAdmin(EntryAdmin):
    resource_classes = [resources.MeaningResource]
    list_display = ["key", "weight", "direction", "measures", "phrases"]
    list_editable = ["weight", "direction", "measures"]
    list_filter = ["direction", ("measures", admin.EmptyFieldListFilter)]
    search_fields = ["key", "measures", "criteria__phrase"]
    fields = ["key", "weight", "direction", "measures"]
    inlines = [CriterionInline]

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.Meaning]:
        return super().get_queryset(request).prefetch_related("criteria")

    def get_readonly_fields(self, request: HttpRequest, obj: models.Meaning | None = None) -> list[str]:
        return ["key"] if obj else []

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {"weight": models.unused_weight()} | super().get_changeform_initial_data(request)

    def phrases(self, meaning: models.Meaning) -> str:
        if not meaning.pk:
            return "(deleted)"  # while the page was open
        phrases = [criterion.phrase for criterion in meaning.criteria.all()]
        more = len(phrases[_PHRASES_SHOWN:])
        return ", ".join(phrases[:_PHRASES_SHOWN]) + (f" and {more} more" if more else "")


@admin.register(models.Criterion)
class CriterionAdmin(EntryAdmin):
    resource_classes = [resources.CriterionResource]
    list_display = ["phrase", "meaning", "weight", "direction", "measures"]
    list_editable = ["meaning"]
    list_filter = ["meaning__direction", "meaning"]
    list_select_related = ["meaning"]
    search_fields = ["phrase", "meaning__key", "meaning__measures"]
    autocomplete_fields = ["meaning"]

    @admin.display(ordering="meaning__weight")
    def weight(self, criterion: models.Criterion) -> int:
        return criterion.meaning.weight

    @admin.display(ordering="meaning__direction")
    def direction(self, criterion: models.Criterion) -> str:
        return criterion.meaning.get_direction_display()

    def measures(self, criterion: models.Criterion) -> str:
        return criterion.meaning.measures


class WeightingFilter(admin.SimpleListFilter):
    title = "weight"
    parameter_name = "weighting"

    def lookups(self, request: HttpRequest, model_admin: admin.ModelAdmin) -> list[tuple[str, str]]:
        return [("number", "The same as the number"), ("other", "Another")]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet | None:
        same = Q(weight=F("number"))
        return queryset.filter(same if self.value() == "number" else ~same) if self.value() else None


@admin.register(models.CountWord)
class CountWordAdmin(EntryAdmin):
    resource_classes = [resources.CountWordResource]
    list_display = ["word", "number", "weight"]
    list_editable = ["number", "weight"]
    list_filter = [WeightingFilter]
    search_fields = ["word", "=number"]
    form = CountWordForm

    def get_changelist_formset(self, request: HttpRequest, **kwargs: Any) -> type[BaseModelFormSet]:
        return super().get_changelist_formset(request, formset=CountWordFormSet, **kwargs)


@admin.register(models.SynonymGroup)
class SynonymGroupAdmin(EntryAdmin):
    resource_classes = [resources.SynonymGroupResource]
    list_display = ["word", "synonyms"]
    list_editable = ["synonyms"]
    search_fields = ["word", "synonyms"]


@admin.register(models.NoiseWord)
class NoiseWordAdmin(EntryAdmin):
    resource_classes = [resources.NoiseWordResource]
    list_display = ["word", "details"]
    list_display_links = ["details"]
    list_editable = ["word"]
    search_fields = ["word"]

    @admin.display(description="")
    def details(self, noise_word: models.NoiseWord) -> str:
        return "Open"


@admin.register(models.UnknownCriterion)
class UnknownCriterionAdmin(admin.ModelAdmin):
    list_display = ["phrase", "count", "add_buttons", "add_link", "last_asked"]
    list_display_links = None
    list_filter = ["last_asked"]
    search_fields = ["phrase"]

    class Media:
        css = _STYLES

    def get_queryset(self, request: HttpRequest) -> QuerySet[models.UnknownCriterion]:
        return still_unknown()

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(require_POST(self.adopt_view))
        return [path("<int:pk>/adopt/", view, name="vocab_unknowncriterion_adopt"), *super().get_urls()]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        permitted = {
            "add_buttons": request.user.has_perms(_TO_ADOPT),
            "add_link": request.user.has_perm("vocab.add_criterion"),
        }
        return [column for column in self.list_display if permitted.get(str(column), True)]

    @admin.display(description="add with a meaning of its own")
    def add_buttons(self, unknown: models.UnknownCriterion) -> str:
        action = reverse("admin:vocab_unknowncriterion_adopt", args=[unknown.pk])
        return format_html_join(
            " ",
            '<button class="button" formaction="{}" name="direction" value="{}">Add: {}</button>',
            ((action, *choice) for choice in models.Meaning.Direction.choices),
        )

    @admin.display(description="or with others")
    def add_link(self, unknown: models.UnknownCriterion) -> str:
        page = reverse("admin:vocab_criterion_add", query={"phrase": unknown.phrase})
        return format_html('<a href="{}">Add under a meaning…</a>', page)

    @transaction.atomic
    def adopt_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not request.user.has_perms(_TO_ADOPT):
            raise PermissionDenied
        if (direction := request.POST.get("direction", "")) not in models.Meaning.Direction.values:
            raise BadRequest("A direction is needed.")
        criterion = adopt(get_object_or_404(models.UnknownCriterion, pk=pk).phrase, direction)
        self.log_addition(request, criterion, [{"added": {}}])
        link = reverse("admin:vocab_meaning_change", args=[criterion.meaning_id])
        message = '“{}” is now a criterion. <a href="{}">Say what it measures</a>, if anything.'
        self.message_user(request, format_html(message, criterion, link))
        return redirect("admin:vocab_unknowncriterion_changelist")
