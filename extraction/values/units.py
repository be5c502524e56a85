"""Units, currencies, scale words and billing periods, from the tables in `language/en/values/`."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache

from extraction.language import table
from extraction.values import cldr
from extraction.values.lexicon import Lexicon, spellings_in


class System(StrEnum):
    METRIC = "metric"
    IMPERIAL = "imperial"


@dataclass(frozen=True, slots=True)
class Unit:
    symbol: str
    dimension: str  # no exchange rates are known, so each currency is a dimension of its own
    factor: float = 1.0  # to the dimension's base unit
    system: System | None = None
    zero: float = 0.0  # its reading where the base unit reads 0: 32 for °F
    counterpart: str = ""  # the symbol of the like unit in the other system
    is_currency: bool = False


BARE = Unit("", "")
MEASURES = {
    row["symbol"]: Unit(
        row["symbol"],
        row["dimension"],
        float(row["factor"]),
        System(row["system"]) if row["system"] else None,
        float(row["zero"] or 0),
        row["counterpart"],
    )
    for row in table("values/units")
}
_SIGNS = {row["code"]: spellings_in(row["spellings"]) for row in table("values/currencies")}
_MONTHS = {row["period"]: float(row["months"]) for row in table("values/periods")}


@cache
def units() -> Lexicon[Unit]:
    """Measures and currencies."""
    currencies = {code: Unit(code, code, is_currency=True) for code in _SIGNS}
    spellings = [
        (spelling, MEASURES[row["symbol"]])
        for row in table("values/units")
        for spelling in (row["symbol"], *spellings_in(row["spellings"]))
    ]
    spellings += [(name, currencies[code]) for code in _SIGNS for name in (*_SIGNS[code], *cldr.currency_names(code))]
    return Lexicon(spellings, currencies.items())


@cache
def scales() -> Lexicon[float]:
    own = [(word, float(row["factor"])) for row in table("values/scales") for word in spellings_in(row["spellings"])]
    return Lexicon([*own, *cldr.scale_words()])


@cache
def periods(form: str) -> Lexicon[str]:
    """Billing periods by their "nouns" (month) or their "adverbs" (monthly)."""
    return Lexicon((word, row["period"]) for row in table("values/periods") for word in spellings_in(row[form]))


def months_in(period: str) -> float:
    """Returns the months in a billing period: 12 for "year", and 1 for no period."""
    return _MONTHS.get(period, 1.0)


def unit_named(name: str) -> Unit | None:
    """The measure or currency with this name, symbol or sign: "square miles", "ft", "€"."""
    return units().get(" ".join(name.split()))


def is_unit_word(word: str) -> bool:
    """Whether the word is a measure, a currency or a scale such as "million"."""
    return bool(unit_named(word) or scales().get(word))


def shares_sign(currency: Unit, sign: str) -> bool:
    """Whether the currency is also written with this sign, as CAD is with $."""
    return sign in _SIGNS.get(currency.symbol, ())
