"""The consensus as a grid of items against sources."""

from dataclasses import dataclass

from topk.answers.answer import Answer, ConsensusRow, Vote

NEAR = 2  # places from the consensus rank that still count as agreeing


@dataclass(frozen=True, slots=True)
class Ballot:
    vote: Vote
    stance: str  # its CSS class: "same", "near" or "far"
    shows_value: bool  # the sources give different values


def consensus_grid(answer: Answer) -> list[tuple[ConsensusRow, list[Ballot | None]]]:
    """Each row with one cell for each voter; None where that source leaves the item out."""
    return [(row, _ballots(row, [voter.url for voter in answer.voters])) for row in answer.consensus]


def _ballots(row: ConsensusRow, voter_urls: list[str]) -> list[Ballot | None]:
    disputed = len({vote.value for vote in row.sources if vote.value}) > 1
    ballots = {vote.url: Ballot(vote, _stance(abs(vote.rank - row.rank)), disputed) for vote in row.sources}
    return [ballots.get(url) for url in voter_urls]


def _stance(distance: int) -> str:
    return "same" if distance == 0 else "near" if distance <= NEAR else "far"
