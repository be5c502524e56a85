"""Whether a header names a measure: in full, cut short ("Pop.", "HR"), in everyday words, or through the title."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from extraction.language import table
from extraction.language import words as word_file
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import is_plural, readings, singular, split_words
from extraction.values import is_unit_word, read_month, unit_named
from topk.judging.case import Case
from topk.judging.figures import Figures
from topk.judging.wording import RELATED, Word, Wording, stem

_ASIDE = re.compile(r"\(.*?\)")
_RUN_TOGETHER = re.compile(r"(?<=[a-z]{3})(?=[A-Z][a-z]{2})")  # "SecurityScore"
_EVERYDAY = 0.7  # the worth of a header that has a measure for the word, less a step for each earlier measure
_EVERYDAY_STEP = 0.03
_LONGEST_ABBREVIATION = 4


@dataclass(frozen=True)
class Header:
    text: str
    vocabulary: Vocabulary

    @cached_property
    def wording(self) -> Wording:
        return Wording.of(self.vocabulary, self.text)

    @cached_property
    def words(self) -> list[Word]:
        """Those that say what is measured, so not the unit or the date."""
        words = Wording.of(self.vocabulary, _ASIDE.sub(" ", self.text)).content
        return [word for word in words if not _says_nothing(word.lemma, alone=len(words) == 1)]

    def names(self, word: Word, phrase: Sequence[Word] = ()) -> float:
        """How surely it stands for `word`, from 0 to 1. Its letters may be the initials of `phrase`."""
        if said := self.wording.says(word):
            return said
        if any(form.match(word.lemma) for form in self._short_forms):
            return RELATED
        letters = _ASIDE.sub("", self.text).strip(" .s")
        initials = "".join(part.lemma[0] for part in phrase or [word]).upper()
        if len(letters) > 1 and initials.endswith(letters) and word in (phrase or [word])[-len(letters) :]:
            return RELATED
        for place, measure in enumerate(everyday_measures().get(word.stem, ())):
            parts = Wording.of(self.vocabulary, measure).words
            short = len(parts) == 1 and any(form.match(parts[0].lemma) for form in self._short_forms)
            if self.wording.says_all(parts) or short:
                return _EVERYDAY - place * _EVERYDAY_STEP
        return 0.0

    def share_named(self, phrase: Sequence[Word]) -> float:
        return sum(self.names(word, phrase) for word in phrase) / len(phrase) if phrase else 0.0

    def derivatives(self, asked: Wording) -> list[Word]:
        """Its unasked words that make it another measure. A percentage sign may be only the unit: "Literacy (%)"."""
        words = Wording.of(self.vocabulary, _ASIDE.sub(" ", self.text).removesuffix("%")).words
        conceded = word_file("judging/conceded")
        marks = word_file("judging/derivatives") | (
            set() if any(word.lemma in conceded for word in asked.words) else conceded
        )
        return [word for word in words if word.lemma in marks and not asked.says(word)]

    @cached_property
    def _short_forms(self) -> list[re.Pattern[str]]:
        """What each word may be short for: "Elev." a word that starts so, "Pts" one with these letters."""
        forms = []
        for token in split_words(_ASIDE.sub(" ", self.text)):
            bare = token.removesuffix("s")
            if not token.isalpha() or len(bare) < 2 or token in word_file("judging/empty_headers"):
                continue
            if bare in word_file("judging/clipped") or (len(token) > 2 and f"{token}." in self.text.casefold()):
                forms.append(bare)
            elif not readings(token) and 2 < len(token) <= _LONGEST_ABBREVIATION:
                forms.append(".*".join(bare))
        return [re.compile(form) for form in forms]


@lru_cache(maxsize=4096)
def header_of(text: str, vocabulary: Vocabulary) -> Header:
    spelt_out = {row["header"]: row["words"] for row in table("judging/abbreviations")}
    return Header(spelt_out.get(text) or _RUN_TOGETHER.sub(" ", text), vocabulary)


def _says_nothing(word: str, alone: bool) -> bool:
    is_unit = is_unit_word(word) and not (alone and (len(word) == 1 or readings(word)))
    return (
        word in word_file("judging/empty_headers") or word[0].isdigit() or is_unit or read_month(word, "en") is not None
    )


@cache
def everyday_measures() -> dict[str, list[str]]:
    """Stem -> the measures that the word may speak of."""
    measures: dict[str, list[str]] = {}
    for row in table("judging/everyday"):
        for word in row["words"].split("|"):
            measures.setdefault(stem(word), []).extend(row["measures"].split("|"))
    return measures


@cache
def dimensions() -> dict[str, str]:
    """Measure -> the kind of figure that it is."""
    return {measure: row["dimension"] for row in table("judging/dimensions") for measure in row["measures"].split("|")}


def is_a_measure(word: Word) -> bool:
    return word.stem in everyday_measures() or word.lemma in dimensions() or word.lemma in word_file("judging/placings")


def column_named(name: str, headers: Sequence[str], vocabulary: Vocabulary) -> str | None:
    """The header that stands for `name` and for nothing more: "Area (km²)" for "area", but never "Forest area"."""
    asked = Wording.of(vocabulary, name)
    needed = needed_words(asked.content)
    fitting = []
    for header in (header_of(text, vocabulary) for text in headers):
        extra = [word for word in needed_words(header.words) if not asked.says(word)]
        is_short = len(header.words) == 1
        if needed and all(header.names(word, needed) >= RELATED for word in needed) and (is_short or not extra):
            fitting.append((header.share_named(asked.content), -len(header.words), header.text))
    return max(fitting, key=lambda fit: fit[:2])[2] if fitting else None


def needed_words(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if word.lemma not in word_file("judging/fillers")] or list(words)


def holds(case: Case, column: Figures, measure: str) -> float:
    """How surely a column is that measure, with every word accounted for; 0 if it is not."""
    request, claim = case.request, case.claim
    header, asked = header_of(column.header, request.vocabulary), request.wording(measure)
    needed = needed_words(asked.content)
    if column.header == measure:
        return 1.0
    if (unit := unit_named(measure)) and unit.dimension == column.dimension != "time":  # "by square km"
        return RELATED
    allowed = Wording([*request.whole.words, *asked.words])
    if not needed or header.derivatives(allowed):
        return 0.0
    if not header.words and not any(header.names(word, needed) for word in needed):
        return RELATED if _is_titled(case, column, needed, allowed) else 0.0
    per = request.wording(measure.partition(" per ")[2]).content
    if per and not any(header.names(word) or claim.titles.says(word) for word in per):
        return 0.0  # a height is no height per floor
    named = [word for word in needed if header.names(word, needed)]
    missing = [word for word in needed if word not in named and not claim.titles.says(word)]
    if not named or (missing and not _is_supplied(case, column, missing, needed)):
        return 0.0
    if needed[-1] not in named and all(map(claim.titles.says, named)) and any_column_names(case, needed[-1]):
        return 0.0
    unasked = [word for word in needed_words(header.words) if not allowed.says(word)]
    if needed[-1] not in named and unasked and not missing:
        return 0.0  # under "Countries by wine production", "Wine exports" is not that
    titled = request.wording(claim.ranked_by)
    if needed[-1].lemma in word_file("judging/parts") and not request.plan.order.measure and titled.says_all(unasked):
        return 0.0  # "largest countries" does not ask for "Countries by forest area"
    return header.share_named(asked.content)


def any_column_names(case: Case, word: Word) -> bool:
    return any(header_of(column.header, case.request.vocabulary).names(word) for column in case.claim.figures)


def _is_supplied(case: Case, column: Figures, missing: list[Word], needed: list[Word]) -> bool:
    """The page may supply one word of a measure that no header has: "Test" wickets, gold "medals"."""
    word, claim = missing[0], case.claim
    if len(missing) > 1 or word.lemma in word_file("judging/derivatives") or claim.headers.says(word):
        return False
    if word != needed[-1]:
        return bool(claim.mentions(word)) and needed[-1].lemma not in word_file("judging/parts")
    is_counted = any(
        map(is_plural, (typed for typed in split_words(case.request.plan.text) if singular(typed) == word.lemma))
    )
    is_a_kind_of_it = is_counted and not column.dimension and any_column_names(case, word)
    return is_a_kind_of_it or ((is_counted or len(needed) > 2) and bool(claim.mentions(word)))


def _is_titled(case: Case, column: Figures, needed: list[Word], allowed: Wording) -> bool:
    """A header such as "Total", "2010" or "km²" holds whatever the table is about."""
    request, claim = case.request, case.claim
    is_placed = column.year or column.order == "desc" or "total" in column.header.casefold() or column.dimension
    expected = dimensions().get(needed[-1].lemma)
    if column.dimension == "date" or not is_placed or (expected and column.kind not in ("", expected)):
        return False
    if column.dimension not in ("", "length", "time") and request.wording(column.dimension).says_all(needed):
        return True
    if column.dimension != "area" and any("census" in header.casefold() for header in claim.columns):
        return request.wording("population").says_all(needed)
    if header_of(claim.ranked_by or "", request.vocabulary).derivatives(allowed):
        return False
    titled = claim.meaning.measures[:1] if claim.meaning and claim.meaning.key != "largest" else ()
    return request.wording(*claim.title_texts, *titled).says_all(needed)
