"""The admin's "Try it" page. It is here and not with the vocabularies because it asks the judge."""

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from topk.web.trial import TrialForm, try_out
from vocab import models
from vocab.snapshot import current_vocabulary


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
        form = TrialForm(request.GET or example)
        trial = try_out(current_vocabulary(), form.cleaned_data) if form.is_valid() else None
        context = {"title": "Try it", "opts": self.opts, "form": form, "trial": trial}
        return TemplateResponse(request, "admin/vocab/try_it.html", self.admin_site.each_context(request) | context)
