"""What a column's header says about the figures below it."""

import re
from collections.abc import Iterator

from extraction.language import words
from extraction.values.units import BARE, Unit, periods, scales, units

_WORD = re.compile(r"[^\W\d_]+")
_START = re.compile(r"(?<![^\W\d_])[^\W\d_]|[^\w\s]")  # of a word or a sign
_THOUSANDS = re.compile(r"(?<![\d,.])(?<!per )(?:['’]|x ?1,?|× ?1,?|1,?(?=000['’]?s))?000(?:['’]?s)?(?![\d,])")
_DIVISOR = ("per ", "/")
_LONGEST = 200  # characters that are read


def header_words(header: str) -> list[str]:
    return _WORD.findall(header[:_LONGEST].lower())


def has_word(header: str, word_file: str) -> bool:
    """Whether the header has a word of this file in `language/en/values/`."""
    return not words(f"values/{word_file}").isdisjoint(header_words(header))


def header_unit(header: str) -> tuple[Unit, float]:
    """The unit and scale that "Height ft (m)" or "Revenue (US$ billion)" gives to bare numbers below it."""
    header = header[:_LONGEST]
    currency = next((unit for unit, _, _ in _units_in(header) if unit.is_currency), None)
    scale, header = _without_scale(header, letters_count=bool(currency) or has_word(header, "counted_headers"))
    if currency or header == "M":  # matches, or men
        return currency or BARE, scale
    meant = [(unit, start) for unit, start, end in _units_in(header) if _is_meant(unit, header, start, end)]
    # In "0–60 mph (s)" the first unit belongs to the name.
    own = [unit for unit, start in meant if not header[:start].rstrip()[-1:].isdigit()]
    return next(iter(own or [unit for unit, _ in meant]), BARE), scale


def header_period(header: str) -> str:
    """The billing period of "Monthly price" or "Price per year", or ""."""
    for before, rest in _starts(header[:_LONGEST]):
        if found := periods("nouns" if before.lower().rstrip().endswith(("per", "/")) else "adverbs").starting(rest):
            return found[0]
    return ""


def _starts(header: str) -> Iterator[tuple[str, str]]:
    return ((header[: found.start()], header[found.start() :]) for found in _START.finditer(header))


def _without_scale(header: str, letters_count: bool) -> tuple[float, str]:
    """Returns the header's scale, and the header without it.

    A scale of one or two letters, as in "Fee (£m)", counts only where it cannot be a unit.
    """
    for before, rest in _starts(header):
        if found := scales().starting(rest):
            scale, after = found
            word = rest.removesuffix(after).lower()
            if (letters_count or len(word) > 2 or word.endswith("n")) and not before.lower().endswith(_DIVISOR):
                return scale, before + after
    return 1e3 if _THOUSANDS.search(header) else 1.0, header


def _units_in(header: str) -> Iterator[tuple[Unit, int, int]]:
    end = 0
    for before, rest in _starts(header):
        if len(before) >= end and (found := units().starting(rest)):
            end = len(header) - len(found[1])
            yield found[0], len(before), end


def _is_meant(unit: Unit, header: str, start: int, end: int) -> bool:
    """Whether a unit's spelling means the column's unit. Neither part of "ft/min" does."""
    spelling, before, after = header[start:end].lower(), header[:start], header[end:]
    if spelling in words("values/bracketed_units"):
        return before.endswith("(") and after.startswith(")")
    divisor = units().starting(after[1:]) if after.startswith("/") else None
    is_rate = before.endswith(_DIVISOR) or (divisor and divisor[0].dimension != unit.dimension)
    return spelling not in words("values/header_labels") and not is_rate and not after.startswith(("²", "³"))
