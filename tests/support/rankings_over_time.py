"""Rankings built by hand, for the tests of changes and charts."""

import datetime

from extraction.records import Item
from extraction.values import read_column
from topk.watching.ranking import Ranking

START = datetime.datetime(2024, 1, 1, tzinfo=datetime.UTC)


def ranking(*rows, day=0, url="https://atlas.example/towers"):
    """Each row is a name, or a name and its height."""
    names, heights = zip(*((row, "") if isinstance(row, str) else row for row in rows), strict=True)
    items = tuple(
        Item(rank, name, attributes={"Height": text} if text else {}, values={"Height": value} if value else {})
        for rank, (name, text, value) in enumerate(zip(names, heights, read_column("Height", heights), strict=True), 1)
    )
    measure = "Height" if any(heights) else None
    return Ranking(START + datetime.timedelta(days=day), url, "Towers", items, len(items), measure)
