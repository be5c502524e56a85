"""A page that a command or a program names by its file or its address."""

from pathlib import Path

from django.conf import settings

from extraction.archives.saved_pages import unpack_saved_page
from extraction.records import Page, PageError
from topk.deadline import Deadline
from topk.public.errors import Code, UnreadablePage
from topk.reading.addresses import Withheld, read_address
from vocab.snapshot import current_vocabulary


def read_location(location: str, refresh: bool = False) -> Page:
    """Returns the page in a file or at an address. Raises `UnreadablePage`."""
    try:
        return _read(location, refresh)
    except OSError as error:
        raise UnreadablePage(f"{location}: {error.strerror or error}") from error
    except Withheld as error:
        raise UnreadablePage(f"{location}: {error}", Code.BLOCKED) from error
    except PageError as error:
        raise UnreadablePage(f"{location}: {error}") from error


def _read(location: str, refresh: bool) -> Page:
    if "\0" in location:
        raise PageError("This is binary data, not the name of a page.")
    if "://" in location:
        return read_address(location, Deadline(settings.TOPK.deadline), refresh)
    with Path(location).open("rb") as file:
        return unpack_saved_page(file).extract(current_vocabulary())
