"""The schema.org data that a page embeds, read despite the faults of real pages."""

import html
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import json_repair

from extraction.markup import Element, absolute_url, is_numbered, shorten, split_number, without_markup
from extraction.records import Item
from extraction.values import read_column

Node = dict[str, Any]

_DECODER = json.JSONDecoder(strict=False)  # lets raw line breaks stand in strings
_VALUE_START = re.compile(r"\{|\[\s*\{")
_LONGEST_REPAIRED = 200_000  # characters; repair is slow
_LIST_TYPES = {"ItemList", "OfferCatalog"}
_DESCRIPTION_LENGTH = 300


@dataclass(frozen=True, slots=True)
class ItemList:
    title: str
    items: tuple[Item, ...]  # rank 1 first
    numbered: bool  # every item states its position


def nodes(root: Element, holding: str, skipping: tuple[str, ...] = ()) -> Iterator[Node]:
    """Every object, however nested, of the JSON-LD blocks whose text holds a word, but for those under some keys."""
    for script in root.iter("script"):
        if "ld+json" in script.get("type", "").lower() and holding in (script.text or ""):
            pending = _values(script.text or "")[::-1]
            while pending:
                value = pending.pop()
                if isinstance(value, dict):
                    yield value
                    pending.extend(value[key] for key in reversed(value) if key not in skipping)
                elif isinstance(value, list):
                    pending.extend(reversed(value))


def types_of(node: Node) -> set[str]:
    return {re.split("[/:]", name)[-1] for name in _as_list(node.get("@type")) if isinstance(name, str)}


def item_lists(root: Element, base_url: str) -> list[ItemList]:
    """The ItemLists of an uncleaned tree that name at least two items. Breadcrumbs and menus are not among them."""
    found = list(nodes(root, "itemListElement"))
    by_id = {node["@id"]: node for node in found if isinstance(node.get("@id"), str) and len(node) > 1}
    lists = (_read_list(node, by_id, base_url) for node in found if types_of(node) & _LIST_TYPES)
    return [each for each in lists if len(each.items) > 1]


def _values(text: str) -> list[Any]:
    """The JSON values in a block, whatever stands between them (semicolons, CDATA marks)."""
    if values := _decode(text):
        return values
    start, stop = text.find("{"), text.rfind("}") + 1
    if not 0 <= start < stop <= _LONGEST_REPAIRED:
        return []
    block = text[start:stop]
    try:
        return [json_repair.loads(block if '"' in block else html.unescape(block))]
    except (ValueError, RecursionError):
        return []


def _decode(text: str) -> list[Any]:
    values, position = [], 0
    while start := _VALUE_START.search(text, position):
        try:
            value, position = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            break
        values.append(value)
    return values


def _read_list(node: Node, by_id: dict[str, Node], base_url: str) -> ItemList:
    elements = node.get("itemListElement")
    if isinstance(elements, dict) and all(map(str.isdecimal, elements)):  # PHP writes an array with gaps so
        elements = list(elements.values())
    members = [each for member in _as_list(elements) for each in _as_list(member)]
    entries = [entry for member in members if _text((entry := _entry(member, by_id)).get("name"))]
    entries = [entry for entry in entries if "SiteNavigationElement" not in types_of(entry)]
    ranks, names, numbered = _ranks(entries)
    fields = [_fields(entry) for entry in entries]
    columns = {
        column: read_column(column, [each.get(column, "") for each in fields])
        for column in {column for each in fields for column in each}
    }
    items = (
        Item(
            rank=ranks[index],
            name=names[index],
            url=_address(entry.get("url") or entry.get("@id"), base_url),
            image=_address(entry.get("image"), base_url),
            description=shorten(_text(entry.get("description")), _DESCRIPTION_LENGTH) or None,
            attributes=fields[index],
            values={column: value for column in fields[index] if (value := columns[column][index])},
        )
        for index, entry in enumerate(entries)
    )
    return ItemList(_text(node.get("name")), tuple(sorted(items, key=lambda item: item.rank)), numbered)


def _entry(member: Any, by_id: dict[str, Node]) -> Node:
    """A ListItem and the thing that it wraps or points to, as one object."""
    if not isinstance(member, dict):
        return {"name": member} if isinstance(member, str) and "://" not in member else {}
    thing = member.get("item") or member.get("itemReviewed")
    if isinstance(thing, str):
        thing = by_id.get(thing) or ({"url": thing} if "/" in thing else {"name": thing})
    layers = [
        layer
        for each in (member, thing)
        if isinstance(each, dict)
        for layer in (by_id.get(str(each.get("@id")), {}), each)
    ]
    entry = {key: value for layer in layers for key, value in layer.items() if value or value == 0}
    return entry | {"name": entry.get("name") or entry.get("headline")}


def _ranks(entries: list[Node]) -> tuple[list[int], list[str], bool]:
    """Returns the entries' ranks, their names without numbers, and whether the ranks are stated.

    Numbers in the names outrank positions, which count up even on a page that counts down.
    """
    names = [_text(entry["name"]) for entry in entries]
    split = [split_number(name) for name in names]
    stated = [number for number, label in split if number is not None and label]
    if len(stated) == len(names) > 1 and is_numbered(stated):
        return stated, [label for _, label in split], True
    positions = [int(text) for entry in entries if re.fullmatch(r"\d{1,6}", text := _text(entry.get("position")))]
    if len(positions) == len(names) and len(set(positions)) > 1:
        shift = int(0 in positions)
        return [position + shift for position in positions], names, True
    return list(range(1, len(names) + 1)), names, False


def _fields(entry: Node) -> dict[str, str]:
    offer, rating = _first_node(entry.get("offers")), _first_node(entry.get("aggregateRating"))
    price = _text(offer.get("price") or offer.get("lowPrice"))
    fields = {
        "Author": _text(entry.get("author")),
        "Brand": _text(entry.get("brand")),
        "Price": price and f"{price} {_text(offer.get('priceCurrency'))}".strip(),
        "Rating": _text(rating.get("ratingValue")),
    }
    return {column: text for column, text in fields.items() if text}


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _first(value: Any) -> Any:
    return next(iter(_as_list(value)), None)


def _first_node(value: Any) -> Node:
    return first if isinstance(first := _first(value), dict) else {}


def _text(value: Any) -> str:
    value = _first(value)
    if isinstance(value, dict):
        value = value.get("name") or value.get("@value")
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        return ""
    # JSON can spell control characters and lone surrogates, which no later stage can store.
    text = without_markup(str(value))
    return text if text.isprintable() else "".join(filter(str.isprintable, text))


def _address(value: Any, base_url: str) -> str | None:
    value = _first(value)
    if isinstance(value, dict):
        value = value.get("url") or value.get("contentUrl")
    return absolute_url(value, base_url) if isinstance(value, str) and value.strip().isprintable() else None
