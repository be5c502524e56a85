"""The address of the picture that an img element shows once the page has loaded."""

import re
from collections.abc import Iterator

from extraction.markup.document import absolute_url
from extraction.markup.text import Element

# Every lazy-loading script has its own attribute: data-src, data-lazy-srcset, data-original, nitro-lazy-src, ...
LAZY_SOURCE = re.compile(r"[\w-]+-(?:src(?:set)?|original(?:-set)?|lazy|lazyload|echo|url|image|img)|_src|lazy-?src")
PICTURE = re.compile(r"^\S+\.(?:jpe?g|png|webp|avif)(?:\?|$)")
PLACEHOLDER = re.compile(
    r"(?:^|/)(?:[\w-]{0,20}[-_])?(?:blank|spacer|pixel|placeholder|transparent|loading|lazy\w*|1x1|grey|gray|empty)"
    r"(?:[-_][\w-]{0,20})?\.(?:gif|png|svg)|favicon|gravatar"
)


def picture_url(image: Element, base: str) -> str | None:
    for attribute, value in _sources(image):
        source = value.split()[0].rstrip(",") if attribute.endswith("set") else value.strip()
        looks_like_address = "/" in source or "." in source
        if looks_like_address and not PLACEHOLDER.search(source) and (address := absolute_url(source, base)):
            return address
    return None


def _sources(image: Element) -> Iterator[tuple[str, str]]:
    """Attributes that may hold the address, the most trusted first."""
    picture = next(image.iterancestors("picture"), None)
    for element in (image, *(picture.iter("source") if picture is not None else ())):
        given = {name: value for name, value in element.items() if value.strip()}
        lazy = [name for name in given if LAZY_SOURCE.fullmatch(name) and "pin" not in name]
        for name in (*sorted(lazy, key=lambda name: not name.endswith("src")), "src", "srcset"):
            if name in given:
                yield name, given[name]
    yield from ((name, value) for name, value in image.items() if name.startswith("data-") and PICTURE.search(value))
