"""Entries that the page itself labels as paid for."""

import re

from extraction.items.extents import Extent
from extraction.language import pattern
from extraction.markup import Line

_LABEL = rf"{pattern('items/sponsored')}(?: by [^()\[\]]+)?"
_ALONE = re.compile(rf"\W*{_LABEL}\W*", re.I)
_BESIDE_A_NAME = re.compile(rf"[(\[]{_LABEL}[)\]]|^{_LABEL} ?[:|·–—]| [-|·–—] {_LABEL}$", re.I)
_LONGEST_LINE = 200  # characters; a longer one is prose


def says_sponsored(text: str) -> bool:
    """Whether a name or a cell carries the label: "Sponsored" and "Acme (Ad)" do, "Ad Astra" does not."""
    return len(text) <= _LONGEST_LINE and bool(_ALONE.fullmatch(text) or _BESIDE_A_NAME.search(text))


def is_sponsored(head: Line, extent: Extent) -> bool:
    """Whether the label is on an entry's own line or next to it. Further away it marks an advertisement's slot."""
    beside = [line.text for line in extent.lines if abs(line.index - head.index) == 1]
    badges = [piece.text.strip() for piece in head.pieces[1:]]
    return says_sponsored(head.label) or any(says_sponsored(text) for text in (*beside, *badges))
