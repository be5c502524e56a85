"""Why a list comes from a stored copy and not from its page as it is today."""

import datetime
from dataclasses import dataclass
from enum import StrEnum


class Cause(StrEnum):
    OFFLINE = "offline"  # only the library is on
    UNREAD = "unread"  # the page could not be read
    CHANGED = "changed"  # the page no longer has the harvested list, or has only a small part of it


@dataclass(frozen=True, slots=True)
class OldCopy:
    cause: Cause
    fetched_at: datetime.datetime
    refresh: bool  # the visitor asked for today's page
    problem: str = ""  # what kept the page from being read
