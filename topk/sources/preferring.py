"""Which of the lists that answer deserves most trust."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import replace

from topk.judging import CautionCode, ScorePart, with_part
from topk.questions import Plan
from topk.sources.age import supersedes
from topk.sources.ballots import Ballot, answers_the_same

_USUAL_LENGTH = 10  # the rows that a question with no count is taken to want
_GAPS = (CautionCode.CUT_OFF, CautionCode.UNKNOWN_ROWS)


def most_trusted(ballots: Sequence[Ballot], plan: Plan, today: datetime.date) -> list[Ballot]:
    """The ballots with the winner's first. The best fit leads, unless an equal is fuller, independent or newer."""
    if not ballots:
        return []
    best = ballots[0]
    wanted = plan.window.k or (min(len(best.judged.items), _USUAL_LENGTH) if best.judged.measure else 0)
    virtues: dict[str, Callable[[Ballot], bool]] = {
        "has all the rows": lambda each: len(each.judged.items) >= wanted,
        "leaves out no row": lambda each: all(warning.code not in _GAPS for warning in each.judged.warnings),
        "is independent": lambda each: each.is_independent,
    }
    candidates = [best, *(each for each in ballots[1:] if answers_the_same(each, best, plan))]
    why = "is newer"
    for virtue, has_it in virtues.items():
        if having := list(filter(has_it, candidates)):
            why = virtue if best in candidates and best not in having else why
            candidates = having
    chosen = candidates[0]
    for other in candidates[1:]:
        keeps_figures = other.judged.measure or not chosen.judged.measure
        if keeps_figures and supersedes(other.judged, chosen.judged, plan, today):
            chosen = other
    if chosen is best:
        return list(ballots)
    part = ScorePart("trust", 1, f"chosen over “{best.judged.page.title}”, since it {why}")
    return [replace(chosen, judged=with_part(chosen.judged, part)), *(each for each in ballots if each is not chosen)]
