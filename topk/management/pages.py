"""A page that is named on the command line."""

from pathlib import Path

from django.conf import settings

from extraction.archives.reading import Capture
from extraction.archives.saved_pages import unpack_saved_page
from extraction.records import Page, PageError
from topk.deadline import Deadline
from topk.fetching.pages import Failed, fetch_page
from topk.public.errors import UnreadablePage
from vocab.snapshot import current_vocabulary


def read_page(location: str, refresh: bool = False) -> Page:
    """From a file or an address."""
    try:
        return _load(location, refresh).extract(current_vocabulary())
    except OSError as error:
        raise UnreadablePage(f"{location}: {error.strerror or error}") from error
    except PageError as error:
        raise UnreadablePage(f"{location}: {error}") from error


def _load(location: str, refresh: bool) -> Capture:
    if "\0" in location:
        raise PageError("This is binary data, not the name of a page.")
    if "://" not in location:
        with Path(location).open("rb") as file:
            return unpack_saved_page(file)
    fetched = fetch_page(location, Deadline(settings.TOPK.deadline), refresh)
    if isinstance(fetched, Failed):
        raise PageError(fetched.reason)
    return fetched.capture
