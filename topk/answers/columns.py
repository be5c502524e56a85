"""The further columns that a question asks for: from the pages already read, or else from a second search."""

from collections import deque
from collections.abc import Generator, Sequence
from dataclasses import replace

from extraction.titles.vocabulary import Vocabulary
from topk.answers.answer import Answer, Progress
from topk.deadline import Deadline
from topk.judging import Caution, CautionCode, Judge, Judgement, column_named
from topk.questions import Question, read_plan
from topk.reading.gathering import Source
from topk.reading.stored import read_sources, store_fetched, with_searched_pages
from topk.reading.triage import triage
from topk.search.searching import search
from topk.sources import borrow, borrowable

MAX_SEARCHES = 3  # for the columns of one question
MAX_SUGGESTED = 8


def search_for_columns(
    found: Answer, question: Question, vocabulary: Vocabulary, deadline: Deadline
) -> Generator[Progress, None, Answer]:
    """The answer with its columns. One that the pages already read cannot fill in every row shown is searched for."""
    lenders = list(found.lists)
    gaps = [name for name in _lacking(found, vocabulary) if not _can_fill(found, name, vocabulary)]
    for name in [] if found.from_samples else gaps[:MAX_SEARCHES]:
        if deadline.remaining:
            yield Progress(f"Searching for a table with their {name}", preview=found)
            sources = _read_tables(found, name, question, vocabulary, deadline)
            lenders += [judged for source in sources for judged in source.lists]
            known = {link.url for link in found.links}
            links = (source.outcome() for source in sources if source.hit.url not in known)
            found = replace(found, links=(*found.links, *links))
    return with_columns(found, lenders, vocabulary)


def with_columns(found: Answer, lenders: Sequence[Judgement], vocabulary: Vocabulary) -> Answer:
    """The answer with each column that it lacks taken from one of these lists, or else with a warning."""
    for name in _lacking(found, vocabulary):
        if found.winner and (lent := borrow(found.winner, len(found.items), name, lenders, vocabulary)):
            found = replace(found, winner=lent[0], borrowed=(*found.borrowed, lent[1]))
        else:
            found = replace(found, cautions=(*found.cautions, Caution(CautionCode.MISSING_COLUMN, {"column": name})))
    names = borrowable(found.winner, len(found.items), lenders, vocabulary) if found.winner else []
    return replace(found, borrowable=tuple(names[:MAX_SUGGESTED]))


def _lacking(found: Answer, vocabulary: Vocabulary) -> list[str]:
    if not found.plan or not found.winner:
        return []
    headers = list(dict.fromkeys(header for item in found.items for header in item.attributes))
    return [name for name in dict.fromkeys(found.plan.columns) if not column_named(name, headers, vocabulary)]


def _can_fill(found: Answer, name: str, vocabulary: Vocabulary) -> bool:
    shown = len(found.items)
    lent = found.winner and borrow(found.winner, shown, name, found.lists, vocabulary)
    return bool(lent and all(lent[1].column in item.attributes for item in lent[0].items[:shown]))


def _read_tables(
    found: Answer, name: str, question: Question, vocabulary: Vocabulary, deadline: Deadline
) -> list[Source]:
    query = found.query
    things = query.concept or (found.winner and found.winner.page.parse.concept) or ""
    plan = read_plan(f"{things} {f'in {query.location} ' if query.location else ''}by {name}", vocabulary)
    judge = Judge(plan, vocabulary)
    results = search(plan, vocabulary, deadline)
    sources = triage(results.hits, question, judge)
    deque(read_sources([each for each in sources if not each.problem], judge, deadline, question.refresh), maxlen=0)
    sources = with_searched_pages(sources, results, question, judge, deadline)
    store_fetched(sources)
    return sources
