"""One list from several: who votes, what they agree on, and in which order."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, field

from extraction.records import Item, Link
from extraction.titles.words import lemmas
from topk.answers.answer import ConsensusRow, Vote
from topk.answers.threshold import top_sums
from topk.fetching.urls import site_of
from topk.judging import Judgement
from topk.sources import same_item

_RANK_DAMPING = 10  # so that two middling votes outweigh one first place
_MIN_DEPTH = 30
_MAX_DEPTH = 250
_COPIED_SHARE = 0.9

_Ballot = tuple[Judgement, dict[int, Item]]  # a voter, and its rows by the number of the thing


@dataclass(frozen=True, slots=True)
class Consensus:
    rows: tuple[ConsensusRow, ...] = ()
    voters: tuple[Link, ...] = ()
    agreement: tuple[int, ...] = ()


@dataclass(slots=True)
class _Things:
    """Gives each distinct thing a number, in the order first seen."""

    topic: Set[str]
    names: list[str] = field(default_factory=list)
    _by_word: dict[str, list[int]] = field(default_factory=dict)

    def number(self, items: Sequence[Item]) -> dict[int, Item]:
        # Exact names are settled first, so that "Zoho" cannot take the place of "Zoho CRM" further down.
        known = {name.casefold(): identity for identity, name in enumerate(self.names)}
        taken = {known[item.name.casefold()] for item in items if item.name.casefold() in known}
        numbered: dict[int, Item] = {}
        for item in items:
            identity = known.get(item.name.casefold())
            if identity is None:
                identity = known[item.name.casefold()] = self._identify(item.name, taken)
                taken.add(identity)
            numbered.setdefault(identity, item)
        return numbered

    def _identify(self, name: str, taken: set[int]) -> int:
        keys = {word[:3] for word in lemmas(name)}
        near = sorted({identity for key in keys for identity in self._by_word.get(key, ())} - taken)
        match = next((identity for identity in near if same_item(name, self.names[identity], self.topic)), None)
        if match is not None:
            return match
        for key in keys:
            self._by_word.setdefault(key, []).append(len(self.names))
        self.names.append(name)
        return len(self.names) - 1


def fuse(accepted: Sequence[Judgement], k: int, concept: str) -> Consensus:
    """`accepted` is best first. One site, or a copied list, votes once; one voter makes no consensus."""
    things = _Things(frozenset(lemmas(concept)))
    depth = min(max(2 * k, _MIN_DEPTH), _MAX_DEPTH)
    ballots: list[_Ballot] = []
    for weighed in accepted:
        if all(site_of(weighed.page.url) != site_of(voter.page.url) for voter, _ in ballots):
            ballot = things.number(weighed.items[:depth])
            # Tastes may differ wholly, but two rankings by figures with nothing in common rank different things.
            unrelated = ballots and ballots[0][0].measure and ballot.keys().isdisjoint(ballots[0][1])
            if not unrelated and not any(_is_copy((weighed, ballot), earlier) for earlier in ballots):
                ballots.append((weighed, ballot))
    voters = tuple(Link(voter.page.title, voter.page.url) for voter, _ in ballots)
    if len(ballots) < 2:
        return Consensus(voters=voters)

    by_figures = ballots[0][0].measure is not None
    total = sum(voter.score for voter, _ in ballots)
    scores = [
        {identity: voter.score / total * _rank_score(item.rank, by_figures) for identity, item in _by_rank(ballot)}
        for voter, ballot in ballots
    ]
    rows = tuple(
        ConsensusRow(rank, things.names[identity], round(score, 6), _votes(identity, ballots))
        for rank, (identity, score) in enumerate(top_sums(scores, k), 1)
    )
    listed_by = {item.name: len(_votes(identity, ballots)) for identity, item in ballots[0][1].items()}
    return Consensus(rows, voters, tuple(listed_by.get(item.name, 1) for item in accepted[0].items[:depth]))


def _by_rank(ballot: dict[int, Item]) -> list[tuple[int, Item]]:
    return sorted(ballot.items(), key=lambda entry: entry[1].rank)


def _rank_score(rank: int, by_figures: bool) -> float:
    """Among picks, being listed at all says most. Among facts the rank does: a source may be too old to list it."""
    rank = max(rank, 1)
    return 1 / rank**2 if by_figures else (_RANK_DAMPING + 1) / (_RANK_DAMPING + rank)


def _is_copy(a: _Ballot, b: _Ballot) -> bool:
    """The same things in the same order, and no figures of its own."""
    rows = list(zip(_rows(a), _rows(b), strict=False))
    alike = sum(x == y and (u == v or None in (u, v)) for (x, u), (y, v) in rows)
    return alike >= _COPIED_SHARE * len(rows)


def _rows(ballot: _Ballot) -> list[tuple[int, float | None]]:
    voter, items = ballot
    measures = ((identity, item.values.get(voter.measure or "")) for identity, item in items.items())
    return [(identity, quantity.magnitude if quantity else None) for identity, quantity in measures]


def _votes(identity: int, ballots: list[_Ballot]) -> tuple[Vote, ...]:
    return tuple(
        Vote(voter.page.url, item.rank, item.name, item.attributes.get(voter.measure or ""))
        for voter, ballot in ballots
        if (item := ballot.get(identity))
    )
