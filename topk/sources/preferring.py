"""Which of the lists that answer deserves most trust."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from topk.judging import ScorePart, with_part
from topk.questions import Plan
from topk.sources.age import supersedes
from topk.sources.ballots import Ballot, answers_the_same


def most_trusted(ballots: Sequence[Ballot], plan: Plan, today: datetime.date) -> list[Ballot]:
    """The ballots with the winner's first. The best fit leads, unless an equal is independent or is newer."""
    if not ballots:
        return []
    best = ballots[0]
    enough = min(plan.window.k or 1, len(best.judged.items))
    equals = [each for each in ballots[1:] if len(each.judged.items) >= enough and answers_the_same(each, best)]
    candidates = [each for each in (best, *equals) if each.is_independent] or [best, *equals]
    chosen = candidates[0]
    for other in candidates[1:]:
        keeps_figures = other.judged.measure or not chosen.judged.measure
        if keeps_figures and supersedes(other.judged, chosen.judged, plan, today):
            chosen = other
    if chosen is best:
        return list(ballots)
    why = "it is newer" if best in candidates else "it is independent"
    part = ScorePart("trust", 1, f"chosen over “{best.judged.page.title}”, since {why}")
    return [replace(chosen, judged=with_part(chosen.judged, part)), *(each for each in ballots if each is not chosen)]
