"""The admin pages of the vocabularies."""

from typing import Any
from urllib.parse import urlencode

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from vocab import models, resources
from vocab.forms import TryItForm
from vocab.snapshot import current_vocabulary
from vocab.transfer import TransferAdmin
from vocab.trial import try_out
from vocab.unknown import adopt, still_unknown

_STYLES = {"all": ["vocab/admin.css"]}


class EntryAdmin(TransferAdmin):
    list_per_page = 50

    class Media:
        css = _STYLES


class CriterionInline(admin.TabularInline):
    model = models.Criterion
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
        phrases = [criterion.phrase for criterion in meaning.criteria.all()]
        return ", ".join(phrases[:4]) + (f" and {len(phrases) - 4} more" if len(phrases) > 4 else "")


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
    list_display = ["phrase", "count", "add_buttons", "last_asked"]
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

    @admin.display(description="add to the criteria")
    def add_buttons(self, unknown: models.UnknownCriterion) -> str:
        return format_html(
            '<button class="button" formaction="{}">Add</button> <a href="{}?{}">Add under a meaning…</a>',
            reverse("admin:vocab_unknowncriterion_adopt", args=[unknown.pk]),
            reverse("admin:vocab_criterion_add"),
            urlencode({"phrase": unknown.phrase}),
        )

    @transaction.atomic
    def adopt_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not request.user.has_perms(["vocab.add_criterion", "vocab.add_meaning"]):
            raise PermissionDenied
        criterion = adopt(get_object_or_404(models.UnknownCriterion, pk=pk).phrase)
        self.log_addition(request, criterion, [{"added": {}}])
        link = reverse("admin:vocab_meaning_change", args=[criterion.meaning_id])
        message = '“{}” is now a criterion. <a href="{}">Say what it measures</a>, if anything.'
        self.message_user(request, format_html(message, criterion, link))
        return redirect("admin:vocab_unknowncriterion_changelist")


@admin.register(models.TryIt)
class TryItAdmin(admin.ModelAdmin):
    def get_urls(self) -> list[URLPattern]:
        return [path("", self.admin_site.admin_view(self.try_it_view), name="vocab_tryit_changelist")]

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {"view": self.has_module_permission(request)}

    def try_it_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_module_permission(request):
            raise PermissionDenied
        example = {"query": "top ten tallest buildings", "title": "10 Highest Skyscrapers in the World | Example"}
        form = TryItForm(request.GET or example)
        trial = try_out(current_vocabulary(), **form.cleaned_data) if form.is_valid() else None
        context = {"title": "Try it", "opts": self.opts, "form": form, "trial": trial}
        return TemplateResponse(request, "admin/vocab/try_it.html", self.admin_site.each_context(request) | context)
