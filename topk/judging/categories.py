"""Words against a list's cells: "chimneys" among structures, "with a pool", "other than Acme"."""

import re
from collections.abc import Sequence
from itertools import groupby

from extraction.language import words as word_file
from extraction.titles.grammar import RIVAL_NOUNS
from extraction.titles.words import lemmas, phrase_key
from extraction.values import is_blank
from topk.judging.case import Case, Filter
from topk.judging.headers import header_of
from topk.judging.reasons import RefusalCode, RefusedError
from topk.judging.request import Role, Term
from topk.judging.wording import SYNONYM, Word, Wording
from topk.questions import Category

_FILLED_SHARE = 0.7  # a column with fewer cells holds remarks, and its silence says nothing
_MOST_WORDS_A_CELL = 10  # on average; beyond it a column is prose
_YES = re.compile(r"(?:yes|y|true|✓|✔|✅)(?!\w)", re.IGNORECASE)
_NO = re.compile(r"(?:no|n|false|none|✗|✘|✕|❌|×)(?!\w)", re.IGNORECASE)
_DENIALS = ("no", "not", "non", "without")
_PART = re.compile(r"[,;/()]| and | & ")


def stated_category_filter(case: Case, category: Category) -> Filter | None:
    """None if the list's titles already say so."""
    request, claim = case.request, case.claim
    values = [request.wording(value).content for value in category.values]
    denied = request.wording(*(value for own in claim.limits if isinstance(own, Category) for value in own.values))
    is_rivals = not RIVAL_NOUNS.isdisjoint(lemmas(" ".join(claim.title_texts)))
    if not category.column:
        if category.negated and all(denied.says_all(v) or (is_rivals and claim.titles.says_all(v)) for v in values):
            case.imply(category.text)
            return None
        if not category.negated and all(claim.titles.says_all(v) and not denied.says_all(v) for v in values):
            case.imply(category.text)
            return None
    if found := category_filter(case, category, names_too=category.negated):
        return found.negated() if category.negated else found
    raise RefusedError(RefusalCode.UNBOUND_CONDITION, asked=category.text)


def category_filter(case: Case, category: Category, names_too: bool) -> Filter | None:
    """The rows that say one of the values, by the column that says them best; None if no column does."""
    claim = case.claim
    if category.column:
        texts = [item.attributes.get(category.column, "") for item in claim.items]
        verdicts = tuple(text in category.values for text in texts)
        return (
            Filter(category.text, " or ".join(category.values), verdicts, category.column)
            if category.column in claim.columns
            else None
        )
    values = [case.request.wording(value).content for value in category.values]
    found = []
    for column, texts in _text_columns(case, names_too).items():
        header = header_of(column, case.request.vocabulary)
        if any(header.wording.says_all(value) for value in values) and (ticks := _ticks(texts)):
            found.append((2.0, Filter(category.text, column, ticks, column)))
            continue
        fits = {text: max(_fit(case, text, value, header.wording) for value in values) for text in set(texts)}
        if best := max(fits.values()):
            verdicts = tuple(None if is_blank(text) else fits[text] > 0 for text in texts)
            label = max(fits, key=lambda text: (fits[text], -len(text), text))
            label = label if best == 1 and len(values) == 1 else " or ".join(category.values)
            found.append((best, Filter(category.text, label, verdicts, column)))
    return max(found, key=lambda entry: entry[0])[1] if found else None


def filters_from_subject(case: Case) -> list[Filter]:
    """Binds the subject's words that the titles do not say, longest run first, to the values of a column."""
    claim = case.claim
    if not claim.columns:
        return []

    def is_unsaid(term: Term) -> bool:
        said = claim.titles.says(term.word) or (not claim.is_table and claim.summary.says(term.word))
        return term not in case.settled and not said

    filters = []
    for (_, unsaid), group in groupby(case.request.terms, key=lambda term: (term.phrase, is_unsaid(term))):
        terms = list(group) if unsaid else []
        runs = [
            terms[start : start + size] for size in range(len(terms), 0, -1) for start in range(len(terms) - size + 1)
        ]
        for run in runs:
            if case.settled.isdisjoint(run) and (found := _run_filter(case, run)):
                case.settle(run)
                case.settle_words_of(case.request.wording(found.column))
                filters.append(found)
    return filters


def _run_filter(case: Case, run: Sequence[Term]) -> Filter | None:
    request, claim = case.request, case.claim
    if all(term.is_light or claim.headers.says(term.word) for term in run) and not _has_ticks(case, run):
        return None
    is_property = any(term.word.lemma in word_file("judging/properties") for term in run)
    is_linked = request.plan.subject[run[0].phrase].link not in ("", "for")
    if not (claim.is_table or is_property or is_linked):
        return None  # a blog's picks are not sorted into kinds by their fields
    text = " ".join(term.typed for term in run)
    found = category_filter(
        case, Category(text, (text,)), names_too=request.about_one_page and run[0].role is not Role.HEAD
    )
    return None if found is None or (False not in found.verdicts and request.about_one_page) else found


def _has_ticks(case: Case, run: Sequence[Term]) -> bool:
    words = [term.word for term in run]
    columns = _text_columns(case, names_too=False)
    return any(case.request.wording(name).says_all(words) and _ticks(texts) for name, texts in columns.items())


def _text_columns(case: Case, names_too: bool) -> dict[str, list[str]]:
    claim, columns = case.claim, {}
    for column in claim.columns:
        texts = [item.attributes.get(column, "") for item in claim.items]
        filled = [text for text in texts if text]
        is_figures = 2 * sum(column in item.values for item in claim.items) > len(filled)
        is_prose = sum(text.count(" ") + 1 for text in filled) > _MOST_WORDS_A_CELL * len(filled)
        if len(filled) >= _FILLED_SHARE * len(texts) and not is_prose and not is_figures:
            columns[column] = texts
    return columns | ({claim.ranked.name_column: [item.name for item in claim.items]} if names_too else {})


def _ticks(texts: list[str]) -> tuple[bool | None, ...] | None:
    """The verdicts of a column of yes and no."""
    verdicts = tuple(True if _YES.match(text) else False if _NO.match(text) else None for text in texts)
    return verdicts if 2 * verdicts.count(None) < len(texts) else None


def _fit(case: Case, text: str, value: list[Word], header: Wording) -> float:
    """1 for a cell, or a part of one, that is just the value; less if it says more; 0 if it lacks or denies it."""
    value = [word for word in value if not header.says(word)] or value
    if not value or phrase_key(text) == "":
        return 0.0
    best = 0.0
    for part in (text, *_PART.split(text)):
        cell = case.request.wording(part)
        if all(cell.says(word) >= SYNONYM for word in value):
            first = next((place for place, word in enumerate(cell.words) if Wording([word]).says(value[0])), 0)
            if any(word.lemma in _DENIALS for word in cell.words[max(0, first - 2) : first]):
                return 0.0
            best = max(best, min(1.0, cell.share_of(value) * len(value) / max(1, len(cell.content))))
    return best
