"""What a page says of itself in its head. Read before cleaning, which drops these tags."""

import re
from dataclasses import dataclass

from extraction.markup import Element, squeeze

SCHEMA_TYPE = re.compile(r'"@type"\s*:\s*\[?\s*"(\w+)"')


@dataclass(frozen=True, slots=True)
class Metadata:
    title: str
    description: str
    types: frozenset[str]  # in lower case: "product" (schema.org), "og:article", "by:discourse" (the software)
    scripts: int
    asks_for_javascript: bool


def read_metadata(root: Element) -> Metadata:
    tags = {
        (meta.get("property") or meta.get("name") or "").lower(): squeeze(meta.get("content", ""))
        for meta in root.iter("meta")
    }
    titles = (title for title in root.iter("title") if next(title.iterancestors("svg"), None) is None)
    title = next(titles, None)
    scripts = list(root.iter("script"))
    structured = (script.text or "" for script in scripts if "ld+json" in script.get("type", ""))
    types = {name.lower() for block in structured for name in SCHEMA_TYPE.findall(block)}
    types.add("og:" + tags.get("og:type", "").lower().partition(".")[0])
    types.add("by:" + ("xenforo" if root.get("id") == "XF" else tags.get("generator", "").lower().partition(" ")[0]))
    return Metadata(
        title=(squeeze(title.text or "") if title is not None else "") or tags.get("og:title", ""),
        description=tags.get("description") or tags.get("og:description", ""),
        types=frozenset(types),
        scripts=len(scripts),
        asks_for_javascript=any("javascript" in "".join(note.itertext()).lower() for note in root.iter("noscript")),
    )
