"""Joins the pages of one list."""

from collections.abc import Sequence
from dataclasses import replace

from extraction.records import Item, Page

MAX_PAGES_PER_LIST = 10


def joined(first: Page, following: Page) -> Page | None:
    """Returns `first` with its main list continued, or None if `following` does not continue it."""
    # Seen alone, a later page's list may not look like its main one; ranks that adjoin settle it.
    continuation = following.main or next((ranked for ranked in following.others if ranked.numbered), None)
    if not first.main or not continuation:
        return None
    have, more = first.main.items, continuation.items
    known = {item.name for item in have}
    if 2 * sum(item.name in known for item in more) >= len(more):
        return None
    if first.main.numbered and continuation.numbered:
        # A next article has its own number one. Further pages of one list, counting up or down, adjoin.
        earlier, later = sorted((have, more), key=lambda items: items[0].rank)
        if not earlier[-1].rank <= later[0].rank <= earlier[0].rank + len(earlier) + 1:
            return None
        items = earlier + later
    elif (first.parse.concept, first.parse.k) == (following.parse.concept, following.parse.k):
        items = have + _renumbered([item for item in more if item.name not in known], have[-1].rank + 1)
    else:
        return None
    return replace(first, main=replace(first.main, items=items), next_url=following.next_url)


def _renumbered(items: Sequence[Item], start: int) -> tuple[Item, ...]:
    return tuple(replace(item, rank=rank) for rank, item in enumerate(items, start))
