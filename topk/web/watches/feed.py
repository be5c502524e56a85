"""A watch's Atom feed: an entry for each snapshot, and one for a problem while it lasts."""

import datetime
import re
import uuid
from dataclasses import dataclass

from django.contrib.syndication.views import Feed
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.template.loader import render_to_string
from django.utils.feedgenerator import Atom1Feed
from django.utils.html import escape

from topk.watching.history import History, Step
from topk.watching.models import Watch

FEED_ENTRIES = 30
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True, slots=True)
class Entry:
    title: str
    html: str
    link: str
    moment: datetime.datetime
    key: str  # names it for good, wherever the site moves to


class WatchFeed(Feed):
    feed_type = Atom1Feed
    author_name = "topk"
    item_guid_is_permalink = False

    def get_object(self, request: HttpRequest, *args: str, **kwargs: str) -> Watch:
        return get_object_or_404(Watch, token=kwargs["token"])

    def title(self, watch: Watch) -> str:
        return _xml_text(watch.query)

    def link(self, watch: Watch) -> str:
        return watch.get_absolute_url()

    def feed_guid(self, watch: Watch) -> str:
        return _urn(watch.token)

    def items(self, watch: Watch) -> list[Entry]:
        history = History.of_watch(watch)
        entries = [_entry(watch, history.step(number)) for number in history.newest_first[:FEED_ENTRIES]]
        if since := watch.problem_since:
            key = f"{watch.token} {since:%Y-%m-%d %H:%M:%S} {watch.offered_url}"  # an offer is news too
            entries.insert(0, Entry(f"Problem: {watch.problem}", escape(watch.problem), self.link(watch), since, key))
        return entries

    def item_title(self, item: Entry) -> str:
        return _xml_text(item.title)

    def item_description(self, item: Entry) -> str:
        return _xml_text(item.html)

    def item_link(self, item: Entry) -> str:
        return item.link

    def item_guid(self, item: Entry) -> str:
        return _urn(item.key)

    def item_updateddate(self, item: Entry) -> datetime.datetime:
        return item.moment


def _entry(watch: Watch, step: Step) -> Entry:
    title = ", ".join(map(str, step.highlights))
    if step.further_changes:
        title += f", and {step.further_changes:,} more"
    return Entry(
        title=title or f"{'New source' if step.new_source else 'Now watching'}: {step.ranking.title or watch.query}",
        html=render_to_string("watching/feed_entry.html", {"step": step}),
        link=f"{watch.get_absolute_url()}?snapshot={step.number}",
        moment=step.ranking.taken_at,
        key=f"{watch.token} {step.number}",
    )


def _urn(key: str) -> str:
    return uuid.uuid5(uuid.NAMESPACE_URL, key).urn


def _xml_text(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)
