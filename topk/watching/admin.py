"""Checking, rescheduling and removing watches."""

from datetime import timedelta

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html

from topk.watching.checking import check_watches
from topk.watching.intervals import IntervalError, describe_interval, read_interval
from topk.watching.models import Watch


class IntervalField(forms.Field):
    def prepare_value(self, value: timedelta | str | None) -> str | None:
        return describe_interval(value) if isinstance(value, timedelta) else value

    def to_python(self, value: str | None) -> timedelta:
        try:
            return read_interval(value or "")
        except IntervalError as error:
            raise forms.ValidationError(str(error)) from error


class WatchForm(forms.ModelForm):
    interval = IntervalField(label="Check every", help_text="Such as 30 minutes, 6 hours, day or 2 weeks.")


@admin.register(Watch)
class WatchAdmin(admin.ModelAdmin):
    form = WatchForm
    list_display = ["query", "page", "every", "checked_at", "problem"]
    search_fields = ["query", "source_url"]
    readonly_fields = ["query", "page", "source_url", "created_at", "checked_at", "confirmed_at", "problem"]
    fields = ["interval", *readonly_fields]
    actions = ["check_now"]
    view_on_site = False

    @admin.display(description="history")
    def page(self, watch: Watch) -> str:
        return format_html('<a href="{}">Open</a>', watch.get_absolute_url())

    def add_view(self, request: HttpRequest, *args: object, **kwargs: object) -> HttpResponse:
        """The admin's own form runs in a transaction, which would keep other writers waiting for the search."""
        return redirect("watching:index")

    def save_model(self, request: HttpRequest, obj: Watch, form: forms.ModelForm, change: bool) -> None:
        obj.save(update_fields=["interval"])

    @admin.action(description="Check selected watches now", permissions=["change"])
    def check_now(self, request: HttpRequest, queryset: QuerySet[Watch]) -> None:
        for report in check_watches(list(queryset)):
            level = messages.WARNING if report.watch.problem else messages.SUCCESS
            self.message_user(request, f"{report.watch}: {report}", level)
