"""From the entries of a chosen candidate to items: names, ranks, links, pictures, descriptions and columns."""

from extraction.items.building import build_items
from extraction.items.extents import extents_of
from extraction.items.sponsors import says_sponsored

__all__ = ["build_items", "extents_of", "says_sponsored"]
