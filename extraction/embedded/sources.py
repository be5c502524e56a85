"""The places where a page keeps records. Each gives arrays of plain objects, as JSON would."""

import html
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, takewhile
from typing import Any

import json_repair

from extraction.clock import check_time
from extraction.markup import Element, picture_url, regions, visible_text

Record = dict[str, Any]

FEWEST_RECORDS = 3
DECODER = json.JSONDecoder(strict=False)
DATA_START = re.compile(r"\[\s*\{|\{\s*\"")
ARRAY_OF_LITERALS = re.compile(r"\[\s*\{\s*['\w]+\s*:(?:[^\[\]]|\[[^\[\]]{0,500}\]){50,50000}+\]")
ESCAPED = re.compile(r"\\([\"\\])")
MOST_FAILURES = 50  # places in one script that look like JSON and are not
MOST_REPAIRED = 5  # arrays of one script; repair is slow
MEMBER_SIZE = 40  # elements of a microdata item that are read
TILE_DEPTH = 4  # elements between a tile and its picture
FEWEST_TILES = 5
NAMING_ATTRIBUTE = re.compile(r"(?:data-[\w-]*)?(?:name|title)|aria-label")


def record_arrays(root: Element) -> Iterator[list[Record]]:
    """From an uncleaned tree: the data in scripts and attributes, microdata, and walls of pictures."""
    texts = [script.text or "" for script in root.iter("script") if "ld+json" not in script.get("type", "")]
    texts += root.xpath("//@*[starts-with(., '{') or starts-with(., '[{')]", smart_strings=False)
    for text in texts:
        for value in _values(text):
            yield from _arrays_in(value)
    yield from _microdata(root)
    yield from _walls(root)


def _values(text: str) -> Iterator[Any]:
    """JSON wherever it stands, also inside a string, and arrays that are written as JavaScript."""
    yield from _decoded(text)
    if '{\\"' in text:
        yield from _decoded(ESCAPED.sub(r"\1", text))
    for literal in islice(ARRAY_OF_LITERALS.finditer(text), MOST_REPAIRED):
        check_time()
        if "function" not in literal[0]:
            with suppress(ValueError, RecursionError):
                yield json_repair.loads(literal[0])


def _decoded(text: str) -> Iterator[Any]:
    position = failures = 0
    while failures < MOST_FAILURES and (start := DATA_START.search(text, position)):
        check_time()
        try:
            value, position = DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            position, failures = start.end(), failures + 1
        else:
            yield value


def _arrays_in(value: Any) -> Iterator[list[Record]]:
    """Yields the arrays of objects in a JSON value, but not those under a key such as "menu" or "related"."""
    waiting = [value]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict):
            inner = ((key, each) for key, each in value.items() if isinstance(each, dict | list))
            waiting += [each for key, each in inner if not regions.read_id(key) & regions.FURNITURE]
        elif isinstance(value, list):
            if len(records := [each for each in value if isinstance(each, dict)]) >= FEWEST_RECORDS:
                yield records
            waiting += value


def _microdata(root: Element) -> Iterator[list[Record]]:
    lists = defaultdict(list)
    for member in root.iterfind(".//*[@itemprop='itemListElement']"):
        check_time()
        scope = next((each for each in member.iterancestors() if each.get("itemtype")), root)
        if scope.get("itemtype", "").endswith("/ItemList"):
            properties = [each for each in islice(member.iterdescendants(), MEMBER_SIZE) if each.get("itemprop")]
            lists[scope].append({each.get("itemprop", ""): _property_value(each) for each in reversed(properties)})
    yield from lists.values()


def _property_value(element: Element) -> str:
    stated = element.get("content") or element.get("href") or element.get("src")
    return stated or (
        "" if element.get("itemscope") is not None else "".join(map(str, islice(element.itertext(), MEMBER_SIZE)))
    )


def _walls(root: Element) -> Iterator[list[Record]]:
    """Tiles side by side that show a picture and no words. Their names are in attributes."""
    walls: dict[Element, dict[Element, Element]] = defaultdict(dict)
    for picture in root.iter("img"):
        for tile in (picture, *islice(picture.iterancestors(), TILE_DEPTH)):
            if (wall := tile.getparent()) is not None and len(wall) >= FEWEST_TILES:
                walls[wall].setdefault(tile, picture)
                break
    for wall, tiles in walls.items():
        check_time()
        if len(tiles) < FEWEST_TILES or _is_furniture(wall):
            continue
        if not any(char.isalpha() for tile in tiles for char in visible_text(tile)):
            names = _without_shared_words([_tile_name(tile, picture) for tile, picture in tiles.items()])
            links = [next((link.get("href") for link in tile.iter("a")), None) for tile in tiles]
            yield [
                {"name": name, "url": link, "image": picture_url(picture, ""), "rank": visible_text(tile).strip("#.")}
                for name, link, (tile, picture) in zip(names, links, tiles.items(), strict=True)
            ]


def _is_furniture(wall: Element) -> bool:
    around = (wall, *islice(wall.iterancestors(), TILE_DEPTH))
    named = (
        regions.BY_TAG.get(str(each.tag), 0) | regions.read_id(f"{each.get('id', '')} {each.get('class', '')}")
        for each in around
    )
    return any(bits & (regions.MENU | regions.FOOTER | regions.ASIDE | regions.HEADER) for bits in named)


def _tile_name(tile: Element, picture: Element) -> str:
    named = (text for each in tile.iter() for name, text in each.items() if NAMING_ATTRIBUTE.fullmatch(name))
    return html.unescape(picture.get("alt") or next(named, ""))


def _without_shared_words(names: list[str]) -> list[str]:
    """Without what every name opens or ends with: "Poster for Saltmarsh" and "Saltmarsh cover" give "Saltmarsh"."""
    split = [name.split() for name in names]
    opening, ending = (
        len(list(takewhile(lambda words: len(set(words)) == 1, zip(*side, strict=False))))
        for side in (split, map(reversed, split))
    )
    return [" ".join(words[opening : len(words) - ending]).strip(" :-–|") for words in split]
