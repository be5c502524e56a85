"""The ranked measure as bars: the figures for the page's own drawing, and the files in SVG and PNG."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

import font_source_sans_pro
import resvg_py
from django.template.loader import render_to_string
from django.utils.text import capfirst

from extraction.records import Item
from extraction.values import System, counterpart, unit_named
from topk.answers.answer import Answer
from topk.answers.shown_columns import POINTS_IN_TIME, column_labels, comparable_values, converted_from
from topk.answers.typed_columns import typed_column
from topk.public.options import Selection
from topk.public.table import Table

CHART_TYPES = {"svg": "image/svg+xml", "png": "image/png"}
MAX_BARS = 50
_FEWEST_BARS = 2
_PNG_ZOOM = 2  # sharp on a dense screen and in print
_FONTS = [font_source_sans_pro.font_files_ttf[name] for name in ("SourceSansPro", "SourceSansProSemibold")]

# The file's layout, in pixels. SVG neither wraps nor measures text, so lengths of text are in characters.
_WIDTH, _MARGIN, _ROW, _GAP = 900, 32, 32, 12
_CHARACTER = 8  # the mean width of one in a row's label
_NAME_LENGTH, _FIGURE_LENGTH = 38, 24
_STYLES = {"title": (58, 32), "measure": (95, 24), "note": (125, 19)}  # characters on a line, and its height


@dataclass(frozen=True, slots=True)
class Bar:
    rank: int
    name: str
    figure: str  # the cell's text
    start: float  # per cent of the axis, which always takes in zero
    length: float
    is_marked: bool


@dataclass(frozen=True, slots=True)
class Chart:
    measure: str  # with its unit: "Height (m)"
    derivation: str
    bars: list[Bar]
    rows_left_out: int

    @property
    def has_marks(self) -> bool:
        return any(bar.is_marked for bar in self.bars)


def chart_of(answer: Answer, selection: Selection) -> Chart | None:
    """Returns None unless the rows are ranked by an amount. The figures are in the units asked for, if any."""
    shown, items = answer.winner, answer.items[:MAX_BARS]
    labels = column_labels(items, shown.measure) if shown else []
    if not shown or shown.measure not in labels:
        return None
    column = _column_in(selection.units or (answer.plan.units if answer.plan else ""), items, labels)
    values = comparable_values(items, column)
    sizes = [value.magnitude for value in values if value and value.dimension not in POINTS_IN_TIME]
    if len(sizes) < _FEWEST_BARS or not any(sizes):
        return None
    least, most = min(0, *sizes), max(0, *sizes)
    bars = []
    for item, value in zip(items, values, strict=True):
        size = value.magnitude if value else 0
        start, length = (round(100 * each / (most - least), 2) for each in (min(size, 0) - least, abs(size)))
        figure = item.attributes.get(column, "")
        bars.append(Bar(item.rank, item.name, figure, start, length, (item.rank, item.name) in answer.fact_rows))
    measure = _heading(column, items)
    return Chart(measure, shown.derivation, bars, len(answer.items) - len(items))


def _column_in(units: str, items: Sequence[Item], labels: list[str]) -> str:
    """Returns the measure, which is the first label, or the column that restates it in these units."""
    twins = [label for label in labels if units and converted_from(items, label, labels) == labels[0]]
    for label in [labels[0], *twins] if twins else ():
        own = unit_named(next(item.values[label].unit for item in items if label in item.values))
        if own and own == (counterpart(own, System(units)) if units in list(System) else unit_named(units)):
            return label
    return labels[0]


def _heading(column: str, items: Sequence[Item]) -> str:
    typed = typed_column(column, items)
    return column if typed.unit in column.split() else typed.heading  # "Height in ft" has its unit already


def chart_file(chart: Chart, table: Table, format: str) -> bytes:
    """Returns the chart with its title, source, date and warnings, so that it can stand alone."""
    svg = _svg(chart, table)
    if format == "svg":
        return svg.encode()
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, zoom=_PNG_ZOOM, font_files=_FONTS))


def _svg(chart: Chart, table: Table) -> str:
    names = [_cut(bar.name, _NAME_LENGTH) for bar in chart.bars]
    figures = [_cut(bar.figure, _FIGURE_LENGTH) for bar in chart.bars]
    indent = _MARGIN + _CHARACTER * max(len(str(bar.rank)) for bar in chart.bars) + _GAP
    left = indent + _CHARACTER * max(map(len, names)) + _GAP
    per_cent = (_WIDTH - _MARGIN - left - _GAP - _CHARACTER * max(map(len, figures))) / 100
    title = table.direct or table.title
    subtitle = " · ".join(filter(None, (chart.measure, chart.derivation)))
    above, top = _lines([("title", capfirst(title)), ("measure", subtitle)], _MARGIN - _GAP)
    rows = [
        {"bar": bar, "name": name, "figure": figure, "y": top + 2 * _GAP + _ROW * place}
        | {"x": left + bar.start * per_cent, "width": bar.length * per_cent}
        | {"end": left + (bar.start + bar.length) * per_cent}
        for place, (bar, name, figure) in enumerate(zip(chart.bars, names, figures, strict=True))
    ]
    notes = [f"{credit.label}: {credit}{'' if credit.as_of else ' (undated)'}" for credit in table.credits]
    notes += [note for note in table.notes if note != chart.derivation]
    notes += [f"The first {len(rows)} of {len(rows) + chart.rows_left_out:,} rows."] if chart.rows_left_out else []
    notes += [f"Drawn by topk from the answer of {table.answered_at:%Y-%m-%d}."]
    below, bottom = _lines([("note", note) for note in notes], top + 2 * _GAP + _ROW * len(rows))
    context = {"title": title, "lines": above + below, "rows": rows, "has_marks": chart.has_marks, "indent": indent}
    svg = render_to_string("web/chart.svg", context | {"width": _WIDTH, "height": bottom + _MARGIN, "margin": _MARGIN})
    return "".join(filter(str.isprintable, " ".join(svg.split())))  # XML has no way to write a control character


def _lines(paragraphs: list[tuple[str, str]], y: int) -> tuple[list[tuple[str, str, int]], int]:
    """Returns (style, text, baseline) for each line, and the last baseline."""
    lines = []
    for style, text in paragraphs:
        length, height = _STYLES[style]
        for line in textwrap.wrap(text, length):
            y += height
            lines.append((style, line, y))
    return lines, y


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1].rstrip()}…"
