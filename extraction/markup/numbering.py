"""The numbers that a page puts before its items, and the ranks that they stand for."""

import re
from collections.abc import Sequence
from itertools import pairwise

from extraction.language import ANY, pattern, table, words

NUMBER_WORDS, ORDINALS = ([row[kind] for row in table("lists/numbers")] for kind in ("cardinal", "ordinal"))
VALUES = {word: value for kind in (NUMBER_WORDS, ORDINALS) for value, word in enumerate(kind, start=1)}
COUNTER, PLACE, ENDING = (pattern(f"lists/{name}", ANY) for name in ("counters", "places", "ordinal_endings"))
NUMBER = re.compile(
    rf"""[^\w$€£"“'‘]{{0,4}}?
    (?: (?:[a-z]+\s){{0,2}}[a-z]+\s?\#\s?(?P<tagged>\d{{1,3}})(?=\s?[:.)–—-])  # "Money tip #3:"
      | {COUNTER}\.?\s?\#?\s?(?P<counted>\d{{1,3}}\b|(?a:{"|".join(NUMBER_WORDS)})(?=\s?[:.–—-]))
      | (?:\#|№|T-?|=)\s?(?P<hashed>\d{{1,4}})\b
      | (?P<marked>\d{{1,4}}|\d{{5}}(?=\.\s)){ENDING}?(?:\.?\s{PLACE})?(?:\s?\(tie\))?
        (?=\s?[)\]|】=]|[.:](?!\d)|\s?[.:/]\s|\s[-–—·•]|[-–—]\s|\ufe0f?\u20e3|$)
      | (?P<placed>(?a:{"|".join(ORDINALS)}))\s{PLACE}(?=\s?[:.–—-])
      | (?P<bare>\d{{1,3}})[ºª]?(?=\s|(?-i:[A-Z][a-z]))
    )(?:\(tied?\)|(?<!\s)\.|\.\s|[\s:)\]|】=/·•–—\ufe0f\u20e3-])*""",
    re.I | re.X,
)
DIGIT = re.compile(r"\d")
OPENS_SPELLED_OUT = words("lists/counters") | set(ORDINALS)  # "Step one", "First place"
NUMBER_WITHIN = 25  # characters
_STEPS_OF_A_NUMBERING = 0.4  # the share of steps that go by one, in one direction
_STEPS_OF_A_COUNTDOWN = 0.6


def split_number(text: str) -> tuple[int | None, str]:
    """The number and the rest. Only the other entries can tell whether "12 Angry Men" is numbered."""
    opening = text[:NUMBER_WITHIN]
    may_be = DIGIT.search(opening) or opening.partition(" ")[0].lower() in OPENS_SPELLED_OUT
    found = NUMBER.match(text) if may_be else None
    if not found:
        return None, text
    numeral = found[found.lastgroup or 0]
    number = int(numeral) if numeral.isdecimal() else VALUES[numeral.lower()]
    return number, text[found.end() :]


def step_shares(numbers: Sequence[int | None]) -> tuple[float, float]:
    """The shares of neighbours that count up by one and down by one."""
    steps = [after - before for before, after in pairwise(numbers) if before is not None and after is not None]
    pairs = max(1, len(numbers) - 1)
    return steps.count(1) / pairs, steps.count(-1) / pairs


def counts_through(numbers: Sequence[int | None], share: float = 1.0) -> bool:
    """Whether they go from 1 to n, or from n to 1, with this share of the steps in order."""
    return 1 in (numbers[0], numbers[-1]) and max(step_shares(numbers)) >= share


def is_numbered(numbers: Sequence[int | None]) -> bool:
    """Whether the numbers are the list's own counting, even if it restarts, rather than parts of names."""
    stated = [number for number in numbers if number is not None]
    return 2 * len(stated) >= len(numbers) and (max(step_shares(stated)) >= _STEPS_OF_A_NUMBERING or set(stated) == {1})


def stated_ranks(numbers: Sequence[int | None]) -> list[int] | None:
    """Each item's rank in page order, with ties and gaps as stated; None unless the numbers run one way."""
    stated = [number for number in numbers if number is not None]
    if not is_numbered(numbers) or len(set(stated)) < 2:
        return None
    rises = sum(before < after for before, after in pairwise(stated))
    falls = sum(before > after for before, after in pairwise(stated))
    if len(stated) == len(numbers) and min(stated) > 0:
        each_once = sorted(stated) == list(range(1, len(stated) + 1))
        if each_once or not (rises and falls):
            return stated
    if step_shares(stated)[1] >= _STEPS_OF_A_COUNTDOWN:
        return list(range(len(numbers), 0, -1))
    return None
