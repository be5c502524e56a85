"""A list's columns of numbers: which one it is ordered by, and which one a query means."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from extraction.records import Item
from extraction.titles.vocabulary import Meaning
from extraction.titles.words import fold, readings, word_set
from topk.answers.intent import Intent
from topk.answers.wording import Word, Wording

Direction = Literal["desc", "asc"]

_FILLED_SHARE = 0.1
_ORDERED_SHARE = 0.9
_LEAST_FIT = 0.6  # of a measure's words must be in the header
_YEAR = re.compile(r"\b(?:1[89]|20)\d\d\b")
# A header with one of these is about the measure, not the measure itself: "Population density", "Revenue growth".
_DERIVATIVES = word_set("density change growth increase rank ranking position capita share percent percentage ratio")
_ASIDE = re.compile(r"\(.*?\)")
_SIZE_MEANINGS = ("largest", "smallest")
_ANY_MEASURE = (*_SIZE_MEANINGS, "tallest", "lowest", "longest", "shortest")
# What "largest" means for things that have several sizes. For anything else the vocabulary's order of measures holds.
_USUAL_SIZE = dict.fromkeys(("city", "town", "village", "municipality", "agglomeration", "metropolis"), "population")
_USUAL_SIZE |= {"urban": "population", "metropolitan": "population", "company": "revenue", "bank": "assets"}


@dataclass(frozen=True, slots=True)
class Column:
    header: str
    dimension: str
    magnitudes: tuple[float | None, ...]  # one for each row

    @property
    def order(self) -> Direction | None:
        """The way that the rows run along it, give or take a misplaced one."""
        steps = list(pairwise(value for value in self.magnitudes if value is not None))
        falls, rises = sum(a > b for a, b in steps), sum(a < b for a, b in steps)
        if 2 * (len(steps) + 1) < len(self.magnitudes) or 5 * (falls + rises) < len(steps) or max(falls, rises) < 2:
            return None
        if falls >= _ORDERED_SHARE * (falls + rises):
            return "desc"
        return "asc" if rises >= _ORDERED_SHARE * (falls + rises) else None

    @property
    def year(self) -> int | None:
        return max(map(int, _YEAR.findall(self.header)), default=None)


def numeric_columns(items: Sequence[Item]) -> list[Column]:
    columns = []
    for header in dict.fromkeys(header for item in items for header in item.values):
        quantities = [item.values.get(header) for item in items]
        dimension, count = Counter(q.dimension for q in quantities if q).most_common(1)[0]
        if count >= max(2, _FILLED_SHARE * len(items)):
            magnitudes = tuple(q.magnitude if q and q.dimension == dimension else None for q in quantities)
            columns.append(Column(header, dimension, magnitudes))
    return columns


def ordering_column(columns: Sequence[Column]) -> Column | None:
    """The measure that the page ranks by. A rising column is more often a rank or a date than a measure."""
    falling = [column for column in columns if column.order == "desc"]
    return next((column for column in falling if column.dimension != "date"), None)


def asked_column(columns: Sequence[Column], intent: Intent, titles: Wording) -> Column | None:
    """The column that "by X" names, else one that the criterion ranks by."""
    meaning = intent.meaning
    if (words := intent.words("measure")) and not ranks_by_a_change(meaning):
        # Under the title "Countries by GDP", the header "Per capita" is GDP per capita.
        untitled = [word for word in words if not titles.says(word)]
        # In a medal table, the medals are under "Total"; and the people of a place are its population.
        implied = "total" if not untitled else "population" if words[-1].lemma == "person" else None
        attempts = (words, untitled, intent.wording(implied).content)
        named = next(filter(None, (_best(columns, attempt, intent) for attempt in attempts)), None)
        # After a criterion that says its own measure, "by" may mean who did it: "most expensive signings by Ajax".
        if named or not meaning or meaning.key in _ANY_MEASURE:
            return named
    if meaning:
        return _measured(columns, meaning, intent)
    return _best(columns, intent.wording(intent.parse.criterion).content[-1:], intent)


def ranks_by_a_change(meaning: Meaning | None) -> bool:
    """The fastest growing by population are ranked by the growth, not by the population."""
    return meaning is not None and bool(meaning.measures) and _DERIVATIVES.issuperset(meaning.measures)


def named_by_concept(columns: Sequence[Column], intent: Intent) -> Column | None:
    """The column that the things are named after: Goals for "top goalscorers"."""
    heads = [word.stem for word in intent.words("head")]
    for column in columns:
        stems = [word.stem for word in intent.wording(column.header).content]
        if len(stems) == 1 and len(stems[0]) > 3 and any(head.startswith(stems[0]) for head in heads):
            return column if column.dimension != "date" else None
    return None


def direction_for(column: Column, intent: Intent) -> Direction:
    meaning = intent.meaning
    if meaning is None:
        return "asc" if (intent.parse.criterion or "").casefold().startswith("least") else "desc"
    # The oldest has the earliest date but the greatest age.
    if "age" in meaning.measures and "date" in meaning.measures and column.dimension != "date":
        return "desc" if meaning.direction == "asc" else "asc"
    return meaning.direction


def _measured(columns: Sequence[Column], meaning: Meaning, intent: Intent) -> Column | None:
    by_date = "date" in meaning.measures
    first = "age" if by_date else None  # an age says "oldest" more surely than any date
    if meaning.key in _SIZE_MEANINGS:
        first = next(filter(None, (_USUAL_SIZE.get(word.lemma) for word in intent.words("head", "modifier"))), None)
    amounts = [column for column in columns if column.dimension != "date"]
    if first and (column := _best(amounts, intent.wording(first).content, intent)):
        return column
    suitable = [column for column in columns if column.dimension == "date"] if by_date else amounts
    measures = (*meaning.measures, intent.parse.criterion) if meaning.measures else ()  # "Highest point"
    found = filter(None, (_best(suitable, intent.wording(measure).content, intent) for measure in measures))

    def preference(column: Column) -> tuple[float, bool, bool]:
        """What the query's other words hint at, then the page's own ranking, then "Elevation" before "Col height"."""
        header = intent.wording(_ASIDE.sub("", column.header))
        own_ranking = column.order == "desc" and not by_date
        return header.share_of(intent.words("qualifier")), own_ranking, len(header.content) == 1

    return max(found, key=preference, default=None)


def _best(columns: Sequence[Column], words: list[Word], intent: Intent) -> Column | None:
    scored = [(fit, column) for column in columns if (fit := _fit(column, words, intent))]
    return max(scored, key=lambda entry: entry[0])[1] if scored else None


def _fit(column: Column, words: list[Word], intent: Intent) -> tuple[float, ...] | None:
    """How well a header names these words, as a key to compare by; None if it does not."""
    header = intent.wording(column.header)
    shortened = tuple(filter(None, (_short_form(text) for text in column.header.split())))
    share = sum(header.says(word) or word.lemma.startswith(shortened) for word in words) / max(len(words), 1)
    derivative = any(
        word.lemma in _DERIVATIVES and not intent.whole.says(word) and all(word.stem != w.stem for w in words)
        for word in header.content
    )
    if share < _LEAST_FIT or derivative:
        return None
    asked = intent.years
    in_time = bool(asked and column.year and asked[0] <= column.year <= asked[1])
    hinted = header.share_of(intent.words("qualifier"))
    unasked = sum(not (intent.whole.says(word) or word.lemma.isdigit()) for word in header.content)
    return round(share, 1), in_time, hinted, column.order == "desc", column.year or 0, -unasked


def _short_form(text: str) -> str | None:
    """What a header's word is short for starts with this: "pop" of "Pop.", "win" of "Won"."""
    word = fold(text)
    if re.fullmatch(r"[a-z]{3,}\.", word) or word in ("pop", "elev", "mag"):
        return word.rstrip(".")
    return next((base for base in readings(word).get("VERB", ()) if not word.startswith(base[:3])), None)
