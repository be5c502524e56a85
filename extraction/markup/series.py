"""Numerals that only a whole series tells from the words of a name: "IV. Kyoto", but not "V. S. Naipaul"."""

import re
import unicodedata
from collections import defaultdict

from extraction.markup.numbering import VALUES, counts_through
from extraction.markup.outline import Outline

ROMAN = {
    tens + units: 10 * ten + unit
    for ten, tens in enumerate(("", "x", "xx"))
    for unit, units in enumerate(("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"))
}
LEADING = re.compile(
    rf"([IVX]{{1,6}}(?=[.):])|(?ai:{'|'.join(VALUES)})(?=[.:]|\s[-–—])|[①-⑳❶-❿➀-➓]|[０-９]{{1,3}})[\s.．:)–—-]*(?=\S)"
)
TRAILING = re.compile(r"\((?:#|[Nn]o\. ?)(\d{1,3})\)$")
FEWEST_IN_SERIES = 3


def number_from_series(outline: Outline) -> None:
    series = defaultdict(list)
    for line in outline.lines:
        if line.number is None and (numbered := _split(line.text)):
            series[line.block.path].append((line, *numbered))
    for members in series.values():
        if len(members) >= FEWEST_IN_SERIES and counts_through([number for _, number, _ in members]):
            for line, number, label in members:
                line.number, line.label = number, label


def _split(text: str) -> tuple[int, str] | None:
    if found := LEADING.match(text):
        numeral = found[1].lower()
        if numeral.isascii():
            return VALUES.get(numeral) or ROMAN.get(numeral, 0), text[found.end() :]
        return int(numeral if numeral.isdecimal() else unicodedata.numeric(numeral, 0)), text[found.end() :]
    if text[-1] == ")" and (found := TRAILING.search(text, max(0, len(text) - 10))):
        return int(found[1]), text
    return None
