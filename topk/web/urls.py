from django.templatetags.static import static
from django.urls import path
from django.utils.functional import lazy
from django.views.generic import RedirectView

from topk.web import editing, embed, source_views, views
from topk.web.api import api

urlpatterns = [
    path("", views.search, name="search"),
    path("rephrase", editing.rephrase, name="rephrase"),
    path("refine", editing.refine, name="refine"),
    path("ask-page", editing.ask_page, name="ask_page"),
    path("embed", embed.embed, name="embed"),
    path("consensus", source_views.consensus, name="consensus"),
    path("compare", source_views.compare, name="compare"),
    path("add-column", source_views.add_column, name="add_column"),
    path("upload", views.upload, name="upload"),
    path("suggest", views.suggest, name="suggest"),
    path("sample", views.sample, name="sample"),
    path("opensearch.xml", views.opensearch, name="opensearch"),
    path("robots.txt", views.robots),
    path("favicon.ico", RedirectView.as_view(url=lazy(static, str)("topk/icon.svg"))),
    path("api/v1/", api.urls),
]
