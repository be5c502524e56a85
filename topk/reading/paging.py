"""Lists that go on over several pages."""

from collections.abc import Sequence

from extraction.archives.continuation import MAX_PAGES_PER_LIST
from extraction.records import Page
from topk.answers.answer import WeighedList
from topk.answers.intent import Intent


def wants_next_page(
    page: Page, lists: Sequence[WeighedList], intent: Intent, pages_read: int, least_rows: int = 0
) -> bool:
    if not page.main or pages_read >= MAX_PAGES_PER_LIST:
        return False
    if len(page.main.items) < least_rows:
        return True
    weighed = next((weighed for weighed in lists if weighed.extracted is page.main), None)
    if weighed is None or weighed.off_topic:
        return False
    # A countdown has its top on its last page, and another sort may have it on any.
    wanted = intent.parse.k or page.parse.k or 0
    return page.main.items[0].rank > 1 or weighed.derivation.startswith("sorted") or len(weighed.items) < wanted
