"""An answer as the HTML that a notebook draws."""

from collections.abc import Iterable
from html import escape

from topk.public.shapes import Answer
from topk.public.table import Field, Table, shortened

MAX_ROWS = 100


def to_html(answer: Answer) -> str:
    table = Table.of(answer)
    parts = [f"<p><strong>{escape(table.direct or table.title)}</strong></p>"]
    parts += [f"<p><em>{escape(note)}</em></p>" for note in table.notes]
    if table.refusal:
        parts.append(f"<p>No result. {escape(table.refusal)}</p>")
    else:
        head = _row(_cell("th", field, escape(field.header)) for field in table.fields)
        body = "".join(_body_row(table, row) for row in range(min(table.size, MAX_ROWS)))
        caption = f"<caption>{escape(table.list_title)}</caption>"
        parts.append(f"<table>{caption}<thead>{head}</thead><tbody>{body}</tbody></table>")
    if table.size > MAX_ROWS:
        parts.append(f"<p>The first {MAX_ROWS} of {table.size:,} rows.</p>")
    parts += [f"<p>{escape(each.label)}: {_link(each.title, each.url)}{each.dated}</p>" for each in table.credits]
    # Without these classes, Jupyter typesets whatever stands between two prices as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def _body_row(table: Table, row: int) -> str:
    return _row(
        _cell("td", field, _link(shortened(field.texts[row]), field.links[row] if field.links else ""))
        for field in table.fields
    )


def _row(cells: Iterable[str]) -> str:
    return f"<tr>{''.join(cells)}</tr>"


def _cell(tag: str, field: Field, html: str) -> str:
    return f'<{tag} style="padding: 0.2em 0.6em; text-align: {"right" if field.is_number else "left"}">{html}</{tag}>'


def _link(text: str, url: str) -> str:
    return f'<a href="{escape(url)}" rel="nofollow noreferrer">{escape(text)}</a>' if url else escape(text)
