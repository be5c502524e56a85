"""Why a check gave no ranking that can be believed."""

from enum import StrEnum

from topk.watching.matching import earlier_places
from topk.watching.ranking import Ranking

LEAST_ROWS_FOR_A_TURNOVER = 3  # a list of one or two is often replaced whole


class Code(StrEnum):
    UNREACHABLE = "unreachable"
    GONE = "gone"
    NO_LIST = "no_list"
    SHRUNK = "shrunk"
    REPLACED = "replaced"
    OTHER_LIST = "other_list"
    FAULT = "fault"


DOUBTS = (Code.SHRUNK, Code.REPLACED, Code.OTHER_LIST)  # there is a list, which a person may accept


class WatchError(Exception):
    """The message is a sentence for the watch's readers."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code = code


def doubt(before: Ranking, after: Ranking) -> WatchError | None:
    """The reason to think that the page is broken and the ranking has not moved, if there is one."""
    sizes = f"it had {before.source_rows:,} and now has {after.source_rows:,}"
    if after.ends_early and after.source_rows < before.source_rows:
        return WatchError(Code.SHRUNK, f"The list's next page could not be read, so it lacks rows: {sizes}.")
    if 2 * after.source_rows < before.source_rows:
        return WatchError(Code.SHRUNK, f"The source's list lost most of its rows: {sizes}.")
    if len(before.items) >= LEAST_ROWS_FOR_A_TURNOVER and not earlier_places(before.items, after.items):
        if before.tag_path != after.tag_path:
            return WatchError(Code.OTHER_LIST, "The source's list is missing, and the page has another in its place.")
        return WatchError(Code.REPLACED, "The source's list has none of its earlier rows.")
    return None
