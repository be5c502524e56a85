"""Columns that a page does not have but that follow from those it has."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from extraction.language import words as word_file
from extraction.titles.words import is_plural, lemmas, singular, split_words
from extraction.values import Kind, Quantity, is_blank
from topk.judging.case import Case
from topk.judging.figures import Figures
from topk.judging.headers import holds

_RATIO = re.compile(r"(?:ratio of )?(?P<upper>.+?) (?:per|to) (?P<lower>.+?)(?: ratio)?")
_SEPARATOR = re.compile(r"[,;] | and | & ")
_Arithmetic = dict[str, Callable[[tuple[float, ...]], float]]
_OF_A_RECORD: _Arithmetic = {"Wins": lambda parts: parts[0], "Losses": lambda parts: parts[1]}
_OF_A_RESULT: _Arithmetic = {"Total points": sum, "Margin": lambda parts: abs(parts[0] - parts[1])}
_SECONDS_A_YEAR = 365.25 * 86_400
_WHOLE_FROM = 100  # a ratio this large needs no decimals


def computed_columns(case: Case, measures: Sequence[str]) -> Iterator[Figures]:
    """The columns that the plan may be asking for. `measures` are those of its criterion."""
    request, order = case.request, case.request.plan.order
    named = request.wording(order.measure).content
    yield from _ratios(case)
    if not order.criterion and not order.measure:
        return
    lasts = all(word.lemma in word_file("judging/durations") for word in named) if named else "duration" in measures
    if lasts and "date" not in measures:
        yield from _durations(case)
    if request.about_one_page:
        yield from _from_scores(case)
        yield from _counts_in_cells(case)


def _from_scores(case: Case) -> Iterator[Figures]:
    """The wins and losses of a record, "10–6", or the total and the margin of a result, "27–21"."""
    items = case.claim.items
    for header in case.claim.columns:
        cells = [item.values.get(header) for item in items]
        sides = [value.parts if value and value.kind is Kind.SCORE else None for value in cells]
        if 2 * sides.count(None) >= len(sides):
            continue
        is_result = not word_file("judging/results").isdisjoint(lemmas(header))
        for name, work_out in (_OF_A_RESULT if is_result else _OF_A_RECORD).items():
            values = (work_out(parts) if parts else None for parts in sides)
            yield _column(
                f"{name}, {header}", "", tuple(None if n is None else Quantity(n, magnitude=n) for n in values)
            )


def _counts_in_cells(case: Case) -> Iterator[Figures]:
    """“The most songwriters”, where a column names each row's songwriters."""
    order, items = case.request.plan.order, case.claim.items
    counted = [word for word in split_words(order.measure) if is_plural(word)][-1:]
    for header in case.claim.columns if counted else ():
        texts = [item.attributes.get(header, "") for item in items]
        counts = [None if is_blank(text) else len(_SEPARATOR.split(text)) for text in texts]
        is_figures = any(column.header == header for column in case.claim.figures)
        if singular(counted[0]) in lemmas(header) and not is_figures and len(set(counts) - {None}) > 1:
            yield _column(header, "", tuple(Quantity(n, magnitude=n) if n else None for n in counts))


def _ratios(case: Case) -> Iterator[Figures]:
    """“Revenue per employee”, unless the list has that column."""
    measure, columns = case.request.plan.order.measure, case.claim.figures
    parts = _RATIO.fullmatch(measure)
    if not parts or any(
        holds(case, column, measure) and re.search(r"\bper\b|/", column.header, re.I) for column in columns
    ):
        return
    upper, lower = (_column_for(case, parts[side]) for side in ("upper", "lower"))
    if upper and lower and upper is not lower and len(upper.currencies) <= 1 and len(lower.currencies) <= 1:
        ratios = tuple(_ratio(above, below) for above, below in zip(upper.values, lower.values, strict=True))
        yield _column(f"{measure[0].upper()}{measure[1:]}", upper.dimension, ratios)


def _durations(case: Case) -> Iterator[Figures]:
    """From a span in one cell, "1969–76", or from a column of starts and one of ends."""
    dates = [column for column in case.claim.figures if column.dimension == "date"]
    for column in dates:
        if 2 * sum(value is not None and len(value.parts) == 2 for value in column.values) > len(column.values):
            yield _duration_column(column.header, map(_years_spanned, column.values))
    starts, ends = (
        [column for column in dates if not word_file(f"judging/{name}").isdisjoint(split_words(column.header))]
        for name in ("starts", "ends")
    )
    if starts and ends and starts[0] is not ends[0]:
        pairs = zip(starts[0].magnitudes, ends[0].magnitudes, strict=True)
        years = (None if start is None or end is None or end < start else end - start for start, end in pairs)
        yield _duration_column(f"{starts[0].header} to {ends[0].header}", years)


def _years_spanned(value: Quantity | None) -> float | None:
    """0 for a single year, and None for a span that has not ended."""
    if value is None or value.kind is not Kind.SPAN:
        return None if value is None else 0
    return value.parts[1] - value.parts[0] if len(value.parts) == 2 else None


def _duration_column(source: str, years: Iterable[float | None]) -> Figures:
    values = tuple(None if each is None else Quantity(each, "years", "time", each * _SECONDS_A_YEAR) for each in years)
    return _column(f"Duration, {source}", "time", values)


def _column(name: str, dimension: str, values: tuple[Quantity | None, ...]) -> Figures:
    texts = tuple(f"{written_number(value.value)} {value.unit}".strip() if value else "" for value in values)
    return Figures(f"{name} (computed)", dimension, values, computed=texts)


def _column_for(case: Case, measure: str) -> Figures | None:
    measure = "population" if measure == "capita" else measure
    fitting = [
        (fit, column.year or 0, column) for column in case.claim.figures if (fit := holds(case, column, measure))
    ]
    return max(fitting, key=lambda entry: entry[:2])[2] if fitting else None


def _ratio(above: Quantity | None, below: Quantity | None) -> Quantity | None:
    if not above or not below or not below.magnitude:
        return None
    unit = f"{above.unit}/{below.unit}".strip() if below.unit else above.unit
    return Quantity(above.value / below.value, unit, above.dimension, above.magnitude / below.magnitude)


def written_number(value: float) -> str:
    """“2,717” or “0.417”."""
    return f"{value:,.0f}" if abs(value) >= _WHOLE_FROM else f"{value:.3g}"
