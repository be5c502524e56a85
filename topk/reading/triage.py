"""Which search hits are worth reading. Search engines cut titles, so a title is never faulted for what it lacks."""

from collections.abc import Sequence
from urllib.parse import unquote, urlsplit

from topk.answers.intent import Intent
from topk.answers.question import Question
from topk.answers.wording import Word
from topk.library.bans import Bans
from topk.reading.gathering import BLOCKED, Source
from topk.search.results import Hit

MAX_PAGES_PER_QUERY = 10
_ALWAYS_READ = 3  # the search engine may know what a title does not say


def triage(hits: Sequence[Hit], question: Question, intent: Intent) -> list[Source]:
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
            source.promise = _promise(source.hit, intent)

    to_fetch = [source for source in sources if not source.problem and source.needs_fetching]
    first, rest = to_fetch[:_ALWAYS_READ], to_fetch[_ALWAYS_READ:]
    for place, source in enumerate(sorted(rest, key=lambda source: -source.promise), len(first)):
        if not source.promise:
            source.problem = f"not read: its title and summary say nothing of {intent.parse.concept or 'the query'}"
        elif place >= MAX_PAGES_PER_QUERY:
            source.problem = f"not read: {MAX_PAGES_PER_QUERY} other hits are closer to the query"
    return sources


def _promise(hit: Hit, intent: Intent) -> float:
    title = intent.wording(hit.title, unquote(urlsplit(hit.url).path))
    snippet = intent.wording(hit.snippet)

    def shared(words: list[Word]) -> float:
        return sum(max(title.says(word), snippet.says(word) / 2) for word in words)

    subject = [term.word for term in intent.terms if not term.light] + intent.wording(intent.parse.location).content
    on_subject = shared(subject) if subject else 1.0
    # A year or a criterion alone is no reason to read a page, but it tells apart the pages on one subject.
    return on_subject and on_subject + shared(intent.wording(intent.parse.time, intent.parse.criterion).content) / 2
