"""The consensus as the answer's page announces it, as its own page lays it out, and as a table to export."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.text import get_text_list

from topk.answers.answer import Answer
from topk.public.shapes import Column
from topk.public.table import SAMPLE_NOTE, Credit, Field, Table
from topk.sources import PRICE, Abstention, Citation, Consensus, ConsensusRow, Origin, Voter
from topk.web.addresses import web_address

NEAR = 2  # places from the consensus rank that still count as agreeing
_NAMES_IN_A_LINE = 3
_WHY_NO_VOTE = {
    Abstention.CATALOGUE: "it is a shop's catalogue",
    Abstention.OTHER_QUESTION: "it ranks other things, or by another measure, or fits the question less well",
    Abstention.SAME_PUBLISHER: "its site has voted already",
    Abstention.COPY: "it repeats another source's list",
    Abstention.NOTHING_SHARED: "it shares no row with the other sources",
}


@dataclass(frozen=True, slots=True)
class Mention:
    origin: Origin
    citation: Citation
    stance: str  # its CSS class: "same", "near" or "far"


def agreement_line(answer: Answer) -> str:
    """What most sources agree on: "All 3 sources put K2 first", "Both sources list Alder and Birch"."""
    consensus = answer.consensus
    if not consensus.rows:
        return ""
    most = max(len(row.sources) for row in consensus.rows)
    voters, top = len(consensus.voters), consensus.rows[0]
    who = f"{most} of {voters} sources" if most < voters else "both sources" if most == 2 else f"all {most} sources"
    if consensus.voters[0].origin.url != answer.lists[0].page.url:  # the chosen list has no vote
        who = f"{most} other sources"
    if sum(citation.place == 1 for citation in top.sources) == most:
        return f"{who.capitalize()} put {top.name} first."
    names = [row.name for row in consensus.rows if len(row.sources) == most]
    more = [f"{len(names) - _NAMES_IN_A_LINE} more"] if len(names) > _NAMES_IN_A_LINE else []
    listed = get_text_list([*names[:_NAMES_IN_A_LINE], *more], "and")
    if most < voters and len(names) > 1:  # they need not be the same sources for each
        return f"{listed} are each listed by {who}."
    return f"{who.capitalize()} list {listed}."


def mentions(consensus: Consensus) -> list[tuple[ConsensusRow, list[Mention]]]:
    origins = {voter.origin.url: voter.origin for voter in consensus.voters}
    return [
        (row, [Mention(origins[cited.url], cited, _stance(abs(cited.place - row.rank))) for cited in row.sources])
        for row in consensus.rows
    ]


def notes_on_votes(consensus: Consensus) -> list[str]:
    """A sentence for each list or entry that had no vote."""
    notes = [note for voter in consensus.voters for note in _limits_of(voter)]
    return notes + [
        f"“{origin.title}” ({origin.site}) has no vote: {_WHY_NO_VOTE[why]}." for origin, why in consensus.abstentions
    ]


def consensus_table(answer: Answer) -> Table:
    """A row for each thing, and for each voter its rank, figure, price, pros and cons under the voter's name."""
    rows, voters = answer.consensus.rows, answer.consensus.voters
    fields = [
        number_field("Rank", [row.rank for row in rows]),
        Field("Name", [row.name for row in rows]),
        number_field("Sources", [len(row.sources) for row in rows]),
    ]
    for voter in voters:
        cited = [next((each for each in row.sources if each.url == voter.origin.url), None) for row in rows]
        fields += citation_fields(voter.origin.site, voter.origin.measure, cited)
    return sourced_table(
        answer,
        Table(f"{answer.text}: consensus", fields, notes=notes_on_votes(answer.consensus)),
        [(voter.origin.site, voter.origin) for voter in voters],
    )


def sourced_table(answer: Answer, table: Table, origins: Sequence[tuple[str, Origin]]) -> Table:
    """The table with each labelled page credited, and with the note that marks samples."""
    credits = [Credit(f"Source: {label}", each.title, web_address(each.url), each.as_of) for label, each in origins]
    notes = [*([SAMPLE_NOTE] if answer.from_samples else []), *table.notes]
    return replace(table, credits=credits, notes=notes, answered_at=answer.answered_at)


def citation_fields(label: str, measure: str | None, cited: Sequence[Citation | None]) -> list[Field]:
    """One source's columns, without those that it leaves empty."""
    is_derived = any(each and each.place != each.rank for each in cited)
    on_page = number_field(f"{label}: place on its page", [each.rank if each else None for each in cited])
    texts = {
        "price": [each and each.price for each in cited],
        measure or "": [each and each.value for each in cited],
        "pros": [each and "; ".join(each.pros) for each in cited],
        "cons": [each and "; ".join(each.cons) for each in cited],
    }
    if measure == PRICE:
        del texts["price"]
    return [
        number_field(f"{label}: rank", [each.place if each else None for each in cited]),
        *([on_page] if is_derived else []),
        *(Field(f"{label}: {what}", [cell or "" for cell in cells]) for what, cells in texts.items() if any(cells)),
    ]


def number_field(header: str, numbers: Sequence[int | None]) -> Field:
    typed = Column(name=header, heading=header, type="number", cells=list(numbers))
    return Field(header, ["" if number is None else str(number) for number in numbers], typed)


def _limits_of(voter: Voter) -> list[str]:
    site = voter.origin.site
    notes = [f"{site} gets no vote for its own {name}." for name in voter.own]
    notes += [f"{site} gets no vote for {name}, which it marks as sponsored." for name in voter.paid]
    if voter.is_outdated:
        age = f"dates from {voter.origin.data_date}" if voter.origin.data_date else "has no date"
        notes.append(f"{site} {age}, so it is cited but newer sources decide the order.")
    return notes


def _stance(distance: int) -> str:
    return "same" if distance == 0 else "near" if distance <= NEAR else "far"
