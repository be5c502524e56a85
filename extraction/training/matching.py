"""Whether extracted names are the labelled ones."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from rapidfuzz import fuzz

ENOUGH = 0.9  # of a right list's items are true, and of the true items are in it
LABELLED = 250  # longer lists are labelled only this far
TAGLINE_WORDS = 14


@lru_cache(maxsize=100_000)
def _folded(name: str) -> tuple[str, int, frozenset[str]]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    words = re.findall(r"[^\W_]+", plain.casefold())
    return "".join(words), len(words), frozenset(words)


def is_exact(found: str, true: str) -> bool:
    return _folded(found)[0] == _folded(true)[0]


def is_same_item(found: str, true: str) -> bool:
    """The name may keep a tagline, lose up to half its words, or be spelled a little differently."""
    (found_letters, found_size, found_words), (true_letters, true_size, true_words) = _folded(found), _folded(true)
    if not found_letters or not true_letters:
        return False
    if true_letters in found_letters:
        return found_size - true_size <= TAGLINE_WORDS
    if found_letters in true_letters:
        return 2 * found_size >= true_size
    reworded = true_words <= found_words and found_size - true_size <= 3
    return reworded or fuzz.ratio(found_letters, true_letters) >= 90


def pair_up(found: Sequence[str], true: Sequence[str]) -> dict[int, int]:
    """Place among `found` -> place among `true`, for the most pairs that keep both orders."""
    chains: list[tuple[tuple[int, int], ...]] = [()] * (len(true) + 1)
    for place, name in enumerate(found):
        previous, chains = chains, [()]
        for true_place, true_name in enumerate(true):
            best = max(previous[true_place + 1], chains[-1], key=len)
            if len(previous[true_place]) >= len(best) and is_same_item(name, true_name):
                best = (*previous[true_place], (place, true_place))
            chains.append(best)
    return dict(chains[-1])


def is_right_list(found: Sequence[str], true: Sequence[str]) -> bool:
    found, true = found[:LABELLED], true[:LABELLED]
    needed = ENOUGH * max(len(found), len(true))
    if not true or min(len(found), len(true)) < needed or not is_same_item(found[0], true[0]):
        return False
    return len(pair_up(found, true)) >= needed
