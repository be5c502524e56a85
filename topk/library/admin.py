"""Hiding and deleting lists and sites."""

import re

from django import forms
from django.contrib import admin
from django.db.models import Min, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from topk.fetching.urls import ascii_site
from topk.library import moderation
from topk.library.models import BlockedSite, StoredList

_HOST = re.compile(r"[\w-]+(\.[\w-]+)+|localhost|[\da-f]*(:[\da-f]*){2,}")  # the last is IPv6


@admin.register(StoredList)
class StoredListAdmin(admin.ModelAdmin):
    list_display = ["title", "site", "size", "fetched_at", "searched", "hidden", "blocked"]
    list_filter = ["hidden", "blocked", "searched", "extractor_version"]
    search_fields = ["title", "url"]
    readonly_fields = [
        *("title", "url", "size", "concept", "criterion", "place", "year"),
        *("fetched_at", "extractor_version", "searched", "blocked"),
    ]
    fields = ["hidden", *readonly_fields]
    actions = ["hide", "show", "block_sites", "delete_sites"]
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_block_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("library.add_blockedsite")

    def save_model(self, request: HttpRequest, obj: StoredList, form: forms.ModelForm, change: bool) -> None:
        if form.has_changed():
            moderation.set_hidden(StoredList.objects.filter(pk=obj.pk), obj.hidden)

    def delete_model(self, request: HttpRequest, obj: StoredList) -> None:
        moderation.delete_lists(StoredList.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[StoredList]) -> None:
        moderation.delete_lists(queryset)

    @admin.action(description="Hide selected lists", permissions=["change"])
    def hide(self, request: HttpRequest, queryset: QuerySet[StoredList]) -> None:
        self.message_user(request, f"Hidden: {moderation.set_hidden(queryset, True)}.")

    @admin.action(description="Show selected lists again", permissions=["change"])
    def show(self, request: HttpRequest, queryset: QuerySet[StoredList]) -> None:
        self.message_user(request, f"Shown again: {moderation.set_hidden(queryset, False)}.")

    @admin.action(description="Hide the whole sites of selected lists (block them)", permissions=["block"])
    def block_sites(self, request: HttpRequest, queryset: QuerySet[StoredList]) -> None:
        sites = _sites_of(queryset)
        for site in sites:
            moderation.block_site(site)
        self.message_user(request, f"Blocked: {', '.join(sites) or 'nothing, as saved files have no site'}.")

    @admin.action(description="Delete the whole sites of selected lists", permissions=["delete"])
    def delete_sites(self, request: HttpRequest, queryset: QuerySet[StoredList]) -> HttpResponse | None:
        """Asks first on a page of its own, as Django's would post back more lists than a form may hold."""
        lists = moderation.lists_on(*_sites_of(queryset))
        if "confirmed" in request.POST:
            count = lists.count()
            moderation.delete_lists(lists)
            self.message_user(request, f"Deleted: {count}.")
            return None
        one_of_each = queryset.exclude(site="").order_by().values("site").annotate(first=Min("pk"))
        context = {"title": "Delete whole sites", "sites": one_of_each, "count": lists.count()}
        return TemplateResponse(request, "library/delete_sites.html", self.admin_site.each_context(request) | context)


class BlockedSiteForm(forms.ModelForm):
    def clean_site(self) -> str:
        """Returns the host of a name or a pasted address: "https://www.example.org/a" gives "example.org"."""
        typed = self.cleaned_data["site"].removeprefix("*").lstrip(".")
        site = ascii_site(typed if "//" in typed else f"//{typed}")
        if not _HOST.fullmatch(site):
            raise forms.ValidationError("Give a site's whole name, with its ending, such as example.org.")
        return site


@admin.register(BlockedSite)
class BlockedSiteAdmin(admin.ModelAdmin):
    form = BlockedSiteForm
    list_display = ["site", "note"]
    search_fields = ["site", "note"]

    def save_model(self, request: HttpRequest, obj: BlockedSite, form: forms.ModelForm, change: bool) -> None:
        obj.save()
        moderation.apply_block_list({obj.site, form.initial.get("site", obj.site)})

    def delete_model(self, request: HttpRequest, obj: BlockedSite) -> None:
        self.delete_queryset(request, BlockedSite.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[BlockedSite]) -> None:
        moderation.unblock_sites([blocked.site for blocked in queryset])


def _sites_of(lists: QuerySet[StoredList]) -> list[str]:
    return sorted(set(lists.exclude(site="").values_list("site", flat=True)))
