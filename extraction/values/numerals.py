"""Numbers in words, and digits as different countries group them: 1,284.5 · 1.284,5 · 1 284 · 1'284 · 12,84,000."""

import re
from collections.abc import Iterable

from text_to_num import text2num

NUMERAL = r"(?:\d{1,3}(?:[ '’]\d{3})+(?!\d)(?:[.,]\d+)?|\d+(?:[.,]\d+)*|\.\d+)"

_PUNCTUATED = re.compile(r"\d+(?:[.,]\d+)+")
_WITH_POINT = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})?(?:\.\d+)?")
_WITH_COMMA = re.compile(r"(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)(?:,\d+)?")
_DOTTED_THOUSANDS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_GAPS = re.compile(r"[ '’]")
_ARTICLE = re.compile(r"^a (?=hundred|thousand|[mb]illion)")
_MAX_LENGTH = 40


def read_number(text: str) -> float | None:
    """The number that the whole text is, in digits or in English words: "1,200", "twenty-five", "a hundred"."""
    if re.fullmatch(NUMERAL, text):
        return read_numeral(text)
    try:
        return float(text2num(_ARTICLE.sub("one ", text.lower()), "en"))
    except ValueError:
        return None


def read_numeral(numeral: str, decimal_comma: bool = False) -> float | None:
    """`decimal_comma` settles only what can be read both ways, such as 1,284 or 1.284."""
    if len(numeral) > _MAX_LENGTH:
        return None
    if numeral.isdecimal():
        return float(numeral)
    numeral = _GAPS.sub("", numeral)
    with_point = _WITH_POINT.fullmatch(numeral)
    if (decimal_comma or not with_point) and _WITH_COMMA.fullmatch(numeral):
        return float(numeral.replace(".", "").replace(",", "."))
    return float(numeral.replace(",", "")) if with_point else None


def uses_decimal_comma(texts: Iterable[str]) -> bool | None:
    """What most numerals that can be read only one way say, or None if there are none."""
    numerals = _PUNCTUATED.findall("\n".join(texts))
    votes = sum(bool(_WITH_COMMA.fullmatch(each)) - bool(_WITH_POINT.fullmatch(each)) for each in numerals)
    return votes > 0 if votes else None


def has_dotted_thousands(texts: Iterable[str]) -> bool:
    """True for 1.284, 1.107, 962, 915: whole hundreds would not stand among values of three decimals."""
    numerals = [text for text in texts if text[:1].isdecimal()]
    whole = [text for text in numerals if not _DOTTED_THOUSANDS.fullmatch(text)]
    return all(text.isdecimal() and len(text) <= 3 for text in whole) and any(len(text) == 3 for text in whole)
