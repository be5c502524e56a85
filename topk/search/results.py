"""What a search returns."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from topk.library.copies import StoredCopy


@dataclass(frozen=True, slots=True)
class Hit:
    url: str
    title: str
    snippet: str = ""
    providers: tuple[str, ...] = ()
    body: bytes | None = None  # a sample brings its page with it
    stored: tuple[StoredCopy, ...] = ()  # the library brings its copies of the page, newest first


@dataclass(frozen=True, slots=True)
class ProviderReport:
    name: str
    hits: int = 0
    problem: str | None = None  # why it is down, in words that a visitor may see


class Outage(StrEnum):
    PARTIAL = "partial"  # a provider is down, but a web search replied
    FULL = "full"  # a provider is down and no web search replied, so finding nothing says nothing about the question


@dataclass(frozen=True, slots=True)
class SearchResults:
    hits: tuple[Hit, ...]  # merged by URL, best first
    reports: tuple[ProviderReport, ...]
    storable: bool = True  # False when a provider that replied forbids keeping its replies
    web_search_works: bool = False  # a general web search (so not Wikipedia) is on and replied
    reached_out: bool = False  # some provider other than the library replied
    searched_before: Callable[[], list[Hit]] = list  # looks up the pages that earlier searches stored; they are private

    @property
    def outage(self) -> Outage | None:
        """Returns how much of the search was down, or None if every provider replied."""
        if not any(report.problem for report in self.reports):
            return None
        return Outage.PARTIAL if self.web_search_works else Outage.FULL
