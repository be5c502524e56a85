"""The versioned JSON in which the library keeps a page's lists, and exports them."""

import zlib
from typing import Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict

from extraction.records import Page


class StoredPage(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, ser_json_bytes="base64", val_json_bytes="base64")

    format: Literal[1]
    page: Page


class ExportedPage(StoredPage):
    """One line of an export."""

    fetched_at: AwareDatetime
    extractor_version: int
    searched: bool = False
    hidden: bool = False
    content_type: str = ""
    html: bytes = b""  # zlib-compressed


class ExportedBlock(BaseModel):
    """One line of an export: a site on the block list."""

    format: Literal[1]
    blocked_site: str
    note: str = ""


def pack_page(page: Page) -> bytes:
    return zlib.compress(StoredPage(format=1, page=page).model_dump_json().encode(), 1)


def unpack_page(document: bytes | memoryview) -> Page:
    return StoredPage.model_validate_json(zlib.decompress(document)).page
