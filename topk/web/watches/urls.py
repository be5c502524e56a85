from django.urls import path

from topk.web.watches import views
from topk.web.watches.feed import WatchFeed

app_name = "watching"
urlpatterns = [
    path("", views.index, name="index"),
    path("<slug:token>/", views.watch, name="watch"),
    path("<slug:token>/feed.atom", WatchFeed(), name="feed"),
    path("<slug:token>/check", views.check, name="check"),
    path("<slug:token>/follow", views.follow, name="follow"),
]
