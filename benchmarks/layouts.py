"""How extraction's time and memory grow with a list, in every layout: python -m benchmarks.layouts (Linux)"""

import multiprocessing
import resource
import time
from concurrent.futures import ProcessPoolExecutor

from benchmarks.replay import conclude
from extraction import extract

WARM_UP, FEW, MANY = 20, 2_000, 20_000  # items
MOST_GROWTH = 20  # for ten times the items: 10 is linear, 100 is quadratic
MOST_MEGABYTES = 500
SPARE_MEGABYTES = 5  # a warm process has about this much free heap, which hides a small page's cost
PROSE = "<p>It is deep and cold.</p>"
HEADER = "<tr><th>Rank</th><th>Lake</th><th>Depth</th></tr>"
# What stands around the items, and one item.
LAYOUTS = {
    "br lines": ("<p>{}</p>", "{n}. {name}<br>"),
    "bold br lines": ("<p>{}</p>", "<b>{name}</b>: {depth} m<sup>*</sup><br>"),
    "preformatted": ("<pre>{}</pre>", "{n}. {name}\n"),
    "ordered list": ("<ol>{}</ol>", "<li>{name}</li>"),
    "links": ("<ul>{}</ul>", '<li><a href="/{n}" title="{name}">{name:.9}…</a></li>'),
    "paragraphs": ("{}", "<p>{n}. {name}</p>"),
    "leads": ("{}", "<p><b>{name}.</b> It is deep and cold.</p>"),
    "definitions": ("<dl>{}</dl>", "<dt>{name}</dt><dd>It is deep and cold.</dd>"),
    "headings": ("{}", f"<h2>{{n}}. {{name}}</h2>{PROSE}"),
    "cards": (
        "<div>{}</div>",
        '<div class="card"><img src="/{n}.jpg"><h3>{name}</h3><p>${depth}<sup>99</sup></p></div>',
    ),
    "badges": ("<div>{}</div>", "<div><div>#{n}</div><h3>{name}</h3></div>"),
    "div rows": ("<div>{}</div>", "<div><span>{n}</span> <span>{name}</span> <span>{depth} m</span></div>"),
    "table": (f"<table>{HEADER}{{}}</table>", "<tr><td>{n}</td><td>{name}</td><td>{depth} m</td></tr>"),
    "two rows an item": (
        "<table>{}</table>",
        "<tr><td>{n}.</td><td>{name}</td></tr><tr><td></td><td>{depth} votes</td></tr>",
    ),
    "json-ld": (
        '<script type="application/ld+json">{{"@type": "ItemList", "itemListElement": [{} null]}}</script>',
        '{{"@type": "ListItem", "position": {n}, "name": "{name}"}},',
    ),
}


def page(layout: str, size: int) -> bytes:
    frame, item = LAYOUTS[layout]
    names = ("".join("bcdfghklmn"[int(digit)] + "a" for digit in str(n)).title() + " Lake" for n in range(size))
    items = "".join(item.format(n=n, name=name, depth=size - n) for n, name in enumerate(names, start=1))
    title = "List of the deepest lakes"
    return f"<meta charset=utf-8><title>{title}</title><h1>{title}</h1>{frame.format(items)}".encode()


def costs(layout: str) -> list[tuple[float, float, int]]:
    """For few items and for many: CPU seconds, megabytes above a warm process, and the size of the longest list."""
    extract(page(layout, WARM_UP))
    warm, measured = peak_megabytes(), []
    for body in (page(layout, FEW), page(layout, MANY)):
        start = time.process_time()
        size = max((len(each.items) for each in extract(body).lists), default=0)
        measured.append((time.process_time() - start, peak_megabytes() - warm, size))
    return measured


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def main() -> None:
    findings = {}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as fresh_processes:
        for layout, (few, many) in zip(LAYOUTS, fresh_processes.map(costs, LAYOUTS), strict=True):
            seconds, megabytes, size = many
            slower, larger = seconds / few[0], megabytes / (few[1] + SPARE_MEGABYTES)
            line = f"{layout:17}{size:6} items {seconds:5.1f} s (×{slower:.1f}) {megabytes:4.0f} MB (×{larger:.1f})"
            findings[line] = size == MANY and max(slower, larger) <= MOST_GROWTH and megabytes <= MOST_MEGABYTES
    conclude(findings)


if __name__ == "__main__":
    main()
