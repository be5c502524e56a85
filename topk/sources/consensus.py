"""One list from several: who votes, what they agree on, and in which order."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from topk.questions import Plan
from topk.sources.age import ages, data_date, supersedes
from topk.sources.ballots import Ballot, answers_the_same, is_copy
from topk.sources.citations import Citation, Origin, cite
from topk.sources.independence import publisher_of
from topk.sources.threshold import top_sums

_RANK_DAMPING = 10  # so that two middling votes outweigh one first place
_SCORE_DIGITS = 6


class Abstention(StrEnum):
    """Why a list that answers the question has no vote."""

    CATALOGUE = "catalogue"
    OTHER_QUESTION = "other_question"
    SAME_PUBLISHER = "same_publisher"
    COPY = "copy"
    NOTHING_SHARED = "nothing_shared"


@dataclass(frozen=True, slots=True)
class Voter:
    origin: Origin
    is_outdated: bool = False  # it is cited, but only newer lists decide the order
    own: tuple[str, ...] = ()  # its entries that got no vote
    paid: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class ConsensusRow:
    rank: int
    name: str
    score: float
    sources: tuple[Citation, ...]


@dataclass(frozen=True, slots=True)
class Consensus:
    rows: tuple[ConsensusRow, ...] = ()  # empty unless two voters share one of them
    voters: tuple[Voter, ...] = ()
    abstentions: tuple[tuple[Origin, Abstention], ...] = ()
    agreement: tuple[tuple[str, int], ...] = ()  # the first list's names, each with the number of its votes


def fuse(ballots: Sequence[Ballot], size: int, plan: Plan, today: datetime.date) -> Consensus:
    """The `size` things that the lists rank best together. `ballots` has the winner's first."""
    voting, abstentions = _sort_out(ballots, plan)
    outdated = [_is_outdated(ballot, voting, plan, today) for ballot in voting]
    deciding = [ballot for ballot, is_outdated in zip(voting, outdated, strict=True) if not is_outdated]
    votes = [(ballot.judged, ballot.votes) for ballot in voting]

    def citations(thing: int) -> tuple[Citation, ...]:
        return tuple(cite(judged, rows[thing]) for judged, rows in votes if thing in rows)

    total, by_figures = sum(ballot.judged.score for ballot in deciding), bool(ballots[0].judged.measure)
    scores = [_scores(ballot, ballot.judged.score / total, by_figures) for ballot in deciding]
    if not by_figures:  # a pick that two sources share comes before any that one has alone, which scores under 1
        scores.append({thing: 1.0 for ballot in deciding for thing in ballot.votes if len(citations(thing)) > 1})
    best = [(citations(thing), round(score, _SCORE_DIGITS)) for thing, score in top_sums(scores, size)]
    if not any(len(cited) > 1 for cited, _ in best):
        return Consensus(abstentions=abstentions)
    return Consensus(
        rows=tuple(ConsensusRow(rank, cited[0].name, score, cited) for rank, (cited, score) in enumerate(best, 1)),
        voters=tuple(
            Voter(Origin.of(ballot.judged), is_outdated, ballot.own, ballot.paid)
            for ballot, is_outdated in zip(voting, outdated, strict=True)
        ),
        abstentions=abstentions,
        agreement=tuple(
            (ballots[0].item(thing).name, sum(thing in rows for _, rows in votes)) for thing in ballots[0].rows
        ),
    )


def _sort_out(ballots: Sequence[Ballot], plan: Plan) -> tuple[list[Ballot], tuple[tuple[Origin, Abstention], ...]]:
    eligible: list[Ballot] = []
    abstaining = []
    winner, *others = ballots
    if winner.judged.measure:  # so that a site votes with its newest figures
        others.sort(key=lambda ballot: date.year if (date := data_date(ballot.judged)) else 0, reverse=True)
    for ballot in (winner, *others):
        if reason := _abstention(ballot, winner, eligible, plan):
            abstaining.append((ballot, reason))
        else:
            eligible.append(ballot)
    voting = []
    for ballot in eligible:
        if any(other is not ballot and ballot.votes.keys() & other.votes.keys() for other in eligible):
            voting.append(ballot)
        elif len(eligible) > 1:
            abstaining.append((ballot, Abstention.NOTHING_SHARED))
    return voting, tuple((Origin.of(ballot.judged), reason) for ballot, reason in abstaining)


def _abstention(ballot: Ballot, winner: Ballot, earlier: Sequence[Ballot], plan: Plan) -> Abstention | None:
    if ballot.is_catalogue:
        return Abstention.CATALOGUE
    if ballot is not winner and not answers_the_same(ballot, winner, plan):
        return Abstention.OTHER_QUESTION
    if any(publisher_of(ballot.judged.page) == publisher_of(other.judged.page) for other in earlier):
        return Abstention.SAME_PUBLISHER
    return Abstention.COPY if any(is_copy(ballot, other) for other in earlier) else None


def _is_outdated(ballot: Ballot, voting: Sequence[Ballot], plan: Plan, today: datetime.date) -> bool:
    is_superseded = any(supersedes(other.judged, ballot.judged, plan, today) for other in voting)
    return is_superseded and ages(ballot.judged, plan, today)


def _scores(ballot: Ballot, weight: float, by_figures: bool) -> dict[int, float]:
    """Returns each thing's points from one ballot.

    Among picks, being listed at all says most. Among facts the rank does: a source may be too old to list it.
    """
    places = enumerate(ballot.votes, 1)
    if by_figures:
        return {thing: weight / place**2 for place, thing in places}
    return {thing: weight * (_RANK_DAMPING + 1) / (_RANK_DAMPING + place) for place, thing in places}
