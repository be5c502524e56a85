"""Which search hits are worth reading. Search engines cut titles, so a title is never faulted for what it lacks."""

from collections.abc import Sequence

from topk.judging import Judge
from topk.library.bans import Bans
from topk.questions import Question
from topk.reading.gathering import BLOCKED, Source
from topk.search.results import Hit

MAX_PAGES_PER_QUERY = 10
_ALWAYS_READ = 3  # the search engine may know what a title does not say


def triage(hits: Sequence[Hit], question: Question, judge: Judge) -> list[Source]:
    """A source for each hit, in search order; those that will not be read have a `problem`."""
    bans = Bans()
    sources = [Source(hit, position) for position, hit in enumerate(hits)]
    for source in sources:
        url = source.hit.url
        if question.excludes(url):
            source.problem = "left out by the query's site: filter"
        elif bans.covers(url):
            source.problem = BLOCKED
        else:
            source.promise = judge.promise_of(source.hit.title, url, source.hit.snippet)

    to_fetch = [source for source in sources if not source.problem and source.needs_fetching]
    first, rest = to_fetch[:_ALWAYS_READ], to_fetch[_ALWAYS_READ:]
    for place, source in enumerate(sorted(rest, key=lambda source: -source.promise), len(first)):
        if not source.promise:
            source.pass_over(f"its title and summary say nothing of {judge.plan.parse.concept or 'the query'}")
        elif place >= MAX_PAGES_PER_QUERY:
            source.pass_over(f"{MAX_PAGES_PER_QUERY} other hits are closer to the query")
    return sources
