"""Words for months, large numbers and currencies from Unicode's CLDR, in the languages whose pages are read."""

from collections.abc import Iterator

from babel import Locale
from babel.numbers import get_currency_name

_LANGUAGES = ("en", "es", "pt", "fr", "de")
_WIDTHS = ("wide", "abbreviated")


def month_names(only: str | None = None) -> Iterator[tuple[str, int]]:
    """Pairs such as ("März", 3) and ("sept", 9), in every language or `only` in one."""
    for language in [only] if only else _LANGUAGES:
        for width in _WIDTHS:
            for number, name in Locale(language).months["format"][width].items():
                yield name.rstrip("."), number


def weekday_names() -> Iterator[str]:
    for width in _WIDTHS:
        yield from Locale("en").days["format"][width].values()


def scale_words() -> Iterator[tuple[str, float]]:
    """Pairs such as ("millones", 1e6), from patterns such as "00 millones" for 10,000,000."""
    for language in _LANGUAGES:
        for forms in Locale(language).compact_decimal_formats["long"].values():
            for size, form in forms.items():
                zeros, _, word = " ".join(form.pattern.split()).partition(" ")
                if zeros == "0":
                    yield word, float(size)


def currency_names(code: str) -> set[str]:
    """The English singular and plural: "Swiss franc", "Swiss francs"."""
    return {get_currency_name(code, count, "en") for count in (1, 2)} - {code}
