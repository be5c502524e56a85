"""The geometry of the chart of ranks over time: a column for each snapshot, a lane for each rank."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from topk.watching.history import History
from topk.watching.matching import earlier_places
from topk.watching.ranking import Ranking

CHART_ROWS = 10
CHART_COLUMNS = 30  # more would be a blur on a phone
DATES = 5
LANE_PIXELS = 32


@dataclass(slots=True)
class Line:
    """One thing through the columns. Its path is in per cent of the width, and in pixels down."""

    name: str
    ranks: dict[int, int] = field(default_factory=dict)  # column -> rank, where it is among the rows drawn
    series: int = 0  # from 1, for the rows of the last column; 0 is drawn grey
    path: str = ""
    dots: str = ""


@dataclass(frozen=True, slots=True)
class Lane:
    rank: int
    lines: list[Line]  # those that end in it; several if they tie


@dataclass(frozen=True, slots=True)
class Tick:
    x: float
    text: str


@dataclass(frozen=True, slots=True)
class Chart:
    lines: list[Line]  # the grey ones first, so that they lie behind
    lanes: list[Lane]  # a further one, below them, is for "out"
    left: list[Line]  # at the last step
    dates: list[Tick]
    source_changes: list[float]
    columns: int
    rows: int  # 0 unless the rankings have more rows than are drawn

    @property
    def height(self) -> int:
        return (len(self.lanes) + 1) * LANE_PIXELS


def chart_of(history: History) -> Chart | None:
    """The whole history, thinned evenly if it is long. None with a single snapshot."""
    if history.length < 2:
        return None
    rankings = [history.ranking(index + 1) for index in _spread(history.length, CHART_COLUMNS)]
    xs = [round(100 * column / (len(rankings) - 1), 2) for column in range(len(rankings))]
    breaks = {column for column, (a, b) in enumerate(pairwise(rankings), 1) if a.url != b.url}
    lines, last = _lines(rankings), len(rankings) - 1
    ranks = sorted({rank for line in lines for rank in line.ranks.values()})
    for line in lines:
        _draw(line, xs, ranks, breaks)
    return Chart(
        lines=sorted(lines, key=lambda line: bool(line.series)),
        lanes=[Lane(rank, [line for line in lines if line.ranks.get(last) == rank]) for rank in ranks],
        left=[line for line in lines if max(line.ranks) == last - 1 and last not in breaks],
        dates=list(_dates(rankings, xs)),
        source_changes=[(xs[column - 1] + xs[column]) / 2 for column in sorted(breaks)],
        columns=len(rankings),
        rows=CHART_ROWS if any(len(ranking.items) > CHART_ROWS for ranking in rankings) else 0,
    )


def _spread(length: int, most: int) -> list[int]:
    """Indices at even steps, with the first and the last: 9 and 3 give [0, 4, 8]."""
    return sorted({round(step * (length - 1) / (most - 1)) for step in range(most)})


def _lines(rankings: list[Ranking]) -> list[Line]:
    by_name: dict[str, Line] = {}  # so that a thing which leaves and returns keeps its line
    lines: list[Line] = []
    previous: list[Line] = []
    for column, ranking in enumerate(rankings):
        items = ranking.items[:CHART_ROWS]
        places = earlier_places(rankings[column - 1].items[:CHART_ROWS], items) if column else {}
        current = []
        for row, item in enumerate(items):
            line = previous[places[row]] if row in places else by_name.get(item.name)
            if not line or (row not in places and line.ranks.keys() & {column - 1, column}):
                lines.append(line := Line(item.name))
            line.name, line.ranks[column], by_name[item.name] = item.name, item.rank, line
            current.append(line)
        previous = current
    for series, line in enumerate(previous, 1):
        line.series = series
    return lines


def _draw(line: Line, xs: list[float], ranks: list[int], breaks: set[int]) -> None:
    lanes = [ranks.index(line.ranks[column]) if column in line.ranks else len(ranks) for column in range(len(xs))]
    ys = [lane * LANE_PIXELS + LANE_PIXELS // 2 for lane in lanes]
    line.dots = "".join(f"M{xs[column]} {ys[column]}h0" for column in line.ranks)
    for column in range(1, len(xs)):
        # A new source is no movement, so no line crosses to it.
        if column not in breaks and line.ranks.keys() & {column - 1, column}:
            (x0, x1), (y0, y1) = xs[column - 1 : column + 1], ys[column - 1 : column + 1]
            middle = round((x0 + x1) / 2, 2)
            line.path += f"M{x0} {y0}C{middle} {y0} {middle} {y1} {x1} {y1}"


def _dates(rankings: list[Ranking], xs: list[float]) -> Iterator[Tick]:
    columns = _spread(len(rankings), DATES)
    moments = [rankings[column].taken_at for column in columns]
    days_differ = len({moment.date() for moment in moments}) == len(moments)
    for column, moment in zip(columns, moments, strict=True):
        yield Tick(xs[column], f"{moment.day} {moment:%b %Y}" if days_differ else f"{moment.day} {moment:%b %H:%M}")
