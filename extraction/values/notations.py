"""Columns whose digits are not amounts: codes such as 02134, scores such as 27–21, and heights such as 6-2."""

import re
from collections.abc import Sequence

from extraction.language import words
from extraction.values.headers import has_word, header_words
from extraction.values.quantity import Kind, Quantity, measured
from extraction.values.units import MEASURES, Unit

_CODE = re.compile(r"\+?\d[\d -]{0,24}")
_PADDED = re.compile(r"0\d{2,}(?:[ -]\d+)*")
_SHORT = re.compile(r"\d\d?")  # codes would all be padded
_SIDE = r"(?:0|[1-9]\d{0,2})"
_SCORE = re.compile(
    rf"(?P<outcome>(?:[WLDT]|Won|Lost|Win|Loss|Draw),? )?(?P<sides>{_SIDE}(?: ?[-–−] ?{_SIDE}){{1,3}}|\d\d?:\d)"
    r"(?=$|[,;*†(]| [(\[\dA-Z]| a\.?e\.?t)"
)
_STATURE = re.compile(r"([4-7])[-–](\d|1[01])")
_DIGITS = re.compile(r"\d+")
_INCHES = 12
_CODES, _SCORES = Unit("", "code"), Unit("", "score")


def read_codes(header: str, texts: Sequence[str]) -> list[Quantity | None]:
    """All None unless the header or a leading zero shows that the digits are codes."""
    is_announced = not words("values/code_headers").isdisjoint(header_words(header)[-1:])
    is_padded = any(map(_PADDED.fullmatch, texts)) and not any(map(_SHORT.fullmatch, texts))
    if not is_announced and not is_padded:
        return [None] * len(texts)
    return [
        measured(float("".join(_DIGITS.findall(text))), _CODES, Kind.CODE) if _CODE.fullmatch(text) else None
        for text in texts
    ]


def read_statures(header: str, texts: Sequence[str]) -> list[Quantity | None]:
    """Feet and inches as team rosters write them."""
    if not has_word(header, "stature_headers"):
        return [None] * len(texts)
    matches = map(_STATURE.fullmatch, texts)
    return [measured(int(found[1]) + int(found[2]) / _INCHES, MEASURES["ft"]) if found else None for found in matches]


def read_scores(header: str, texts: Sequence[str]) -> list[Quantity | None]:
    """All None where every pair might be a range, as 2–4 players is."""
    matches = [_SCORE.match(text) for text in texts]
    scores = [tuple(map(float, _DIGITS.findall(found["sides"]))) if found else () for found in matches]
    is_no_range = any(found and found["outcome"] for found in matches) or any(
        len(sides) > 2 or sides[0] >= sides[1] for sides in scores if sides
    )
    if not is_no_range and not has_word(header, "score_headers"):
        return [None] * len(texts)
    return [measured(sides[0], _SCORES, Kind.SCORE, sides) if sides else None for sides in scores]
