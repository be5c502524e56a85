"""How extraction's time and memory grow with a list, in every layout: python -m benchmarks.layouts (Linux)"""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

from benchmarks.extraction import cpu_seconds, peak_megabytes
from benchmarks.replay import conclude
from extraction import extract

FEW, MANY = 2_000, 20_000  # items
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


def cost(body: bytes) -> tuple[float, float, int]:
    """CPU seconds, megabytes, and the items of the longest list, which show that the work was done."""
    megabytes = peak_megabytes(body)
    sizes: list[int] = []
    seconds = cpu_seconds(lambda body: sizes.extend(len(each.items) for each in extract(body).lists), body)
    return seconds, megabytes, max(sizes, default=0)


def main() -> None:
    findings = {}
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1) as fresh_processes:
        for layout in LAYOUTS:
            few, many = fresh_processes.map(cost, (page(layout, FEW), page(layout, MANY)))
            time, memory = many[0] / few[0], many[1] / (few[1] + SPARE_MEGABYTES)
            line = f"{layout:17}{many[2]:6} items {many[0]:5.1f} s (×{time:.1f}) {many[1]:4.0f} MB (×{memory:.1f})"
            findings[line] = many[2] >= MANY / 2 and max(time, memory) <= MOST_GROWTH and many[1] <= MOST_MEGABYTES
    conclude(findings)


if __name__ == "__main__":
    main()
