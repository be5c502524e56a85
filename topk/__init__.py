"""Ranked lists with their sources. docs/python.md describes these names.

answer = topk.ask("top 10 tallest buildings")
answer.items[0].name, answer.source.url, answer.to_pandas()
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from topk.public.errors import Error, InvalidQuestion, ServerBusy, ServerError, SetupError, UnreadablePage

if TYPE_CHECKING:
    from topk.embedding import ask
    from topk.public.client import Client
    from topk.public.shapes import Answer

__all__ = [
    "Answer",
    "Client",
    "Error",
    "InvalidQuestion",
    "ServerBusy",
    "ServerError",
    "SetupError",
    "UnreadablePage",
    "ask",
]

# Loaded on first use, so that `import topk` and `topk --help` are instant.
_LAZY = {"Answer": "topk.public.shapes", "Client": "topk.public.client", "ask": "topk.embedding"}


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'topk' has no attribute {name!r}")
    return getattr(import_module(_LAZY[name]), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_LAZY})
