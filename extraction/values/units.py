"""Units, currencies and scale words, and the ones that a column's header declares."""

import re
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Unit:
    symbol: str
    dimension: str
    factor: float = 1.0  # to the dimension's base unit


BARE = Unit("", "")
_DAY = 86_400.0
_MILE = 1609.344


def _squared(symbol: str, word: str) -> str:
    return (
        f"{symbol}²|{symbol}2|{symbol}^2|sq {symbol}|sq. {symbol}|sq.{symbol}|sq{symbol}|square {symbol}|"
        + "|".join(f"{square} {name}" for square in ("square", "sq", "sq.") for name in word.split("|"))
    )


_METRES = "metres|metre|meters|meter"
_KILOMETRES = "kilometres|kilometre|kilometers|kilometer"
# dimension -> (factor to the base unit, spellings with the symbol first)
_MEASURES: dict[str, list[tuple[float, str]]] = {
    "length": [
        (1, f"m|{_METRES}"),
        (1000, f"km|kms|{_KILOMETRES}"),
        (0.01, "cm|centimetres|centimeters"),
        (0.001, "mm|millimetres|millimeters"),
        (0.3048, "ft|feet|foot|′|'|’"),
        (0.0254, 'in|inches|inch|″|"|”'),
        (0.9144, "yd|yds|yards"),
        (_MILE, "mi|miles|mile"),
        (1852, "nmi|nautical miles"),
        (9.4607e15, "ly|light-years|light years"),
    ],
    "area": [
        (1, _squared("m", _METRES)),
        (1e6, _squared("km", _KILOMETRES)),
        (0.3048**2, _squared("ft", "feet|foot")),
        (_MILE**2, _squared("mi", "miles|mile")),
        (1e4, "ha|hectares|hectare"),
        (4046.8564224, "acres|acre"),
    ],
    "volume": [
        (1, "m³|m3|cubic metres|cubic meters"),
        (1e9, "km³|km3|cubic kilometres|cubic kilometers"),
        (_MILE**3, "cu mi|mi³|cubic miles"),
        (0.3048**3, "cu ft|ft³|cubic feet"),
        (1e-3, "l|litres|liters|litre|liter"),
        (1e-6, "ml|cc"),
    ],
    "flow": [(1, "m³/s|m3/s"), (0.3048**3, "cu ft/s|ft³/s|cfs")],
    "mass": [
        (1, "kg|kgs|kilograms"),
        (1e-3, "g|grams"),
        (1000, "t|tonnes|tonne|metric tons|tons"),
        (0.45359237, "lb|lbs|pounds|pound"),
        (0.028349523, "oz|ounces"),
    ],
    "speed": [(1, "m/s"), (1 / 3.6, "km/h|kph|kmh"), (_MILE / 3600, "mph"), (1852 / 3600, "kn|knots")],
    "time": [
        (1, "s|sec|secs|seconds|second"),
        (60, "min|mins|minutes|minute"),
        (3600, "h|hr|hrs|hours|hour"),
        (_DAY, "days|day|d"),
        (7 * _DAY, "weeks|week|wks"),
        (365.25 * _DAY / 12, "months|month"),
        (365.25 * _DAY, "years|year|yrs|yr|y"),
    ],
    "power": [(1, "W|watts"), (1e3, "kW"), (1e6, "MW"), (1e9, "GW"), (745.7, "hp|bhp")],
    "energy": [(1, "Wh"), (1e3, "kWh"), (1e6, "MWh"), (1e9, "GWh"), (1e12, "TWh")],
    "data": [(1e3, "kB"), (1e6, "MB"), (1e9, "GB"), (1e12, "TB")],
    "density": [
        (1, "/km²|/km2|/sq km|per km²|per km2|per sq km|per square kilometre|per square kilometer"),
        (1e6 / _MILE**2, "/mi²|/mi2|/sq mi|per sq mi|per square mile"),
    ],
    "percent": [(1, "%|percent|per cent")],
    "°C": [(1, "°C|° C")],
    "°F": [(1, "°F|° F")],
}
UNITS = {
    spelling.lower(): Unit(spellings.split("|")[0], dimension, factor)
    for dimension, units in _MEASURES.items()
    for factor, spellings in units
    for spelling in spellings.split("|")
}

