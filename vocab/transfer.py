"""The admin's Import and Export buttons."""

from io import BytesIO
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.core import signing
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from import_export.admin import ExportActionMixin, ImportExportMixin
from import_export.formats.base_formats import CSV, XLSX

from vocab import importing
from vocab.forms import ImportForm
from vocab.models import locked_revision
from vocab.resources import EntryResource
from vocab.snapshot import current_vocabulary
from vocab.spreadsheets import Row, Sheet


class TransferAdmin(ImportExportMixin, ExportActionMixin, admin.ModelAdmin):
    formats = [CSV]
    import_export_change_list_template = "admin/vocab/entries.html"
    skip_export_form = skip_export_form_from_action = True
    show_change_form_export = False
    to_encoding = "utf-8-sig"  # without the mark, Excel reads UTF-8 as the local code page

    # The library's default lets any staff member do both.
    def has_import_permission(self, request: HttpRequest) -> bool:
        return self.has_add_permission(request) and self.has_change_permission(request)

    def has_export_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.export_workbook)
        return [path("export/xlsx/", view, name=f"vocab_{self.opts.model_name}_export_xlsx"), *super().get_urls()]

    def export_workbook(self, request: HttpRequest) -> FileResponse:
        if not self.has_export_permission(request):
            raise PermissionDenied
        entries = self.get_export_queryset(request)
        workbook = BytesIO(self.get_export_data(XLSX(), request, entries))
        return FileResponse(workbook, as_attachment=True, filename=self.get_export_filename(request, entries, XLSX()))

    def import_action(self, request: HttpRequest, **kwargs: Any) -> HttpResponse:
        """The upload form, then the preview. The library's own page names no lines and reads only plain UTF-8 CSV."""
        if not self.has_import_permission(request):
            raise PermissionDenied
        resource = self.resource_classes[0]()
        form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
        try:
            if "previewed" in request.POST:
                return self._confirm(request, resource)
            if form.is_valid():
                return self._preview(request, resource, importing.read_upload(resource, form.cleaned_data["content"]))
            problems = [str(error) for errors in form.errors.values() for error in errors]
        except ValidationError as error:
            problems = error.messages
        return self._page(request, "import", form=form, resource=resource, problems=problems)

    def _preview(
        self, request: HttpRequest, resource: EntryResource, sheet: Sheet, again: bool = False
    ) -> HttpResponse:
        revision = current_vocabulary().version  # read first, so that an edit made meanwhile voids the preview
        changes = importing.changes_in(resource, sheet)
        return self._page(
            request,
            "preview",
            again=again,
            columns=resource.columns,
            skipped_columns=[column for column in sheet.columns if column not in resource.columns],
            rows=len(sheet.rows),
            added=[change for change in changes if not change.before],
            changed=[change for change in changes if change.before],
            previewed=signing.dumps([revision, sheet.columns, sheet.rows], salt=self.opts.label, compress=True),
        )

    def _confirm(self, request: HttpRequest, resource: EntryResource) -> HttpResponse:
        """Applies the previewed rows, or previews them again if the vocabularies have changed since."""
        try:
            previewed_revision, columns, rows = signing.loads(request.POST["previewed"], salt=self.opts.label)
        except signing.BadSignature:
            raise ValidationError("This preview is no longer valid. Choose the file again.") from None
        sheet = Sheet(columns, [Row(*row) for row in rows], [])
        changes = importing.changes_in(resource, sheet)
        with locked_revision() as revision:
            if revision == previewed_revision:
                importing.save(resource, changes)
                self._log(request, changes)
                return redirect(f"admin:vocab_{self.opts.model_name}_changelist")
        return self._preview(request, resource, sheet, again=True)

    def _log(self, request: HttpRequest, changes: list[importing.Change]) -> None:
        added = [change.entry for change in changes if not change.before]
        changed = [change.entry for change in changes if change.before]
        for entries, action in [(added, ADDITION), (changed, CHANGE)]:
            LogEntry.objects.log_actions(request.user.pk, entries, action, "Imported.")  # type: ignore[arg-type]
        self.message_user(request, f"Imported: {len(added):,} added, {len(changed):,} changed.", messages.SUCCESS)

    def _page(self, request: HttpRequest, name: str, **context: Any) -> HttpResponse:
        context |= {"title": f"Import {self.opts.verbose_name_plural}", "opts": self.opts}
        return TemplateResponse(request, f"admin/vocab/{name}.html", self.admin_site.each_context(request) | context)
