"""The admin's Import and Export buttons."""

from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from import_export.admin import ExportActionMixin, ImportExportMixin
from import_export.formats.base_formats import CSV

from vocab.forms import ImportForm

_MOST_ERRORS_SHOWN = 50


class TransferAdmin(ImportExportMixin, ExportActionMixin, admin.ModelAdmin):
    formats = [CSV]
    skip_export_form = skip_export_form_from_action = True
    show_change_form_export = False
    to_encoding = "utf-8-sig"  # without the mark, Excel reads UTF-8 as the local code page

    # The library's default lets any staff member do both.
    def has_import_permission(self, request: HttpRequest) -> bool:
        return self.has_add_permission(request) and self.has_change_permission(request)

    def has_export_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def import_action(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        """Replaces the library's page, which counts rows where people count lines and reads only plain UTF-8 CSV."""
        if not self.has_import_permission(request):
            raise PermissionDenied
        resource = self.resource_classes[0]()
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        if form.is_valid():
            try:
                return self.process_result(resource.import_text(form.cleaned_data["text"]), request)
            except ValidationError as error:
                form.add_error(None, error)
        problems = [message for messages in form.errors.values() for message in messages]
        context = {
            "title": f"Import {self.opts.verbose_name_plural}",
            "opts": self.opts,
            "form": form,
            "resource": resource,
            "problems": problems[:_MOST_ERRORS_SHOWN],
            "more_problems": len(problems[_MOST_ERRORS_SHOWN:]),
        }
        return TemplateResponse(request, "admin/vocab/import.html", self.admin_site.each_context(request) | context)
