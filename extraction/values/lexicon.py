"""Looks up the spelling that a text starts with. A dictionary does this without compiling hundreds of alternatives."""

import re
from collections.abc import Iterable
from typing import Generic, TypeVar

Meaning = TypeVar("Meaning")

_PIECE = re.compile(r"[^\W\d_²³]+|.")


class Lexicon(Generic[Meaning]):
    """Spellings in any case, of which the first to be given wins, and symbols in their exact case."""

    def __init__(self, spellings: Iterable[tuple[str, Meaning]], symbols: Iterable[tuple[str, Meaning]] = ()) -> None:
        self._symbols = dict(symbols)
        self._spellings = {spelling.lower(): meaning for spelling, meaning in reversed(list(spellings)) if spelling}
        self._beginnings = {
            spelling[: piece.end()].lower()
            for spelling in (*self._symbols, *self._spellings)
            for piece in _PIECE.finditer(spelling)
        }

    def get(self, spelling: str) -> Meaning | None:
        return self._symbols.get(spelling) or self._spellings.get(spelling.lower())

    def starting(self, text: str) -> tuple[Meaning, str] | None:
        """The meaning of the longest spelling that starts the text and ends with a word, and the text after it."""
        found = None
        for piece in _PIECE.finditer(text):
            opening = text[: piece.end()]
            if opening.lower() not in self._beginnings:
                break
            if meaning := self.get(opening):
                found = meaning, text[piece.end() :]
        return found


def spellings_in(cell: str) -> list[str]:
    """The spellings in one cell of a word table: "km|kms"."""
    return cell.split("|") if cell else []
