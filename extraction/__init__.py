"""Ranked lists out of HTML: bytes in, dataclasses out. docs/library-api.md describes these names."""

from extraction.markup import page_title
from extraction.original import original_form
from extraction.pipeline import extract
from extraction.records import Item, Order, Page, PageError, RankedList
from extraction.values import Quantity

VERSION = 2  # raised whenever the same page may give other lists, so that stored results are made again

__all__ = [
    "VERSION",
    "Item",
    "Order",
    "Page",
    "PageError",
    "Quantity",
    "RankedList",
    "extract",
    "original_form",
    "page_title",
]
