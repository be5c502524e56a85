"""Tables as lists: a grid of cells, parted into header and body, reshaped to one item a row."""

from extraction.tables.reading import Table, read_tables

__all__ = ["Table", "read_tables"]
