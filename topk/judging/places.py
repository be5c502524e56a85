"""Places against a list: met by its titles, decided row by row with the gazetteer, or refused."""

from extraction.titles.places import is_demonym, lies_in, place_key, place_kind, places_in, within
from extraction.titles.words import phrase_key
from extraction.values import is_blank
from topk.judging.case import Case, Filter
from topk.judging.categories import category_filter
from topk.judging.reasons import RefusalCode, RefusedError
from topk.questions import Category, Place

_DECIDED_SHARE = 0.5  # of a column's cells that the gazetteer must know, for it to be a column of places
_SAMPLED_ROWS = 20
_LONGEST_CELL = 120  # characters; beyond it a cell is prose
_LEAST_MENTIONS = 3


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
            raise RefusedError(RefusalCode.OTHER_PLACE, offered=claim.parse.location, asked=" or ".join(place.names))
    found = _by_gazetteer(case, place, keys) or category_filter(case, Category(place.text, place.names), names_too=True)
    if found:
        return found.negated() if place.negated else found
    if not place.negated and _text_is_of_that_place(case, place, keys):
        case.note(place.text, "the page's text says so")
        return None
    if claim.place:
        raise RefusedError(RefusalCode.OTHER_PLACE, offered=claim.parse.location, asked=" or ".join(place.names))
    raise RefusedError(RefusalCode.UNBOUND_CONDITION, asked=place.text)


def _is_of_that_place(case: Case, place: Place, keys: list[str]) -> bool:
    claim = case.claim
    titled = {key for title in claim.title_texts for key in places_in(title)} | {claim.place}
    if all(key in titled for key in keys):
        asked = {
            place_key(name)
            for other in case.request.plan.conditions
            if isinstance(other, Place)
            for name in other.names
        }
        inner = claim.place and claim.place not in asked and any(within(claim.place, key) for key in keys)
        return not inner or not claim.is_by_figures or (not claim.is_main and False)
    if claim.place and any(within(claim.place, key) for key in keys):  # "Cleveland, Ohio" for a list of Cleveland
        others = (other for other in case.request.plan.conditions if isinstance(other, Place) and other is not place)
        return any(claim.place in map(place_key, other.names) for other in others)
    return all(claim.titles.says_all(case.request.wording(name).content) for name in place.names)


def _text_is_of_that_place(case: Case, place: Place, keys: list[str]) -> bool:
    """A blog's picks may leave their place to the text. A ranking by figures may not."""
    claim = case.claim
    if case.request.about_one_page:
        return True
    if claim.is_by_figures or claim.place or len(keys) > 1:
        return False
    if any(keys[0] in places_in(text) for text in claim.summary_texts):
        return True
    is_kind = is_demonym(phrase_key(place.names[0]))
    words = case.request.wording(place.names[0]).content
    return not is_kind and min(map(claim.mentions, words), default=0) >= max(_LEAST_MENTIONS, len(claim.items))


def _by_gazetteer(case: Case, place: Place, keys: list[str]) -> Filter | None:
    if not all(map(place_kind, keys)):
        return None
    claim = case.claim
    context = claim.parse.location or ""
    cells = {column: [item.attributes.get(column, "") for item in claim.items] for column in claim.columns}
    cells = {column: texts for column, texts in cells.items() if column not in claim.items[0].values}
    cells[claim.ranked.name_column] = [item.name for item in claim.items]

    def decide(text: str, row: int) -> bool | None:
        if not text or len(text) > _LONGEST_CELL:
            return None
        verdicts = [lies_in(text, key, context) for key in keys]
        return True if any(verdicts) else None if None in verdicts else False

    def known_share(texts: list[str]) -> float:
        sample = texts[:: max(1, len(texts) // _SAMPLED_ROWS)]
        return sum(decide(text, 0) is not None for text in sample) / len(sample)

    shares = {column: known_share(texts) for column, texts in cells.items()}
    columns = [column for column, share in shares.items() if share >= _DECIDED_SHARE]
    if not columns:
        return None
    rows = {column: [decide(text, row) for row, text in enumerate(cells[column])] for column in columns}
    hints = case.request.wording(place.text, *(term.typed for term in case.open_terms))

    def preference(column: str) -> tuple[object, ...]:
        literal = any(phrase_key(text) in map(phrase_key, place.names) for text in cells[column])
        hinted = column != claim.ranked.name_column and hints.share_of(case.request.wording(column).content) > 0
        return any(rows[column]), hinted, literal, round(shares[column], 1)

    columns.sort(key=preference, reverse=True)
    if all(place_kind(key) == "town" for key in keys) and any(rows[columns[0]]):
        # Where a column names the town, a name that the gazetteer lacks is another one.
        for row, text in enumerate(cells[columns[0]]):
            if rows[columns[0]][row] is None and not is_blank(text) and not place_kind(place_key(text)):
                rows[columns[0]][row] = any(phrase_key(name) in phrase_key(text) for name in place.names)
    verdicts = tuple(
        next((each for each in row if each is not None), None) for row in zip(*map(rows.get, columns), strict=True)
    )
    case.settle_words_of(case.request.wording(columns[0]))
    label = " or ".join(name.title() if name.islower() else name for name in place.names)
    return Filter(place.text, label, verdicts, columns[0])
