"""Tables as lists: a grid of cells, parted into header and body, reshaped to one item a row."""

from extraction.tables.cells import read_cell
from extraction.tables.icons import is_icon
from extraction.tables.ranks import read_rank
from extraction.tables.reading import Table, read_tables

__all__ = ["Table", "is_icon", "read_cell", "read_rank", "read_tables"]
