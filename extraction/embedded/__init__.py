"""Lists that a page carries but leaves to its scripts to draw. No script is run."""

from extraction.embedded.held_back import unwrap_held_back
from extraction.embedded.lists import embedded_lists

__all__ = ["embedded_lists", "unwrap_held_back"]
