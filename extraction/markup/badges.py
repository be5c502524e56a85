"""Ranks that stand on a line of their own, such as the "#3" in the corner of a card."""

from collections import defaultdict
from collections.abc import Sequence

from extraction.markup.numbering import step_shares
from extraction.markup.outline import Line, Outline

REACH = 4  # lines after a badge in which its name stands, where no card holds both
CARD_LINES = 30
CARD_BLOCKS = 8  # a parent of more holds the whole list, so a badge has no fixed place in it
LONGEST_FLAG = 8  # characters that some badges of a series may add, such as "NEW"
IN_STEP = 0.5  # of a series; prices and ratings do not count in steps


def number_from_badges(outline: Outline) -> None:
    """Hands each badge's number on to the name that it belongs to."""
    series = defaultdict(list)
    for line in outline.lines:
        if line.number is not None and len(line.label) <= LONGEST_FLAG:
            # A badge is told from its card's other figures by its place, among the card's lines or among its blocks.
            own_lines, card = outline.lines_of(line.block.element, CARD_LINES), line.block.parent
            is_the_card = any(other.block.level for other in own_lines if other is not line)
            in_card = card is not None and card.children <= CARD_BLOCKS and not is_the_card
            series[line.block.path, line in own_lines[:1], line.block.place if in_card else -1].append(line)
    for badges in series.values():
        if all(line.label for line in badges):
            continue
        if max(step_shares([badge.number for badge in badges])) >= IN_STEP:
            _hand_on(outline, badges)
        else:
            for line in badges:
                if line.block.level and not line.label:  # the film "1917"
                    line.number, line.label = None, line.text


def _hand_on(outline: Outline, badges: Sequence[Line]) -> None:
    for badge, card in zip(badges, outline.cards_of(badges), strict=True):
        following = [line for line in outline.lines[badge.index + 1 : badge.index + 1 + REACH] if line.label]
        in_card = (
            [line for line in outline.lines_of(card.element, CARD_LINES) if line.label and line is not badge]
            if card
            else []
        )
        headings = (line for line in in_card or following if line.block.level)
        beside = (line for line in following if not in_card or line in in_card)
        for name in (next(headings, None), next(beside, None)):
            if name:
                name.take_number(badge.number)
