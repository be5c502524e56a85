"""Bytes to a cleaned tree and its outline."""

from extraction.markup.badges import number_from_badges
from extraction.markup.cleaning import DROPPED, clean
from extraction.markup.counters import is_uncounted
from extraction.markup.document import absolute_url, base_url, page_title, read_document
from extraction.markup.index import TreeIndex
from extraction.markup.labels import label_of, rating_in
from extraction.markup.legends import RAISED_SIGNS, meanings, read_legend, signs_in
from extraction.markup.numbering import (
    NUMBER_WORDS,
    counts_through,
    is_numbered,
    split_number,
    stated_ranks,
    step_shares,
)
from extraction.markup.outline import Block, Line, Outline, Piece, read_outline
from extraction.markup.pictures import picture_url
from extraction.markup.series import number_from_series
from extraction.markup.text import BLOCKS, HEADINGS, Element, shorten, squeeze, visible_text, without_markup
from extraction.markup.visibility import SHOWS_MORE, is_hidden, maybe_hidden

__all__ = [
    "BLOCKS",
    "DROPPED",
    "HEADINGS",
    "NUMBER_WORDS",
    "RAISED_SIGNS",
    "SHOWS_MORE",
    "Block",
    "Element",
    "Line",
    "Outline",
    "Piece",
    "TreeIndex",
    "absolute_url",
    "base_url",
    "clean",
    "counts_through",
    "is_hidden",
    "is_numbered",
    "is_uncounted",
    "label_of",
    "maybe_hidden",
    "meanings",
    "number_from_badges",
    "number_from_series",
    "page_title",
    "picture_url",
    "rating_in",
    "read_document",
    "read_legend",
    "read_outline",
    "shorten",
    "signs_in",
    "split_number",
    "squeeze",
    "stated_ranks",
    "step_shares",
    "visible_text",
    "without_markup",
]
