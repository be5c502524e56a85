"""A column for one page's rows from another page's table. A row with no sure match stays empty."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from extraction.language import words
from extraction.records import Item
from extraction.titles.criteria import ranked_by
from extraction.titles.noun_phrases import head_noun
from extraction.titles.parser import parse_title
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import lemmas
from extraction.values import is_blank, is_unit_word
from topk.judging import Judgement, column_named
from topk.questions import MAX_K
from topk.sources.age import data_date, year_in
from topk.sources.citations import Origin
from topk.sources.names import read_name, same_item
from topk.sources.things import is_remake

_SAME_THINGS = 0.5  # of the rows shown; a table with fewer of them lists namesakes, such as Georgia among states
_FEWEST_ROWS = 2
_ROWS_COMPARED = 25  # however few are shown, so that one row can be joined as surely as ten
_IDENTIFYING = 0.75  # of the joined rows; a column on which so many agree tells namesakes apart
_LONGEST_SUGGESTION = 3  # words


@dataclass(frozen=True, slots=True)
class Borrowed:
    column: str
    origin: Origin


@dataclass(frozen=True, slots=True)
class _Offer:
    lender: Judgement
    header: str
    partners: dict[int, Item]  # a place among the borrowing rows -> the lender's row


def borrow(
    winner: Judgement, shown: int, name: str, lists: Iterable[Judgement], vocabulary: Vocabulary
) -> tuple[Judgement, Borrowed] | None:
    """The winner with the column that `name` means, from the list that fills most rows, and of those the newest."""
    offers = []
    for lender in lists:
        if header := _header_for(name, lender, vocabulary):
            partners = join(winner.items, _rows_of(lender), shown, _is_of_one_kind(winner, lender, vocabulary))
            if filled := {row: item for row, item in partners.items() if not is_blank(item.attributes.get(header, ""))}:
                offers.append(_Offer(lender, header, filled))
    if not offers:
        return None

    def merit(offer: _Offer) -> tuple[int, int]:
        date = data_date(replace(offer.lender, measure=offer.header))
        return sum(row < shown for row in offer.partners), date.year if date else 0

    best = max(offers, key=merit)
    is_plain = column_named(name, [best.header], vocabulary) and best.header not in winner.extracted.columns
    label = best.header if is_plain else f"{name.capitalize()}: {best.header}"
    items = tuple(_with_cell(item, label, best.partners.get(row), best.header) for row, item in enumerate(winner.items))
    return replace(winner, items=items), Borrowed(label, Origin.of(replace(best.lender, measure=best.header)))


def borrowable(winner: Judgement, shown: int, lists: Iterable[Judgement], vocabulary: Vocabulary) -> list[str]:
    """The names of the columns that these lists could add: "area" for a header "Area (km²)"."""
    own = list({header for item in winner.items for header in item.attributes})
    names = []
    for lender in lists:
        is_small_table = lender.extracted.layout == "table" and len(lender.extracted.items) <= MAX_K
        if (
            is_small_table
            and lender.extracted is not winner.extracted
            and join(winner.items[:_ROWS_COMPARED], _rows_of(lender), shown)
        ):
            for header in lender.extracted.columns:
                name = " ".join(word if word.isupper() else word.lower() for word in header.partition("(")[0].split())
                if _stands_alone(name) and not column_named(name, own, vocabulary):
                    names += [name] if _header_for(name, lender, vocabulary) else []
    return list(dict.fromkeys(names))


def join(rows: Sequence[Item], others: Sequence[Item], shown: int, of_one_kind: bool = False) -> dict[int, Item]:
    """Each row's one sure partner among `others`, by its place in `rows`.

    Lists that share few rows hold different things, unless their titles say that they are `of_one_kind`. Even then
    places are not joined, since so many have namesakes.
    """
    ours, theirs = Counter(map(_key, rows)), Counter(map(_key, others))
    by_key = {_key(other): other for other in others if theirs[_key(other)] == 1 and ours[_key(other)] == 1}
    partners = {
        place: other
        for place, row in enumerate(rows)
        if (other := by_key.get(_key(row))) and _asides_agree(row, other) and not is_remake(row, other)
    }
    compared = min(len(rows), max(shown, _ROWS_COMPARED))
    found = sum(place < compared for place in partners)
    if found < max(_FEWEST_ROWS, _SAME_THINGS * min(compared, len(others))):
        partners = {place: row for place, row in partners.items() if of_one_kind and not read_name(row.name).is_place}
    namesakes = _namesakes(rows, partners)
    return {place: other for place, other in partners.items() if place not in namesakes}


def _is_of_one_kind(a: Judgement, b: Judgement, vocabulary: Vocabulary) -> bool:
    """Whether the titles name the same things: "films" and "movies"."""
    ours, theirs = (head_noun(each.page.parse.concept or "") for each in (a, b))
    return bool(ours and theirs) and (ours == theirs or any({ours, theirs} <= group for group in vocabulary.synonyms))


def _rows_of(lender: Judgement) -> tuple[Item, ...]:
    return (*lender.extracted.items, *lender.extracted.unranked)


def _key(item: Item) -> str:
    return read_name(item.name).key


def _asides_agree(a: Item, b: Item) -> bool:
    """Whether both names have the same brackets. "France (metropolitan)" may not be "France"."""
    return read_name(a.name).aside == read_name(b.name).aside


def _namesakes(rows: Sequence[Item], partners: dict[int, Item]) -> set[int]:
    """The rows that differ from their partner in a text column on which the others agree: Portland, by its State."""
    differing = set()
    for header in {header for place in partners for header in rows[place].attributes.keys() - rows[place].values}:
        agree = {
            place: same_item(ours, theirs)
            for place, other in partners.items()
            if (ours := rows[place].attributes.get(header)) and (theirs := other.attributes.get(header))
        }
        if sum(agree.values()) >= _IDENTIFYING * len(agree):
            differing |= {place for place, agrees in agree.items() if not agrees}
    return differing


def _header_for(name: str, lender: Judgement, vocabulary: Vocabulary) -> str | None:
    """The lender's newest column of that name. Its title may name a bare "Total", or narrow "Area" to forest area."""
    page, ranked = lender.page, lender.extracted
    headers = sorted(ranked.columns, key=year_in, reverse=True)
    header = column_named(name, headers, vocabulary)
    titled = ranked_by(parse_title(ranked.title, vocabulary)) or ranked_by(page.parse)
    if titled and column_named(name, [titled], vocabulary):
        return header or (ranked.sorted_by if _is_bare(ranked.sorted_by) else None)
    is_narrowed = titled and set(lemmas(name)) < set(lemmas(titled)) and header == ranked.sorted_by
    return None if is_narrowed else header


def _is_bare(header: str) -> bool:
    """Whether the header names no measure: "Total in km²", "2023"."""
    said = set(lemmas(header.partition("(")[0])) - words("sources/bare_headers")
    return bool(header) and all(not word.isalpha() or is_unit_word(word) for word in said)


def _stands_alone(name: str) -> bool:
    """Whether a column means the same beside any table, as "Change" and "Notes" do not."""
    said = lemmas(name)
    is_plain = name.replace(" ", "").isalpha() and len(said) <= _LONGEST_SUGGESTION
    return is_plain and words("sources/local_columns").isdisjoint(said) and not _is_bare(name)


def _with_cell(item: Item, label: str, partner: Item | None, header: str) -> Item:
    if partner is None:
        return item
    value = {label: partner.values[header]} if header in partner.values else {}
    return replace(item, attributes=item.attributes | {label: partner.attributes[header]}, values=item.values | value)