# No exchange rates are known, so each currency is a dimension of its own.
_CURRENCY_SPELLINGS = (
    "USD|$|US$|US $|$US|U.S. dollars|US dollars|dollars EUR|€|euros|euro GBP|£ JPY|¥|yen CNY|CN¥|RMB|yuan "
    "INR|₹|Rs.|Rs|rupees CAD|C$|CA$ AUD|A$|AU$ NZD|NZ$ HKD|HK$ SGD|S$ BRL|R$ KRW|₩ RUB|₽ "
    "CHF SEK NOK DKK PLN MXN ZAR AED"
)
CURRENCIES = {
    spelling.lower(): Unit(group[:3], group[:3])
    for group in re.split(r" (?=[A-Z]{3})", _CURRENCY_SPELLINGS)
    for spelling in group.split("|")
}
SCALES = {
    word: scale
    for scale, words in {
        1e3: "k thousand thousands",
        1e5: "lakh lakhs",
        1e6: "m mm mn mln mil mill mio million millions",
        1e7: "cr crore crores",
        1e9: "b bn bln bil billion billions",
        1e12: "t tn trn trillion trillions",
    }.items()
    for word in words.split()
}


def any_of(spellings: Iterable[str]) -> str:
    """A pattern for the longest of the spellings that does not run on into a word."""
    return "(?:" + "|".join(map(re.escape, sorted(spellings, key=len, reverse=True))) + r")(?![a-z](?<=[a-z]{2}))"


_WORD_START = r"(?<![a-z])"
_HEADER_CURRENCY = re.compile(f"(?:{_WORD_START}|(?=[$€£])){any_of(CURRENCIES)}", re.I)
_HEADER_SCALE = re.compile(_WORD_START + any_of(word for word in SCALES if len(word) > 2 or word[-1] == "n"), re.I)
_HEADER_LETTER = re.compile(_WORD_START + any_of(word for word in SCALES if len(word) <= 2), re.I)
_HEADER_THOUSANDS = re.compile(r"(?<![\d,.])(?<!per )(?:['’]|x ?1,?|× ?1,?|1,?(?=000['’]?s))?000(?:['’]?s)?(?![\d,])")
# Alone in a header these are more often a label or an abbreviation: Year, Min, W for wins.
_LABELS = {"in", "year", "month", "week", "day", "hour", "second", "foot", "min", "y", "d", "'", "’", '"', "”"}
_BRACKETED = {"in", "min", "s", "h", "g", "l", "t", "w", "gb", "mb", "tb", "cc"}
_HEADER_UNIT = re.compile(
    rf"(?<=\(){any_of(_BRACKETED)}(?=\))|(?:{_WORD_START}|(?=[/%])){any_of(UNITS.keys() - _LABELS - _BRACKETED)}", re.I
)
_COUNTED = re.compile(
    r"population|people|passengers|visitors|users|subscribers|followers|viewers|views|sales|sold|copies|units|speakers"
    r"|revenue|profit|income|assets|gross|worth|budget|gdp|arrivals",
    re.I,
)


def counts_in_millions(header: str) -> bool:
    """Whether "m" under this header is million rather than metres."""
    return bool(_COUNTED.search(header) or _HEADER_CURRENCY.search(header))


def header_unit(header: str) -> tuple[Unit, float]:
    """The unit and scale that "Height ft (m)" or "Revenue (US$ billion)" gives to bare numbers below it."""
    word = _HEADER_SCALE.search(header) or (counts_in_millions(header) and _HEADER_LETTER.search(header))
    if word and not header[: word.start()].lower().endswith(("per ", "/")):
        scale = SCALES[word[0].lower()]
        header = header[: word.start()] + header[word.end() :]
    else:
        scale = 1e3 if _HEADER_THOUSANDS.search(header) else 1.0
    if currency := _HEADER_CURRENCY.search(header):
        return CURRENCIES[currency[0].lower()], scale
    unit = _HEADER_UNIT.search(header)
    return (UNITS[unit[0].lower()] if unit and header != "M" else BARE), scale
