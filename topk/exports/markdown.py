"""Markdown, in which a page's text stays text."""

import re
from collections.abc import Iterable
from itertools import zip_longest
from urllib.parse import quote

from topk.public.table import Table

_SYNTAX = re.compile(r"[\\`*_\[\]<>|~$]|&(?=#?\w+;)")


def to_markdown(table: Table) -> bytes:
    """Returns a heading, the direct answer, the table with linked names, then its title, sources and notes."""
    paragraphs = [
        f"# {_escaped(table.title)}",
        table.direct and f"Answer: {_escaped(table.direct)}",
        f"No result. {_escaped(table.refusal)}" if table.refusal else _grid(table),
        table.list_title and f"List: {_escaped(table.list_title)}",
        *(f"{_escaped(credit.label)}: {_link(credit.title, credit.url)}{credit.dated}" for credit in table.credits),
        *(f"Note: {_escaped(note)}" for note in table.notes),
    ]
    return ("\n\n".join(filter(None, paragraphs)) + "\n").encode()


def _grid(table: Table) -> str:
    columns = (
        [
            _escaped(field.header),
            "---:" if field.is_number else "---",
            *(_link(text, url) for text, url in zip_longest(field.texts, field.links, fillvalue="")),
        ]
        for field in table.fields
    )
    return "\n".join(map(_row, zip(*columns, strict=True)))


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def _escaped(text: str) -> str:
    return _SYNTAX.sub(r"\\\g<0>", " ".join(text.split()))


def _link(text: str, url: str) -> str:
    target = quote(url, safe="%/:?#@!$&'*+,;=")
    return f"[{_escaped(text)}]({target})" if target else _escaped(text)
