"""The address of the picture that an img element shows once the page has loaded."""

import re

from extraction.document import absolute_url
from extraction.text import Element

_SOURCES = (
    "data-src",
    "data-lazy-src",
    "data-original",
    "data-lazy",
    "data-srcset",
    "data-lazy-srcset",
    "src",
    "srcset",
)
_PLACEHOLDER = re.compile(
    r"(?:blank|spacer|pixel|placeholder|transparent|loading|lazy|1x1)[\w-]{0,20}\.(?:gif|png|svg)"
)


def picture_url(image: Element, base: str) -> str | None:
    for attribute in _SOURCES:
        source = image.get(attribute, "").strip()
        if source and attribute.endswith("srcset"):
            source = source.split()[0].rstrip(",")
        if source and not _PLACEHOLDER.search(source) and (address := absolute_url(source, base)):
            return address
    return None
