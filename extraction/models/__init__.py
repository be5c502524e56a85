"""The arithmetic of trained models, read from JSON."""

from extraction.models.forest import Columns, Forest, Numbers, Row, chances, stacked
from extraction.models.linear import Blend, Linear

__all__ = ["Blend", "Columns", "Forest", "Linear", "Numbers", "Row", "chances", "stacked"]
