"""Arrays of records as lists: which key holds the name, which the rank, and which are columns."""

import re
from collections import Counter
from collections.abc import Container, Iterator, Sequence

from extraction.clock import check_time
from extraction.embedded.sources import FEWEST_RECORDS, Record, record_arrays
from extraction.language import table
from extraction.markup import Element, absolute_url, shorten, without_markup
from extraction.records import Item, RankedList
from extraction.values import read_column

Key = tuple[str, ...]  # the words of the keys that lead to a value: ("show", "first", "aired")
ROLES = {row["role"]: row["words"].split() for row in table("lists/record_keys")}
KEY_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
DEPTH = 4  # objects within a record
FILLED = 0.9  # of the records have a name
DISTINCT = 0.8  # of the names
LONGEST_NAME, LONGEST_CELL, DESCRIPTION = 200, 80, 280  # characters
MOST_COLUMNS = 12
LARGEST_RANK = 999_999


def embedded_lists(root: Element, base: str, sizes: Container[int]) -> Iterator[RankedList]:
    """The arrays of named records in an uncleaned tree that have one of these sizes, as lists without a confidence."""
    for records in record_arrays(root) if sizes else ():
        check_time()
        is_wanted = len(records) >= FEWEST_RECORDS and len(records) in sizes
        if is_wanted and (found := _read([dict(_flat(record)) for record in records], base)):
            yield found


def _flat(record: Record, path: Key = (), depth: int = DEPTH) -> Iterator[tuple[Key, str]]:
    for name, value in record.items():
        key = (*path, *map(str.lower, KEY_WORD.findall(name)))
        if isinstance(value, dict) and depth:
            yield from _flat(value, key, depth - 1)
        elif isinstance(value, str | int | float) and not isinstance(value, bool) and not name.startswith("__"):
            # {"title": {"text": ...}} is a title.
            yield key[:-1] if path and key[-1] in ROLES["wrapper"] else key, str(value)


def _read(rows: list[dict[Key, str]], base: str) -> RankedList | None:
    uses = Counter(key for row in rows for key in row if key)
    keys = sorted((key for key, count in uses.items() if 2 * count > len(rows)), key=len)
    name = next((key for key in _playing("name", keys) if _are_names([row.get(key, "") for row in rows])), None)
    if name is None:
        return None
    rows = [row for row in rows if _text(row.get(name, ""))]
    rank = next((key for key in _playing("rank", keys) if _are_ranks([row.get(key, "") for row in rows])), None)
    ranks = [int(row[rank]) if rank else place for place, row in enumerate(rows, start=1)]
    picture = next((key for key in keys if set(key) & set(ROLES["picture"]) and _holds_addresses(rows, key)), ())
    link = next((key for key in _playing("link", keys) if key != picture and _holds_addresses(rows, key)), ())
    description = next(_playing("description", keys), ())
    columns = _columns(rows, [key for key in keys if key not in (name, rank, description)], name[:-1])
    values = {column: read_column(column, cells) for column, cells in columns.items()}
    items = (
        Item(
            rank=ranks[place] + (0 in ranks[:1]),
            name=_text(row[name]),
            url=absolute_url(_text(row.get(link, "")), base),
            image=absolute_url(_text(row.get(picture, "")), base),
            description=shorten(_text(row.get(description, "")), DESCRIPTION) or None,
            attributes={column: cells[place] for column, cells in columns.items() if cells[place]},
            values={column: value for column, read in values.items() if (value := read[place])},
        )
        for place, row in enumerate(rows)
    )
    return RankedList("", tuple(sorted(items, key=lambda item: item.rank)), 0.0, "embedded", numbered=bool(rank))


def _playing(role: str, keys: Sequence[Key]) -> Iterator[Key]:
    """The keys that may play a role, the shortest and likeliest first."""
    found = [key for key in keys if key[-1] in ROLES[role]]
    return iter(sorted(found, key=lambda key: (len(key), ROLES[role].index(key[-1]))))


def _are_names(texts: Sequence[str]) -> bool:
    names = [text for text in texts if 0 < len(text) <= LONGEST_NAME and "://" not in text]
    # Identifiers and file names are in lower case, and figures have no letters.
    are_written = 2 * sum(not name.islower() and any(map(str.isalpha, name)) for name in names) > len(names)
    return are_written and len(names) >= FILLED * len(texts) and len(set(names)) >= DISTINCT * len(names)


def _are_ranks(texts: Sequence[str]) -> bool:
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) <= len(str(LARGEST_RANK))]
    return len(numbers) == len(texts) and min(numbers) <= 1 and len(texts) / 2 < max(numbers) <= 2 * len(texts)


def _holds_addresses(rows: Sequence[dict[Key, str]], key: Key) -> bool:
    return any("/" in row.get(key, "") for row in rows)


def _columns(rows: Sequence[dict[Key, str]], keys: Sequence[Key], owner: Key) -> dict[str, list[str]]:
    """Short values that differ from record to record and are meant for readers. `owner` leads to the name."""
    columns: dict[str, list[str]] = {}
    for key in keys:
        if len(columns) == MOST_COLUMNS:
            break
        check_time()
        if any(word in ROLES[role] for word in key for role in ("link", "picture", "machinery")):
            continue
        cells = [row.get(key, "") for row in rows]
        if len(set(cells)) > 1 and 2 * cells.count("") < len(cells) and max(map(len, cells)) <= LONGEST_CELL:
            own = key[len(owner) :] if key[: len(owner)] == owner else key
            columns.setdefault(" ".join(own or key).capitalize(), list(map(_text, cells)))
    return columns


def _text(value: str) -> str:
    """Returns the value without markup, control characters or lone surrogates, which cannot be stored."""
    return "".join(filter(str.isprintable, without_markup(value)))
