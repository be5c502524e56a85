"""What several lists say together."""

from topk.sources.names import same_item

__all__ = ["same_item"]
