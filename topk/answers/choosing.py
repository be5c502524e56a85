"""From the sources, read or not, to the answer: the winner, the consensus, and the suggestions."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import replace

from extraction.records import Link
from topk.answers.answer import Answer
from topk.answers.versus import with_versus
from topk.judging import Judgement, ScorePart, best_first, with_part
from topk.questions import Plan
from topk.reading.gathering import Source
from topk.sources import ballots_of, fuse, most_trusted, publisher_of

MAX_SUGGESTIONS = 8
_ROWS_COMPARED = 30


def choose(text: str, sources: Sequence[Source], plan: Plan, final: bool = True) -> Answer:
    """Returns the answer that the judged sources give. With `final` off it only picks the winner, for a preview."""
    best_of_page = [source.accepted for source in sources if source.accepted]
    accepted = sorted((_with_agreement(judged, best_of_page) for judged in best_of_page), key=best_first)
    today = datetime.date.today()
    ballots = most_trusted(ballots_of(accepted, plan, in_full=final), plan, today)
    accepted = [ballot.judged for ballot in ballots]
    winner = accepted[0] if accepted else None
    answer = Answer(text, plan.parse, plan, winner, strict=plan.strict)
    if not final:
        return answer
    others = [judged for source in sources for judged in source.lists if judged is not source.accepted]
    answer = replace(
        answer,
        lists=(*accepted, *sorted(others, key=best_first)),
        links=tuple(source.outcome() for source in sources),
    )
    if winner is None:
        return with_versus(answer, plan)
    good_hits = [Link(judged.page.title, judged.page.url) for judged in accepted[1:]]
    related = winner.page.related[: max(MAX_SUGGESTIONS // 2, MAX_SUGGESTIONS - len(good_hits))]
    return replace(
        with_versus(answer, plan),
        consensus=fuse(ballots, len(answer.items), plan, today),
        suggested=distinct([*related, *good_hits], but=winner.page.url)[:MAX_SUGGESTIONS],
    )


def distinct(links: Iterable[Link], but: str = "") -> tuple[Link, ...]:
    by_url: dict[str, Link] = {}
    for link in links:
        by_url.setdefault(link.url, link)
    return tuple(link for url, link in by_url.items() if url != but)


def _with_agreement(judged: Judgement, all_lists: Sequence[Judgement]) -> Judgement:
    others = [other for other in all_lists if publisher_of(other.page) != publisher_of(judged.page)]
    if not others:
        return judged
    names = _names(judged)
    shared = len(names & set().union(*map(_names, others)))
    note = f"other sources also list {shared} of {len(names)}"
    return with_part(judged, ScorePart("agreement", 0.96 + 0.04 * shared / len(names), note))


def _names(judged: Judgement) -> set[str]:
    return {item.name.casefold() for item in judged.items[:_ROWS_COMPARED]}
