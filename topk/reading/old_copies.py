"""The warnings on a list that comes from a stored copy and not from its page as it is today."""

from dataclasses import replace
from enum import StrEnum

from topk.judging import Caution, CautionCode
from topk.library.copies import StoredCopy
from topk.reading.gathering import Source


class Cause(StrEnum):
    """Each is the end of the sentence "This ranking is a copy from 3 May 2026, as ..."."""

    OFFLINE = "only the library is searched"
    UNREAD = "reading its page again ended in “{problem}”"
    CHANGED = "its page no longer has it in full"
    NO_ADDRESS = "its page was saved without an address"


def warn_of_old_copy(source: Source, copy: StoredCopy, cause: Cause, refresh: bool, problem: str | None = None) -> None:
    """Adds to each of the source's lists that it is an old copy and why, and that the Refresh failed if it was one."""
    date = f"{copy.fetched_at.day} {copy.fetched_at:%B %Y}"
    facts = {"age": f"is a copy from {date}, as {cause.format(problem=(problem or '').rstrip('.'))}"}
    added = (*([Caution(CautionCode.REFRESH_FAILED)] if refresh else []), Caution(CautionCode.STALE, facts))
    source.lists = [replace(judged, warnings=(*added, *judged.warnings)) for judged in source.lists]
