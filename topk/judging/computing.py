"""Columns that a page does not have but that follow from those it has."""

import re
from collections.abc import Iterator

from extraction.values import Quantity
from topk.judging.case import Case
from topk.judging.figures import Figures
from topk.judging.headers import holds

_RATIO = re.compile(r"(?:ratio of )?(?P<upper>.+?) (?:per|to) (?P<lower>.+?)(?: ratio)?")
_WHOLE_FROM = 100  # a ratio this large needs no decimals


def computed_columns(case: Case) -> Iterator[Figures]:
    """The ratio of two columns, if the plan asks for one that the list lacks: "revenue per employee"."""
    measure, columns = case.request.plan.order.measure, case.claim.figures
    parts = _RATIO.fullmatch(measure)
    if not parts or any(holds(case, column, measure) and "per" in column.header.casefold() for column in columns):
        return
    upper, lower = (_column_for(case, parts[side]) for side in ("upper", "lower"))
    if upper and lower and upper is not lower and len(upper.currencies) <= 1 and len(lower.currencies) <= 1:
        ratios = [_ratio(above, below) for above, below in zip(upper.values, lower.values, strict=True)]
        texts = tuple(_written(ratio) for ratio in ratios)
        yield Figures(f"{measure[0].upper()}{measure[1:]} (computed)", upper.dimension, tuple(ratios), computed=texts)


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


def _written(ratio: Quantity | None) -> str:
    if ratio is None:
        return ""
    return f"{written_number(ratio.value)} {ratio.unit}".strip()


def written_number(value: float) -> str:
    """“2,717” or “0.417”."""
    return f"{value:,.0f}" if abs(value) >= _WHOLE_FROM else f"{value:.3g}"
