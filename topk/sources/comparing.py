"""Two lists side by side, and two things across every list that has them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import inf

from topk.judging import Judgement, as_it_stands
from topk.sources.citations import Citation, Origin, cite
from topk.sources.independence import is_catalogue, is_paid_for, own_names, publisher_of
from topk.sources.names import read_name, same_item, topic_of
from topk.sources.things import Things

Pair = tuple[Citation | None, Citation | None]  # None where a list lacks the thing


@dataclass(frozen=True, slots=True)
class Meeting:
    """What one list says of two things."""

    list_number: int  # among the lists given
    origin: Origin
    pair: Pair
    has_stake: bool  # one of them is the publisher's own entry, or a paid one

    @property
    def leader(self) -> int | None:
        """Which of the two an editor puts ahead, 0 or 1. None unless both are ranked, apart and with no stake."""
        first, second = self.pair
        if not first or not second or self.has_stake or self.origin.measure or first.place == second.place:
            return None
        return int(second.place < first.place)


@dataclass(frozen=True, slots=True)
class Versus:
    names: tuple[str, str]
    meetings: tuple[Meeting, ...]  # first those that list both, and of them the independent ones

    @property
    def leads(self) -> tuple[int, int]:
        """How many editors put each ahead."""
        leaders = [meeting.leader for meeting in self.meetings]
        return leaders.count(0), leaders.count(1)

    @property
    def typical(self) -> Meeting:
        """The first that sides with most editors, or else the first."""
        favourite = self.leads.index(max(self.leads))
        return next((meeting for meeting in self.meetings if meeting.leader == favourite), self.meetings[0])


def as_listed(judged: Judgement) -> Judgement:
    """An accepted list as it answers the question; a refused one as its page has it."""
    if not judged.refusal:
        return judged
    return replace(as_it_stands(judged.page, judged.extracted), warnings=(), stored_at=judged.stored_at)


def side_by_side(left: Judgement, right: Judgement, rows: int | None = None) -> list[Pair]:
    """Each thing among the first `rows` of either list, best first, with its place anywhere in both."""
    things = Things(topic_of([left.page.parse, right.page.parse]))
    ours, theirs = ({thing: row for row, thing in enumerate(things.identify(each.items))} for each in (left, right))
    best_row = {thing: min(ours.get(thing, inf), theirs.get(thing, inf)) for thing in ours | theirs}
    return [
        (cite(left, ours[thing]) if thing in ours else None, cite(right, theirs[thing]) if thing in theirs else None)
        for thing in sorted(best_row, key=best_row.__getitem__)
        if rows is None or best_row[thing] < rows
    ]


def versus(names: tuple[str, str], lists: Sequence[Judgement]) -> Versus | None:
    """The two things in one list of each publisher and measure. None unless each is in some list."""
    found = []
    for number, judged in enumerate(lists):
        rows = find_rows(names, judged)
        listed = [judged.items[row] for row in rows if row is not None]
        if listed and not is_catalogue(judged.page, judged.extracted):
            has_stake = any(item.name in own_names(judged) or is_paid_for(item) for item in listed)
            one, other = (None if row is None else cite(judged, row) for row in rows)
            found.append(Meeting(number, Origin.of(judged), (one, other), has_stake))
    meetings: dict[tuple[str, str | None], Meeting] = {}
    for meeting in sorted(found, key=lambda each: (not all(each.pair), each.has_stake)):
        meetings.setdefault((publisher_of(lists[meeting.list_number].page), meeting.origin.measure), meeting)
    one, other = (next(filter(None, (each.pair[side] for each in meetings.values())), None) for side in (0, 1))
    return Versus((one.name, other.name), tuple(meetings.values())) if one and other else None


def find_rows(names: Iterable[str], judged: Judgement) -> list[int | None]:
    """For each name, the one row that it means: an equal name if there is one, else the only one that matches."""
    topic, found = topic_of([judged.page.parse]), list[int | None]()
    for name in names:
        rows = [row for row, item in enumerate(judged.items) if row not in found and same_item(name, item.name, topic)]
        rows = [row for row in rows if read_name(judged.items[row].name).key == read_name(name).key] or rows
        found.append(rows[0] if len(rows) == 1 else None)
    return found
