"""Words against a list's cells: "chimneys" among structures, "with a pool", "other than Acme"."""

import re
from collections.abc import Sequence
from itertools import groupby

from extraction.language import words as word_file
from extraction.titles.grammar import RIVAL_NOUNS
from extraction.titles.words import is_plural, lemmas, readings, split_words
from extraction.values import is_blank
from topk.judging.case import Case, Filter
from topk.judging.figures import Figures
from topk.judging.headers import header_of, holds
from topk.judging.reasons import RefusalCode, RefusedError
from topk.judging.request import Role, Term
from topk.judging.rows import maker_filter
from topk.judging.wording import SAME, STOP_WORDS, SYNONYM, Word, Wording
from topk.questions import Category

_FILLED_SHARE = 0.7  # a column with fewer cells holds remarks, and its silence says nothing
_MOST_WORDS_A_CELL = 10  # on average; beyond it a column is prose
_MOST_OF_A_CELL = 0.45
_HALF_NAMED = 0.45
_MAKER = 0.9  # the fit of names that open with the value, above that of a cell that only mentions it
_TICKED = 2.0  # the fit of a column of yes and no, above that of any cell
_YES = re.compile(r"(?:yes|y|true|✓|✔|✅)(?!\w)", re.IGNORECASE)
_NO = re.compile(r"(?:no|n|false|none|✗|✘|✕|❌|×)(?!\w)", re.IGNORECASE)
_DENIALS = ("no", "not", "non", "without")
_PART = re.compile(r"[,;/()]| and | & ")


def stated_category_filter(case: Case, category: Category) -> Filter | None:
    """None if the list's titles already say so."""
    request, claim = case.request, case.claim
    denied = request.wording(*(value for own in claim.limits if isinstance(own, Category) for value in own.values))
    values = [request.wording(value).content for value in category.values]
    is_denied, is_titled = (all(map(wording.says_all, values)) for wording in (denied, claim.titles))
    is_denied |= is_titled and not RIVAL_NOUNS.isdisjoint(lemmas(" ".join(claim.title_texts)))
    # A plain ranking leaves out what is only planned or is gone.
    is_denied |= (
        not is_titled
        and all(value[-1].lemma in word_file("judging/other_status") for value in values if value)
        and not category_filter(case, category, False)
    )
    if not category.column and (is_denied if category.negated else is_titled and not is_denied):
        case.imply(category.text)
        return None
    is_contrary = not category.column and not request.about_one_page and is_titled
    found = (
        None
        if is_contrary
        else category_filter(case, category, names_too=category.negated or category.text.startswith("by "))
    )
    if found is None:
        raise RefusedError(RefusalCode.UNBOUND_CONDITION, asked=category.text)
    return found.negated() if category.negated else found


def category_filter(case: Case, category: Category, names_too: bool, least_fit: float = 0) -> Filter | None:
    """The rows that say one of the values, by the column that says them best; None if no column does."""
    claim = case.claim
    if category.column:
        verdicts = tuple(item.attributes.get(category.column, "") in category.values for item in claim.items)
        chosen = Filter(category.text, " or ".join(category.values), verdicts, category.column)
        return chosen if category.column in claim.columns else None
    fitting = [_column_filter(case, category, column, texts) for column, texts in _text_columns(case).items()]
    if names_too:
        fit, by_name = _column_filter(case, category, claim.ranked.name_column, [item.name for item in claim.items])
        is_a_name = not all(readings(word) for value in category.values for word in lemmas(value))
        if maker_filter(case, split_words(" ".join(category.values))):
            fitting.append((max(fit, _MAKER) if fit else 0, by_name))
        elif is_a_name or fit >= _MOST_OF_A_CELL:
            fitting.append((fit, by_name))
    fitting += _having_some(case, category)
    fit, found = max(fitting, key=lambda entry: entry[0], default=(0, None))
    return found if fit and fit >= least_fit else None


def _having_some(case: Case, category: Category) -> list[tuple[float, Filter]]:
    """“With a gold medal” is a figure above zero under "Gold"."""
    if category.text == category.values[0]:  # a bare word of the subject names a column, and no condition on it
        return []
    counts = (column for column in case.claim.figures if not column.dimension)
    fits = ((holds(case, column, category.values[0]), column) for column in counts)
    return [(_TICKED + fit, above_zero(column, category.text)) for fit, column in fits if fit > _HALF_NAMED]


def above_zero(column: Figures, asked: str) -> Filter:
    verdicts = tuple(None if figure is None else figure > 0 for figure in column.magnitudes)
    return Filter(asked, f"those with any {column.header}", verdicts, column.header)


