"""The words around a figure that make it a bound or an estimate: "about", "<", "+", "(est.)"."""

from functools import cache

from extraction.language import table
from extraction.values.lexicon import Lexicon, spellings_in
from extraction.values.quantity import Kind


@cache
def _hedges(side: str) -> Lexicon[Kind]:
    return Lexicon((word, Kind(row["kind"])) for row in table("values/hedges") for word in spellings_in(row[side]))


def without_hedge(text: str) -> tuple[Kind | None, str]:
    """The kind that the text's opening words give it, and the text after them: "over 60" is (AT_LEAST, "60")."""
    kind = None
    while not text[:1].isdecimal() and (found := _hedges("before").starting(text)):
        if text[0].isalpha() and not found[1].startswith((" ", ".", ":")):
            break  # C4, C$40, Under-21
        kind, text = kind or found[0], found[1].removeprefix(".").lstrip(": ")
    return kind, text


def hedge_after(rest: str) -> Kind | None:
    """The kind that the text after a figure gives it."""
    found = _hedges("after").starting(rest.lstrip(" ("))
    is_sum = found and found[1].lstrip(" $€£")[:1].isdecimal()
    return found[0] if found and not is_sum else None
