"""CSV and Markdown."""

import csv
import io
import re
from collections.abc import Iterable
from urllib.parse import quote

from topk.answers.answer import Answer
from topk.web.addresses import web_address
from topk.web.exports.grid import caveats, item_fields, sheet_fields, title_of

# A signed number such as -3.5% is no formula, and has to stay a number.
_FORMULA = re.compile(r"\s*(?![+-]\d[\d.,]*%?\Z)[=+\-@＝＋－＠]")
_MARKDOWN_SYNTAX = re.compile(r"[\\`*_\[\]<>|~$]|&(?=#?\w+;)")


def to_csv(answer: Answer) -> bytes:
    out = io.StringIO()
    columns = [[field.header, *field.texts] for field in sheet_fields(answer)]
    csv.writer(out).writerows(map(_defused, row) for row in zip(*columns, strict=True))
    return out.getvalue().encode("utf-8-sig")  # without the mark, Excel reads the system's old code page


def to_markdown(answer: Answer) -> bytes:
    lines = [f"# {_escaped(title_of(answer))}", ""]
    if winner := answer.winner:
        fields = item_fields(answer)
        lines += [
            _table_row(_escaped(field.header) for field in fields),
            _table_row("---:" if field.values and all(field.values) else "---" for field in fields),
        ]
        for row, item in enumerate(answer.items):
            rank, _name, *others = (_escaped(field.texts[row]) for field in fields)
            lines.append(_table_row([rank, _link(item.name, item.url), *others]))
        credit = [_link(winner.page.title or "an untitled page", winner.page.url)]
        credit += [f"as of {winner.page.date}"] if winner.page.date else []
        lines += ["", "Source: " + "; ".join([*credit, *map(_escaped, caveats(answer))])]
    else:
        lines.append(f"No result. {_escaped(answer.reason or '')}".strip())
    return "\n".join([*lines, ""]).encode()


def _defused(text: str) -> str:
    return f"'{text}" if _FORMULA.match(text) else text


def _escaped(text: str) -> str:
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", " ".join(text.split()))


def _link(text: str, url: str | None) -> str:
    target = quote(web_address(url), safe="%/:?#@!$&'*+,;=")
    return f"[{_escaped(text)}]({target})" if target else _escaped(text)


def _table_row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
