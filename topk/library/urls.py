from django.urls import path

from topk.library import views

app_name = "library"
urlpatterns = [
    path("", views.index, name="index"),
    path("by/<slug:facet>/", views.facet_values, name="facet"),
    path("lists/<int:pk>/", views.stored_list, name="list"),
    path("item/", views.item, name="item"),
]
