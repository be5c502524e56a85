"""Extracted pages built directly, so that the answer stage is tested apart from the ranker."""

import datetime
from dataclasses import replace

from extraction.records import Item, Page, RankedList
from extraction.titles.defaults import default_vocabulary
from extraction.titles.parser import parse_title
from extraction.values import read_column
from topk.answers.choosing import choose
from topk.answers.intent import Intent
from topk.answers.weighing import weigh_page
from topk.reading.gathering import Source
from topk.search.results import Hit

TODAY = datetime.date(2026, 6, 1)


def table(text, title="", numbered=False):
    """Rows of cells between bars; the first row is the header and the first column the name."""
    header, *rows = [[cell.strip() for cell in line.split("|")] for line in text.strip().splitlines()]
    numbers = {name: read_column(name, [row[i] for row in rows]) for i, name in enumerate(header) if i}
    items = tuple(
        Item(
            rank=index + 1,
            name=row[0],
            attributes=dict(zip(header[1:], row[1:], strict=True)),
            values={name: column[index] for name, column in numbers.items() if column[index]},
        )
        for index, row in enumerate(rows)
    )
    return RankedList(title, items, 0.9, "table", name_column=header[0], numbered=numbered)


def picks(*names, first=1):
    items = tuple(Item(rank, name) for rank, name in enumerate(names, first))
    return RankedList("", items, 0.9, "headings", numbered=True)


def page(title, main=None, *others, site="example.org", **fields):
    main = main or picks("Alder", "Birch", "Cedar", "Dogwood", "Elm")
    parse = parse_title(title, default_vocabulary())
    main = replace(main, title=main.title or title)
    return Page(f"https://{site}/list", title, parse, main=main, others=others, **fields)


def intent(query, strict=False):
    return Intent.of(query, default_vocabulary(), strict, TODAY)


def ask(query, *pages, strict=False):
    asked = intent(query, strict)
    sources = [
        Source(Hit(one.url, one.title), position, page=one, lists=weigh_page(one, asked, position))
        for position, one in enumerate(pages)
    ]
    return choose(query, sources, asked)


def names(answer):
    return [item.name for item in answer.items]
