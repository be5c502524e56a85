"""A health check of the providers and of fetching, for the operator."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from django.conf import settings

from topk.config import unknown_variables
from topk.deadline import Deadline
from topk.fetching.errors import FetchError
from topk.fetching.pages import Failed, PageFetcher
from topk.fetching.urls import site_of
from topk.questions import read_plan
from topk.search.providers.base import Provider, RemoteProvider, Search
from topk.search.registry import active_providers
from topk.search.results import Hit
from topk.search.searching import Outcome, ask_providers
from vocab.snapshot import current_vocabulary

TRIAL_QUERY = "top 10 tallest buildings"
TRIAL_PAGES = 5

_GENERAL_FIX = "Check that it is up, that its address is right, and that this machine can reach it without a proxy."


@dataclass(frozen=True, slots=True)
class Finding:
    level: Literal["ok", "note", "problem"]
    subject: str
    message: str
    fix: str = ""


def diagnose() -> Iterator[Finding]:
    vocabulary = current_vocabulary()
    search = Search(read_plan(TRIAL_QUERY, vocabulary), vocabulary)
    providers = active_providers()
    links: list[Hit] = []
    for provider in providers:
        # One at a time, so that each has the time that it would have alone.
        deadline = Deadline(settings.TOPK.deadline)
        outcome = ask_providers([provider], search, deadline)[provider.name]
        yield _judge(provider, outcome, deadline.elapsed)
        if isinstance(provider, RemoteProvider) and isinstance(outcome, list):
            links += outcome[:TRIAL_PAGES]
    if links:
        yield _try_fetching(links)
    if not any(provider.searches_the_web for provider in providers):
        fix = "Set TOPK_SEARXNG_URL, TOPK_BRAVE_KEY or TOPK_SERPER_KEY (and name it in TOPK_SEARCH, if that is set)."
        yield Finding("note", "web search", "none is on, so many queries will have no result", fix)
    for name in unknown_variables():
        yield Finding("note", name, "is not a setting, and is ignored", "Check its spelling in docs/settings.md.")
    if not settings.TOPK.contact:
        fix = "Set TOPK_CONTACT to your e-mail or URL."
        yield Finding("note", "contact", "sites cannot tell who is fetching, and Wikipedia allows few requests", fix)


def _judge(provider: Provider, outcome: Outcome, seconds: float) -> Finding:
    if isinstance(outcome, FetchError):
        return Finding("problem", provider.name, str(outcome), outcome.fix or _GENERAL_FIX)
    found = f'{len(outcome)} found for "{TRIAL_QUERY}" in {seconds:.1f} s'
    if not outcome and isinstance(provider, RemoteProvider):
        return Finding(
            "problem", provider.name, found, "Try that query at the provider itself, and check its settings."
        )
    return Finding("ok", provider.name, found)


def _try_fetching(links: list[Hit]) -> Finding:
    failures = []
    with PageFetcher(Deadline(settings.TOPK.deadline), refresh=True) as fetcher:
        for hit in links:
            fetcher.add(hit.url)
        while result := fetcher.next():
            if not isinstance(result, Failed):
                return Finding("ok", "fetching", f"got a page from {site_of(result.url)}")
            failures.append(result)
    fix = failures[0].fix or "Check that this machine can reach the web without a proxy."
    reasons = dict.fromkeys(failure.reason for failure in failures)
    return Finding("problem", "fetching", f"no page could be fetched: {'; '.join(reasons)}", fix)
