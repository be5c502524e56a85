"""Tables written as rows of text: "!Rank|Name" is a header row, and "<rowspan=2>Oak" gives a cell attributes."""

import re

from extraction.markup.cleaning import clean
from extraction.markup.document import read_document
from extraction.tables import read_tables


def row(text):
    tag = "th" if text.startswith("!") else "td"
    cells = (re.fullmatch(r"(?:<((?:row|col)span[^>]*)>)?(.*)", cell) for cell in text.removeprefix("!").split("|"))
    return "<tr>" + "".join(f"<{tag} {cell[1] or ''}>{cell[2]}</{tag}>" for cell in cells) + "</tr>"


def table(*rows, attributes=""):
    return f"<table {attributes}>{''.join(each if each.startswith('<t') else row(each) for each in rows)}</table>"


def read(markup, concept=None):
    root = read_document(f"<meta charset=utf-8><body>{markup}".encode())
    return read_tables(clean(root, ()), "http://trees.test/", concept)


def items(*rows, concept=None):
    [found] = read(table(*rows), concept)
    return found.items


def names(found):
    return [item.name for item in found]


def ranked(found):
    return [(item.rank, item.name) for item in found]
