"""Text to numbers, units and dates. docs/values.md says what is read, and how."""

from extraction.values.calendar_dates import YEAR, first_day, read_date, read_month, read_year
from extraction.values.columns import is_blank, read_column
from extraction.values.conversion import convert, counterpart, in_terms_of
from extraction.values.headers import header_unit
from extraction.values.numerals import read_number, uses_decimal_comma
from extraction.values.quantity import Kind, Quantity
from extraction.values.sentences import Found, find_quantities, read_quantity
from extraction.values.units import System, Unit, is_unit_word, unit_named

__all__ = [
    "YEAR",
    "Found",
    "Kind",
    "Quantity",
    "System",
    "Unit",
    "convert",
    "counterpart",
    "find_quantities",
    "first_day",
    "header_unit",
    "in_terms_of",
    "is_blank",
    "is_unit_word",
    "read_column",
    "read_date",
    "read_month",
    "read_number",
    "read_quantity",
    "read_year",
    "unit_named",
    "uses_decimal_comma",
]
