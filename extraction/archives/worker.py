"""The work of a harvest, as one core or one machine of a cluster does it."""

import datetime
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import extraction
from extraction.archives.entries import Entry, make_entry
from extraction.archives.exports import read_export
from extraction.archives.parts import Kind, Part
from extraction.archives.reading import Capture, Failure, Skipped
from extraction.archives.saved_pages import read_saved_page
from extraction.archives.stored_form import ExportedBlock, ExportedLine, ExportedPage, ExportedRow
from extraction.archives.terms import credible_lists
from extraction.archives.warc import read_warc
from extraction.records import Page, PageError
from extraction.titles.parser import parse_title
from extraction.titles.vocabulary import Vocabulary

NO_LIST_ANY_MORE = "no list is found on the page any more"


@dataclass(slots=True)
class Outcome:
    """What one part held."""

    entries: list[Entry] = field(default_factory=list)
    blocks: list[ExportedBlock] = field(default_factory=list)
    rows: list[ExportedRow] = field(default_factory=list)
    failures: list[Failure] = field(default_factory=list)
    pages: int = 0
    skipped: int = 0


def harvest_parts(parts: list[Part], vocabulary: Vocabulary, topk_only: bool) -> list[Outcome]:
    vocabulary = vocabulary.shared()
    return [_harvest_part(part, vocabulary, topk_only) for part in parts]


def extract_again(capture: Capture, vocabulary: Vocabulary) -> Entry | Failure:
    """Returns the new entry for a page that the library holds, or why there is none."""
    vocabulary = vocabulary.shared()
    try:
        return _entry_of(capture, vocabulary) or Failure(capture.url, NO_LIST_ANY_MORE)
    except Exception as error:
        return Failure(capture.url, _reason(error))


def _harvest_part(part: Part, vocabulary: Vocabulary, topk_only: bool) -> Outcome:
    outcome = Outcome()
    for record in _records(part):
        match record:
            case Failure():
                outcome.failures.append(record)
            case Skipped():
                outcome.skipped += 1
            case ExportedBlock():
                outcome.blocks.append(record)
            case ExportedRow():
                outcome.rows.append(record)
            case _:
                try:
                    _add_page(outcome, record, vocabulary, topk_only)
                except Exception as error:  # one page in millions must not end a harvest of days
                    url = record.url if isinstance(record, Capture) else record.page.url
                    whole = part.kind is Kind.PAGE
                    where = part.path if whole else f"{part.path} ({url})"
                    outcome.failures.append(Failure(where, _reason(error), whole))
    return outcome


def _records(part: Part) -> Iterator[Capture | ExportedLine | Skipped | Failure]:
    try:
        match part.kind:
            case Kind.WARC:
                yield from read_warc(part)
            case Kind.EXPORT:
                yield from read_export(part)
            case Kind.PAGE:
                yield read_saved_page(Path(part.path))
            case Kind.OTHER:
                yield Skipped()
    except (OSError, PageError) as error:
        yield Failure(part.path, getattr(error, "strerror", None) or str(error), whole_input=True)


def _add_page(outcome: Outcome, record: Capture | ExportedPage, vocabulary: Vocabulary, topk_only: bool) -> None:
    if topk_only and not _has_topk_title(record, vocabulary):
        outcome.skipped += 1
        return
    if entry := _entry_of(record, vocabulary):
        outcome.entries.append(entry)
    outcome.pages += 1


def _entry_of(record: Capture | ExportedPage, vocabulary: Vocabulary) -> Entry | None:
    page = record.page if isinstance(record, ExportedPage) else _extract(record, vocabulary)
    if not credible_lists(page):
        return None
    # A date in the future would keep every later copy out.
    entry = make_entry(page, min(record.fetched_at, datetime.datetime.now(datetime.UTC)), vocabulary)
    if isinstance(record, Capture):
        return replace(entry, html=zlib.compress(record.body, 1), content_type=record.content_type)
    as_exported = {name: value for name, value in record if name not in ("format", "page", "fetched_at")}
    return replace(entry, restored=True, **as_exported)


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, PageError) else f"extraction failed: {error!r}"


def _has_topk_title(record: Capture | ExportedPage, vocabulary: Vocabulary) -> bool:
    if isinstance(record, ExportedPage):
        return record.page.parse.k is not None
    title = extraction.page_title(record.body, record.content_type)
    return parse_title(title, vocabulary, record.url).k is not None


def _extract(capture: Capture, vocabulary: Vocabulary) -> Page:
    page = capture.extract(vocabulary)
    seen_whole = page.main and page.parse.k and len(page.main.items) >= page.parse.k
    if capture.truncated and credible_lists(page) and not seen_whole:
        raise PageError("the crawler cut the page short, so its list may be incomplete")
    return page