def _column_filter(case: Case, category: Category, column: str, texts: list[str]) -> tuple[float, Filter]:
    header = header_of(column, case.request.vocabulary).wording
    values = [case.request.wording(value).words for value in category.values]
    if any(map(header.says_all, values)) and (ticks := _ticks(texts)):
        return _TICKED, Filter(category.text, column, ticks, column)
    for least in (SAME, SYNONYM):  # where a column has the very word, its synonyms are other kinds
        fits = {text: max(_fit(case, text, value, header, least) for value in values) for text in set(texts)}
        if best := max(fits.values()):
            break
    verdicts = tuple(None if is_blank(text) else fits[text] > 0 for text in texts)
    cell = max(fits, key=lambda text: (fits[text], -len(text), text))
    label = cell if best == 1 and len(values) == 1 and not _PART.search(cell) else " or ".join(category.values)
    return best, Filter(category.text, label, verdicts, column)


def filters_from_subject(case: Case) -> list[Filter]:
    """Binds the subject's words that the titles do not say, longest run first, to the values of a column."""
    claim = case.claim
    if not claim.columns:
        return []

    def is_unsaid(term: Term) -> bool:
        return term not in case.settled and not claim.titles.says(term.word)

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
    is_empty = all(term.is_light or term.word.lemma in STOP_WORDS or claim.headers.says(term.word) for term in run)
    if is_empty and not _has_ticks(case, run):
        return None
    is_property = any(term.word.lemma in word_file("judging/properties") for term in run)
    is_linked = request.plan.subject[run[0].phrase].link not in ("", "for")
    is_in_summary = any(claim.summary.says(term.word) for term in run)  # and so may be true of every pick
    has_a_name = any(not readings(term.word.lemma) for term in run)
    if claim.is_table:
        may_say_more = (
            claim.is_by_figures or request.about_one_page or is_property or (has_a_name and not is_in_summary)
        )
    else:
        may_say_more = (is_property or (has_a_name and is_linked)) and not is_in_summary
    if not may_say_more and (run[0] not in case.core or run[-1].role is Role.HEAD):
        return None
    text = " ".join(term.typed for term in run)
    is_the_kind = run[-1].role is Role.HEAD and not run[0].phrase  # cities are not companies in New York City
    names_too = request.about_one_page and not is_the_kind
    least_fit = 0 if not is_the_kind else _MOST_OF_A_CELL if is_plural(run[-1].typed) else SYNONYM
    # Among a blog's picks, only a field that is just the word sorts them into kinds.
    found = category_filter(case, Category(text, (text,)), names_too, least_fit if may_say_more else SYNONYM)
    return None if found is None or (False not in found.verdicts and request.about_one_page) else found


def _has_ticks(case: Case, run: Sequence[Term]) -> bool:
    words = [term.word for term in run]
    columns = _text_columns(case)
    return any(case.request.wording(name).says_all(words) and _ticks(texts) for name, texts in columns.items())


def _text_columns(case: Case) -> dict[str, list[str]]:
    claim, columns = case.claim, {}
    for column in claim.columns:
        texts = [item.attributes.get(column, "") for item in claim.items]
        filled = [text for text in texts if text]
        is_figures = 2 * sum(column in item.values for item in claim.items) > len(filled)
        is_prose = sum(text.count(" ") + 1 for text in filled) > _MOST_WORDS_A_CELL * len(filled)
        if len(filled) >= _FILLED_SHARE * len(texts) and not is_prose and not is_figures:
            columns[column] = texts
    return columns


def _ticks(texts: list[str]) -> tuple[bool | None, ...] | None:
    """The verdicts of a column of yes and no."""
    verdicts = tuple(True if _YES.match(text) else False if _NO.match(text) else None for text in texts)
    return verdicts if 2 * verdicts.count(None) < len(texts) else None


def _fit(case: Case, text: str, value: list[Word], header: Wording, least: float) -> float:
    """1 for a cell, or a part of one, that is just the value; less if it says more; 0 if it lacks or denies it."""
    value = [word for word in value if not header.says(word)] or value
    if not value or any(case.request.wording(text).says(word) < least for word in value):
        return 0.0
    best = 0.0
    for part in (*_PART.split(text), text):
        cell = case.request.wording(part)
        if all(cell.says(word) >= least for word in value):
            first = next((place for place, word in enumerate(cell.words) if Wording([word]).says(value[0])), 0)
            if any(word.lemma in _DENIALS for word in cell.words[max(0, first - 2) : first]):
                return 0.0
            best = max(best, min(1.0, cell.share_of(value) * len(value) / len(cell.words)))
    return best
