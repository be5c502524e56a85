from django.templatetags.static import static
from django.urls import path
from django.utils.functional import lazy
from django.views.generic import RedirectView

from topk.web import views
from topk.web.api import api

urlpatterns = [
    path("", views.search, name="search"),
    path("rephrase", views.rephrase, name="rephrase"),
    path("upload", views.upload, name="upload"),
    path("suggest", views.suggest, name="suggest"),
    path("sample", views.sample, name="sample"),
    path("opensearch.xml", views.opensearch, name="opensearch"),
    path("robots.txt", views.robots),
    path("favicon.ico", RedirectView.as_view(url=lazy(static, str)("topk/icon.svg"))),
    path("api/v1/", api.urls),
]
