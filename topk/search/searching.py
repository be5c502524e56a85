"""Asks the providers side by side, and reports on each."""

import functools
import logging
from collections.abc import Sequence

from django.db import DatabaseError

from extraction.titles.parse import Parse
from extraction.titles.vocabulary import Vocabulary
from topk.deadline import Deadline
from topk.fetching.client import Client
from topk.fetching.errands import Errands
from topk.fetching.errors import TOO_SLOW, FetchError
from topk.fetching.politeness import rest, rest_left
from topk.search.merging import merge
from topk.search.providers.base import LocalProvider, Provider, ProviderDown, RateLimited, RemoteProvider, Search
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


def search(
    text: str, query: Parse, vocabulary: Vocabulary, deadline: Deadline, site: str | None = None
) -> SearchResults:
    """Asks every provider that is on, except the samples."""
    providers = [
        provider
        for provider in active_providers()
        if not isinstance(provider, Samples) and (not site or provider.covers(site))
    ]
    outcomes = ask_providers(providers, Search(text, query, vocabulary, site), deadline)
    replies = {name: outcome for name, outcome in outcomes.items() if isinstance(outcome, list)}
    return SearchResults(
        hits=merge(replies),
        reports=tuple(
            ProviderReport(name, len(outcome)) if isinstance(outcome, list) else ProviderReport(name, 0, str(outcome))
            for name, outcome in outcomes.items()
        ),
        storable=all(PROVIDERS[name].storable for name in replies),
        web_search_works=any(PROVIDERS[name].searches_the_web for name in replies),
    )


def ask_providers(providers: Sequence[Provider], search: Search, deadline: Deadline) -> dict[str, Outcome]:
    """Each provider's hits or the reason why it is down, in the order given."""
    outcomes: dict[str, Outcome] = {provider.name: FetchError(TOO_SLOW) for provider in providers}
    time_left = deadline.remaining
    errands: Errands[list[Hit]] = Errands(Deadline(time_left * SHARE_WITHOUT_HITS))
    limits = [Deadline(time_left * SHARE_WITH_HITS)]  # these apply once there are hits to go on with
    try:
        for provider in providers:
            if isinstance(provider, RemoteProvider):
                errands.start(provider.name, functools.partial(_ask_remote, provider, search))
        for provider in providers:
            if isinstance(provider, LocalProvider):
                outcomes[provider.name] = _ask_local(provider, search)
        while True:
            any_hits = any(map(_has_hits, outcomes.values()))
            finished = errands.next(min(limit.remaining for limit in limits) if any_hits else None)
            if finished is None:
                return outcomes
            name, outcome = finished
            outcomes[name] = outcome
            if _has_hits(outcome) and PROVIDERS[name].searches_the_web:
                limits.append(Deadline(STRAGGLER_SECONDS))
    finally:
        errands.close()


def _has_hits(outcome: Outcome) -> bool:
    return isinstance(outcome, list) and bool(outcome)


def _ask_remote(provider: RemoteProvider, search: Search, client: Client) -> list[Hit]:
    if seconds := rest_left(provider.name):
        raise ProviderDown(f"rate-limited; resting for {seconds} s more")
    try:
        return provider.ask(search, client)
    except RateLimited as error:
        rest(provider.name, error.seconds)
        raise


def _ask_local(provider: LocalProvider, search: Search) -> Outcome:
    try:
        return provider.find(search)
    except DatabaseError:
        logger.exception("The %s could not be searched", provider.name)
        return ProviderDown("its index could not be read", "Run topk reindex.")
