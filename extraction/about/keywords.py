"""The commonest words of a page, which say what it is about beyond its title."""

from collections import Counter

from extraction.markup import Outline
from extraction.titles import phrases

KEPT = 250
# Splitting bytes is several times faster than matching words. Letters beyond ASCII pass through unchanged.
LETTERS_ONLY = bytes(byte if byte > 127 or chr(byte).isalpha() else ord(" ") for byte in range(256))
TYPOGRAPHIC_MARKS = "’‘“”–—…"


def common_words(outline: Outline) -> dict[str, int]:
    text = " ".join([line.text for line in outline.lines]).lower()
    for mark in TYPOGRAPHIC_MARKS:
        text = text.replace(mark, " ")
    counts = Counter(text.encode().translate(LETTERS_ONLY).split())
    found: dict[str, int] = {}
    for spelling, count in counts.most_common():
        word = spelling.decode()
        if len(word) > 1 and word.isalpha() and word not in phrases.FUNCTION_WORDS:
            found[word] = count
            if len(found) == KEPT:
                break
    return found
