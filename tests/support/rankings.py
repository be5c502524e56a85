"""Extracted pages built directly, so that the answer stage is tested apart from the ranker."""

from dataclasses import replace

from extraction.records import Item, Page, RankedList
from extraction.titles.defaults import default_vocabulary
from extraction.titles.parser import parse_title
from extraction.values import read_column
from topk.answers.choosing import choose
from topk.judging import Judge
from topk.questions import read_plan
from topk.reading.gathering import Source
from topk.search.results import Hit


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


def judge(query, strict=False, about_one_page=False):
    return Judge(read_plan(query, default_vocabulary(), strict), default_vocabulary(), about_one_page)


def ask(query, *pages, strict=False, about_one_page=False):
    asked = judge(query, strict, about_one_page)
    sources = [
        Source(Hit(one.url, one.title), position, page=one, lists=asked.lists_of(one, position))
        for position, one in enumerate(pages)
    ]
    return choose(query, sources, asked.plan)


def refusal(query, one, **options):
    """The code with which the page's best list is refused, or None."""
    found = judge(query, **options).lists_of(one)[0].refusal
    return found and found.code


def names(answer):
    return [item.name for item in answer.items]
