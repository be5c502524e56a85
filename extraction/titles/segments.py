"""A title cut at its bars, dashes, colons and brackets, and a URL cut at its slashes."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

from extraction.titles.tokens import Token

_BREAKS = frozenset("|-–—:;?!.…«»·•~") | {"--", "::", "...", "<<", ">>", "//"}
_OPENERS, _CLOSERS = frozenset("([{"), frozenset(")]}")
_QUOTES = frozenset('"“”„‘*®™')


@dataclass(frozen=True, slots=True)
class Segment:
    tokens: list[Token]
    aside: bool = False  # it stood in brackets
    closes_title: bool = False  # it comes last, after a bar or a dash, as a site's name does


def split_segments(tokens: list[Token]) -> list[Segment]:
    """The parts between separators. Words in brackets are a segment of their own, after the one around them."""
    segments: list[Segment] = []
    main, asides = Segment([]), list[Segment]()
    current = main
    last_break = next((token for token in reversed(tokens) if token.text in _BREAKS), None)
    for before, token in zip([None, *tokens], tokens, strict=False):
        if before and before.spaced and before.text in _QUOTES:
            token.spaced = True  # the quotation mark is dropped, but not the space before it
        if token.text in _OPENERS:
            current = Segment([], aside=True)
            asides.append(current)
        elif token.text in _CLOSERS:
            current = main
        elif token.text in _BREAKS and current is main:
            segments += [main, *asides]
            current = main = Segment([], closes_title=token is last_break and token.text not in ":;?!.")
            asides = []
        elif not _is_decoration(token):
            current.tokens.append(token)
    return [segment for segment in (*segments, main, *asides) if any(token.is_word for token in segment.tokens)]


def _is_decoration(token: Token) -> bool:
    """Whether the token is a quotation mark, an emoji or another sign that says nothing."""
    return token.text in _QUOTES or not (token.is_word or token.word in ",&/+'$€£₹%")


def url_segments(url: str) -> list[str]:
    """The words of each path segment, last first: /lists/top-10-lakes.html gives "top 10 lakes"."""
    path = re.sub(r"^[a-z]+://[^/]*|[?#].*", "", url, flags=re.IGNORECASE)
    slugs = [re.sub(r"\.\w{2,5}$", "", unquote(part)) for part in reversed(path.split("/"))]
    # A long number at either end is the article's id.
    texts = [re.sub(r"^\d{4,} (?=\D)|(?<= )\d{5,}$", "", re.sub(r"[-_+\s]+", " ", slug)).strip() for slug in slugs]
    return [text for text in texts if " " in text]
