"""A question whose parts are struck out as they are read, so that no word is read twice or lost."""

import re
from collections.abc import Iterator

from extraction.language import pattern

GAP = "¦"  # stands where something was taken
WORD = r"[^\W_][\w'&+#-]*(?:[./]\w[\w'&+#-]*)*"
MADE = r"(?:[a-z]{3,}ed|built|made|sold|born|held|written|run)"  # between a negation and what it governs


def cue(name: str) -> str:
    """A pattern for any entry of a word file in `questions/`, as whole words."""
    return rf"(?<![\w']){pattern(f'questions/{name}')}(?![^\W\d]|')"


class Draft:
    def __init__(self, text: str) -> None:
        self.text = re.sub(r"(?<=\d0)['’]s\b|\(s\)", "s", text).replace("’", "'").replace(GAP, " ")
        self.rest = self.text  # always as long as the text

    def find(self, expression: str, start: int = 0) -> re.Match[str] | None:
        return re.compile(expression, re.IGNORECASE).search(self.rest, start)

    def each(self, expression: str) -> Iterator[re.Match[str]]:
        """The matches from left to right, in what is left when each is reached."""
        position = 0
        while found := self.find(expression, position):
            yield found
            position = max(found.end(), position + 1)

    def take(self, expression: str) -> re.Match[str] | None:
        if found := self.find(expression):
            self.strike(*found.span())
        return found

    def take_all(self, expression: str) -> list[re.Match[str]]:
        matches = list(self.each(expression))
        for found in matches:
            self.strike(*found.span())
        return matches

    def before(self, position: int, expression: str) -> re.Match[str] | None:
        """A match that ends at `position`, or a space short of it."""
        return re.search(rf"(?:{expression})\s*$", self.rest[:position], re.IGNORECASE)

    def after(self, position: int, expression: str) -> re.Match[str] | None:
        return re.compile(rf"\s*(?:{expression})", re.IGNORECASE).match(self.rest, position)

    def strike(self, start: int, end: int) -> str:
        """Takes a span out, and returns it as it was typed."""
        self.rest = self.rest[:start] + GAP.ljust(end - start)[: end - start] + self.rest[end:]
        return self.text[start:end].strip(" ,")

    def strike_condition(self, start: int, end: int) -> tuple[str, bool]:
        """Takes a span out with the negation that governs it. Returns its text, and whether it is negated."""
        negation = self.before(start, rf"(?:{cue('negations')}|\bnon\b|\bdon'?t\b)[ -]*(?:{cue('links')} |{MADE} )*")
        return self.strike(negation.start() if negation else start, end), negation is not None
