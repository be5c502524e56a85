"""Lists that go on over several pages."""

from collections.abc import Sequence

from extraction.archives.continuation import MAX_PAGES_PER_LIST
from extraction.records import Page
from topk.judging import Judge, Judgement


def wants_next_page(page: Page, lists: Sequence[Judgement], judge: Judge, pages_read: int, least_rows: int = 0) -> bool:
    if not page.main or pages_read >= MAX_PAGES_PER_LIST:
        return False
    if len(page.main.items) < least_rows:
        return True
    judged = next((judged for judged in lists if judged.extracted is page.main), None)
    if judged is None or judged.off_topic:
        return False
    # A countdown has its top on its last page, and another sort may have it on any.
    wanted = judge.plan.window.k or page.parse.k or 0
    return bool(judged.refusal) or judged.needs_every_row or len(judged.items) < wanted
