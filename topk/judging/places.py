"""Places against a list: met by its titles, decided row by row with the gazetteer, or refused."""

import re
from collections.abc import Collection
from dataclasses import replace

from extraction.language import words as word_file
from extraction.titles.places import (
    is_demonym,
    is_state_code,
    lies_in,
    place_key,
    place_kind,
    place_name,
    places_in,
    within,
)
from extraction.titles.words import phrase_key, split_words
from extraction.values import is_blank
from topk.judging.case import Case, Filter
from topk.judging.categories import category_filter
from topk.judging.reasons import RefusalCode, RefusedError
from topk.judging.wording import STOP_WORDS
from topk.questions import Category, Place

_DECIDED_SHARE = 0.5  # of a column's cells that the gazetteer must know, for it to be a column of places
_SAMPLED_ROWS = 20
_LONGEST_CELL = 120  # characters; beyond it a cell is prose
_LEAST_MENTIONS = 3
_OWNER = re.compile(r"\S \((?P<owner>[^()]+)\)$")


def territories_to_leave_out(case: Case, named: Collection[int]) -> set[int]:
    """The rows that belong to another row, as "Niue (New Zealand)" does, when countries alone are asked for.

    Those that the question has `named` stay.
    """
    if named and case.claim.ranked.numbered:  # a rank that is asked for is the page's own
        return set()
    asked, items = case.request.whole, case.claim.items
    country, *others = case.request.wording("country", *word_file("places/dependencies")).words
    if not asked.says(country) or any(map(asked.says, others)):
        return set()
    owners = {row: found["owner"] for row, item in enumerate(items) if (found := _OWNER.search(item.name))}
    listed = {place_key(item.name) for row, item in enumerate(items) if row not in owners} if owners else set()
    countries = {key for key in listed if place_kind(key) == "country"}
    return {row for row, owner in owners.items() if row not in named and place_key(owner) in countries}


def place_filter(case: Case, place: Place) -> Filter | None:
    """None if the list as a whole is of that place."""
    claim, keys = case.claim, [place_key(name) for name in place.names]
    if not place.negated and _is_of_that_place(case, place, keys):
        case.imply(place.text)
        return None
    if claim.place and not place.negated and not case.request.about_one_page:
        is_elsewhere = all(place_kind(key) and not within(key, claim.place) for key in keys) and place_kind(claim.place)
        is_a_filter_too = any(isinstance(other, Place) and other is not place for other in case.request.plan.conditions)
        if is_elsewhere and (not is_a_filter_too or any(within(claim.place, key) for key in keys)):
            raise RefusedError(RefusalCode.OTHER_PLACE, offered=claim.place_name, asked=" or ".join(place.names))
    found = _by_gazetteer(case, place, keys) if all(map(place_kind, keys)) else None
    is_large = any(place_kind(key) in ("country", "region") for key in keys)
    if not is_large and not (found and any(found.verdicts)):  # Liverpool is also a club
        found = _completed(_by_cells(case, place), found)
    if found:
        return found.negated() if place.negated else found
    if not place.negated and _text_is_of_that_place(case, place, keys):
        case.note(place.text, "the page's text says so")
        return None
    if claim.place:
        raise RefusedError(RefusalCode.OTHER_PLACE, offered=claim.place_name, asked=" or ".join(place.names))
    raise RefusedError(RefusalCode.UNBOUND_CONDITION, asked=place.text)


def _completed(first: Filter | None, second: Filter | None) -> Filter | None:
    """The first, with the second's verdict on the rows that it leaves unknown."""
    if not first or not second:
        return first or second
    pairs = zip(first.verdicts, second.verdicts, strict=True)
    return replace(first, verdicts=tuple(other if own is None else own for own, other in pairs))


def _by_cells(case: Case, place: Place) -> Filter | None:
    """The rows that say the name, with the word typed before it if any row has that too: "Real Madrid"."""
    longer = re.search(rf"(\w+) {re.escape(place.names[0])}", case.request.plan.text)
    if longer and longer[1].lower() not in STOP_WORDS and len(place.names) == 1:
        found = category_filter(case, Category(longer[0], (longer[0],)), names_too=False)
        if found and found.label.casefold() == longer[0].casefold():
            return found
    return category_filter(case, Category(place.text, place.names), names_too=False)


