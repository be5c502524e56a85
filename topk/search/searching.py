"""Asks the providers side by side, and reports on each."""

import functools
import logging
from collections.abc import Iterable, Sequence

from django.db import DatabaseError

from extraction.titles.vocabulary import Vocabulary
from topk.deadline import Deadline
from topk.fetching.client import Client
from topk.fetching.errands import Errands
from topk.fetching.errors import FetchError, TooSlow
from topk.fetching.politeness import rest, rest_left
from topk.questions import Plan
from topk.search.merging import merge
from topk.search.providers.base import (
    Backend,
    LocalProvider,
    Provider,
    ProviderDown,
    RateLimited,
    RemoteProvider,
    Search,
)
from topk.search.providers.library import Library
from topk.search.providers.samples import Samples
from topk.search.registry import PROVIDERS, active_providers
from topk.search.results import Hit, ProviderReport, SearchResults

# The pages need time too. These are shares of the time that the query has left.
SHARE_WITHOUT_HITS = 0.75
SHARE_WITH_HITS = 0.5
STRAGGLER_SECONDS = 1.0  # how long the others may still take once a web search has brought hits

Outcome = list[Hit] | FetchError
logger = logging.getLogger(__name__)


def provider_names() -> list[str]:
    return [provider.name for provider in active_providers()]


def is_offline() -> bool:
    """Whether only the library and the samples are on."""
    return not any(isinstance(provider, RemoteProvider) for provider in active_providers())


def search(plan: Plan, vocabulary: Vocabulary, deadline: Deadline, site: str | None = None) -> SearchResults:
    """The merged hits of every provider that is on, except the samples, with a report on each."""
    providers = [
        provider
        for provider in active_providers()
        if not isinstance(provider, Samples) and (not site or provider.covers(site))
    ]
    asked = Search(plan, vocabulary, site)
    outcomes = ask_providers(providers, asked, deadline)
    replies = {name: outcome for name, outcome in outcomes.items() if isinstance(outcome, list)}
    return SearchResults(
        hits=merge(replies),
        reports=tuple(
            ProviderReport(name, len(outcome)) if isinstance(outcome, list) else ProviderReport(name, 0, str(outcome))
            for name, outcome in outcomes.items()
        ),
        storable=all(PROVIDERS[name].storable for name in replies),
        web_search_works=any(PROVIDERS[name].searches_the_web for name in replies),
        reached_out=any(isinstance(PROVIDERS[name], RemoteProvider) for name in replies),
        searched_before=lambda: Library().find_searched(asked) if Library.name in replies else [],
    )


def ask_providers(providers: Sequence[Provider], search: Search, deadline: Deadline) -> dict[str, Outcome]:
    """Each provider's hits or the reason why it is down, in the order given."""
    outcomes: dict[str, Outcome] = {}  # by backend; a local provider is its own
    owners: dict[str, Provider] = {}
    time_left = deadline.remaining
    errands: Errands[list[Hit]] = Errands(Deadline(time_left * SHARE_WITHOUT_HITS))
    limits = [Deadline(time_left * SHARE_WITH_HITS)]  # these apply once there are hits to go on with
    try:
        for provider in providers:
            if isinstance(provider, RemoteProvider):
                for name, backend in provider.backends().items():
                    owners[name], outcomes[name] = provider, TooSlow()
                    errands.start(name, functools.partial(_ask_backend, name, backend, search))
        for provider in providers:
            if isinstance(provider, LocalProvider):
                owners[provider.name], outcomes[provider.name] = provider, _ask_local(provider, search)
        while finished := errands.next(_patience(outcomes.values(), limits)):
            name, outcomes[name] = finished
            if _has_hits(outcomes[name]) and owners[name].searches_the_web:
                limits.append(Deadline(STRAGGLER_SECONDS))
    finally:
        errands.close()
    return {
        provider.name: _combine({name: outcomes[name] for name, owner in owners.items() if owner is provider})
        for provider in providers
    }


def _patience(outcomes: Iterable[Outcome], limits: list[Deadline]) -> float | None:
    """The seconds to wait for one more backend; None, for as long as possible, while there are no hits."""
    return min(limit.remaining for limit in limits) if any(map(_has_hits, outcomes)) else None


def _has_hits(outcome: Outcome) -> bool:
    return isinstance(outcome, list) and bool(outcome)


def _combine(by_backend: dict[str, Outcome]) -> Outcome:
    """The hits of one provider's backends. With no hits, the first failure: a block can look like an empty page."""
    hits = merge({name: outcome for name, outcome in by_backend.items() if isinstance(outcome, list)})
    failures = [outcome for outcome in by_backend.values() if isinstance(outcome, FetchError)]
    return failures[0] if failures and not hits else list(hits)


def _ask_backend(name: str, backend: Backend, search: Search, client: Client) -> list[Hit]:
    if seconds := rest_left(name):
        raise ProviderDown(f"rate-limited; resting for {seconds} s more")
    try:
        return backend(search, client)
    except RateLimited as error:
        rest(name, error.seconds)
        raise


def _ask_local(provider: LocalProvider, search: Search) -> Outcome:
    try:
        return provider.find(search)
    except DatabaseError:
        logger.exception("The %s could not be searched", provider.name)
        return ProviderDown("its index could not be read", "Run topk reindex.")
