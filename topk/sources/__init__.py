"""What several lists say together."""

from topk.sources.names import read_name, same_item

__all__ = ["read_name", "same_item"]
