"""Public answers built directly, so that their formats are tested apart from search and judging."""

from extraction.records import Item
from extraction.values import read_column
from topk.answers.typed_columns import typed_column
from topk.public.shapes import Answer

SOURCE = {"url": "https://atlas.example/rivers", "title": "Rivers | Atlas"}
NO_RESULT = Answer(question="best moons", refusal={"code": "no_list", "text": "No page is about moons."})


def answer_of(items, **fields):
    names = dict.fromkeys(name for item in items for name in item.attributes)
    usual = {"question": "longest rivers", "list_title": "Rivers by length", "source": SOURCE}
    return Answer.model_validate(usual | fields | {"items": items, "columns": [typed_column(n, items) for n in names]})


def answer_with_column(header, cells, **fields):
    """One row for each cell, read as the extractor reads a table's column."""
    items = [
        Item(rank, "Brenna", attributes={header: text}, values={header: value} if value else {})
        for rank, (text, value) in enumerate(zip(cells, read_column(header, cells), strict=True), 1)
    ]
    return answer_of(items, **fields)
