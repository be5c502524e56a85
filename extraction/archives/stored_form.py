"""The versioned JSON in which the library keeps a page's lists, and exports them.

Pydantic reads the fields off the dataclasses of `extraction.records`. A new field with a default needs no change here.
"""

import re
import zlib
from contextlib import suppress
from typing import Any, Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, field_validator

from extraction.limits import MAX_PAGE_BYTES
from extraction.records import Page

_FILE_ADDRESS = re.compile(rb'(?<!\\)"file:/(?:[^"\\]|\\.)*"')  # as a whole JSON string


class StoredPage(BaseModel):
    model_config = ConfigDict(defer_build=True, allow_inf_nan=False, ser_json_bytes="base64", val_json_bytes="base64")

    format: Literal[1]
    page: Page


class ExportedPage(StoredPage):
    """One line of an export."""

    id: int | None = Field(None, gt=0, lt=2**53)
    fetched_at: AwareDatetime
    extractor_version: int = Field(ge=0, lt=2**31)
    searched: bool = False
    hidden: bool = False
    evictable: bool = False
    content_type: str = ""
    html: bytes = b""  # zlib-compressed

    @field_validator("html")
    @classmethod
    def _unpacks_to_a_page(cls, html: bytes) -> bytes:
        inflater = zlib.decompressobj()
        with suppress(zlib.error):
            inflater.decompress(html, MAX_PAGE_BYTES + 1)
        if html and not inflater.eof:
            raise ValueError("damaged, or larger than a page may be")
        return html


class ExportedBlock(BaseModel):
    """One line of an export: a site on the block list."""

    format: Literal[1]
    blocked_site: str = Field(max_length=255, pattern=r"^[\w.:-]+$")
    note: str = ""


class ExportedRow(BaseModel):
    """One line of an export: a row of another table, such as a watch, as Django serializes it."""

    format: Literal[1]
    model: str
    fields: dict[str, Any]


ExportedLine = ExportedPage | ExportedBlock | ExportedRow


def pack_page(page: Page) -> bytes:
    return zlib.compress(StoredPage(format=1, page=page).model_dump_json().encode(), 1)


def unpack_page(document: bytes | memoryview) -> Page:
    return StoredPage.model_validate_json(zlib.decompress(document)).page


def unpack_without_paths(document: bytes | memoryview) -> Page:
    """Returns the page with "" for every `file:` address in it, whichever field holds one."""
    return StoredPage.model_validate_json(_FILE_ADDRESS.sub(b'""', zlib.decompress(document))).page