def _is_of_that_place(case: Case, place: Place, keys: list[str]) -> bool:
    claim = case.claim
    is_divided = any(word in word_file("places/divisions") for word in split_words(place.names[0])[1:])
    name = [word for word in split_words(place.names[0]) if not is_state_code(word)]
    if is_divided and len(keys) == 1 and any(" ".join(name) in phrase_key(title) for title in claim.title_texts):
        return True  # a county that the gazetteer lacks, or takes for its town
    titled = {key for title in claim.title_texts for key in places_in(title)} | {claim.place}
    if claim.place not in keys and claim.place and any(within(claim.place, key) for key in keys):
        # "Cleveland, Ohio" is met by a list of Cleveland, and "Ohio" alone is not.
        asked = (name for other in case.request.plan.conditions if isinstance(other, Place) for name in other.names)
        return claim.place in map(place_key, asked)
    named = [
        word for word in case.request.wording(*place.names).content if word.lemma not in word_file("places/divisions")
    ]
    return titled.issuperset(keys) or (
        (not claim.place or not all(map(place_kind, keys))) and claim.titles.says_all(named)
    )


def _text_is_of_that_place(case: Case, place: Place, keys: list[str]) -> bool:
    """A blog's picks, or a page that the asker chose, may leave their place to the text. A ranking may not."""
    claim, words = case.claim, case.request.wording(*place.names).content
    if case.request.about_one_page:
        if not any(map(place_kind, keys)) or claim.headers.says_all(words):  # "in round four" is no place
            return all(claim.mentions(word) or claim.headers.says(word) or claim.summary.says(word) for word in words)
    elif claim.is_measured or claim.place or len(keys) > 1:
        return False
    if any(keys[0] in places_in(text) for text in claim.summary_texts):
        return True
    is_kind = is_demonym(phrase_key(place.names[0]))
    return not is_kind and min(map(claim.mentions, words), default=0) >= max(_LEAST_MENTIONS, len(claim.items))


def _by_gazetteer(case: Case, place: Place, keys: list[str]) -> Filter | None:
    """Decides each row by the column of places that fits best, and by the others where that one does not tell."""
    claim = case.claim
    cells = {column: [item.attributes.get(column, "") for item in claim.items] for column in claim.columns}
    cells = {column: texts for column, texts in cells.items() if column not in claim.items[0].values}
    cells[claim.ranked.name_column] = [item.name for item in claim.items]
    shares = {column: _known_share(texts, keys, claim.place_name) for column, texts in cells.items()}
    rows = {
        column: _decide_column(cells[column], place, keys, claim.place_name)
        for column, share in shares.items()
        if share >= _DECIDED_SHARE
    }
    if not rows:
        return None
    if (names := claim.ranked.name_column).casefold() in word_file("places/divisions"):  # the rows are places
        rows.setdefault(
            names, [None if each else each for each in _decide_column(cells[names], place, keys, claim.place_name)]
        )
    hints = case.request.wording(place.text, *(term.typed for term in case.open_terms))

    def preference(column: str) -> tuple[bool, bool, bool, float]:
        is_literal = any(place_key(text) in keys for text in cells[column] if 0 < len(text) <= _LONGEST_CELL)
        is_hinted = column != claim.ranked.name_column and hints.share_of(case.request.wording(column).content) > 0
        return any(rows[column]), is_hinted, is_literal, round(shares[column], 1)

    columns = sorted(rows, key=preference, reverse=True)
    by_row = zip(*(rows[column] for column in columns), strict=True)
    verdicts = tuple(next((each for each in row if each is not None), None) for row in by_row)
    case.settle_words_of(case.request.wording(columns[0]))
    label = " or ".join(name.title() if name.islower() else name for name in place.names)
    return Filter(place.text, label, verdicts, columns[0])


def _decide(text: str, keys: list[str], context: str) -> bool | None:
    verdicts = [lies_in(text, key, context) for key in keys] if 0 < len(text) <= _LONGEST_CELL else [None]
    return True if any(verdicts) else None if None in verdicts else False


def _known_share(texts: list[str], keys: list[str], context: str) -> float:
    sample = texts[:: max(1, len(texts) // _SAMPLED_ROWS)]
    return sum(_decide(text, keys, context) is not None for text in sample) / len(sample)


def _decide_column(texts: list[str], place: Place, keys: list[str], context: str) -> list[bool | None]:
    verdicts = [_decide(text, keys, context) for text in texts]
    names = [place_name(key) for key in keys]
    for row, text in enumerate(texts):
        if verdicts[row] is not None or is_blank(text):
            continue
        if phrase_key(text.rpartition(", ")[2]) in map(phrase_key, place.names) and ", " in text:
            verdicts[row] = True  # "Albany, New York" is in New York as the page means it
        elif False not in verdicts:  # among the states of one country, Georgia is one too
            verdicts[row] = _decide(text, keys, " ".join(names))
        elif any(verdicts) and all(place_kind(key) == "town" for key in keys) and not place_kind(place_key(text)):
            # Where a column names the town, a name that the gazetteer lacks is another one.
            verdicts[row] = any(phrase_key(name) in phrase_key(text) for name in names)
    return verdicts
