from django.contrib import admin
from django.urls import include, path

admin.autodiscover()

urlpatterns = [
    path("admin/", admin.site.urls),
    path("library/", include("topk.web.library")),
    path("watch/", include("topk.web.watches.urls")),
    path("", include("topk.web.urls")),
]

handler400 = "topk.web.errors.bad_request"
handler404 = "topk.web.errors.not_found"
handler500 = "topk.web.errors.server_error"
