"""A cleaned page as the thesis sees it: words and tags, without attributes."""

from dataclasses import dataclass

import numpy as np
from lxml import etree
from numpy.typing import NDArray

from extraction.markup import Element, Outline, squeeze

Counts = NDArray[np.int64]
LIST_TAGS = frozenset({"ul", "ol", "dl", "table"})


@dataclass(frozen=True, slots=True)
class Tokens:
    """One entry in each field for each piece of text between two tags."""

    texts: list[str]
    runs: list[tuple[str, ...]]  # the tags since the piece before
    starts: Counts  # tokens before its first word
    words: Counts
    in_list_tag: NDArray[np.bool_]
    size: int  # words and tags on the page

    def line_starts(self, outline: Outline) -> Counts:
        """The token at which each of the outline's lines starts, and at last the end of the text."""
        if not self.texts:
            return np.zeros(len(outline.lines) + 1, dtype=np.int64)
        pieces, lines = (np.cumsum([0, *map(_ink, texts)]) for texts in (self.texts, [x.text for x in outline.lines]))
        edges = np.append(self.starts, self.starts[-1] + self.words[-1])
        return edges[np.searchsorted(pieces, lines, side="right") - 1]


def _ink(text: str) -> int:
    """A length that is the same however text is cut into lines. The outline ends table rows with a bar."""
    return len(text) - text.count(" ") - text.count("|")


def read_tokens(root: Element) -> Tokens:
    texts, runs, in_list_tag = [], [], []
    run: list[str] = []
    open_lists = 0
    walk = etree.iterwalk(root, events=("start", "end"))
    for event, element in walk:
        tag = str(element.tag)
        if event == "start":
            run.append(tag)
            open_lists += tag in LIST_TAGS
            if tag in ("head", "title"):
                walk.skip_subtree()
                continue
            text = element.text
        else:
            run.append("/" + tag)
            open_lists -= tag in LIST_TAGS
            text = element.tail
        if text and not text.isspace() and (text := squeeze(text)):
            texts.append(text)
            runs.append(tuple(run))
            in_list_tag.append(open_lists > 0)
            run = []
    words = np.array([text.count(" ") + 1 for text in texts], dtype=np.int64)
    ends = np.cumsum(words + np.array([len(each) for each in runs], dtype=np.int64))
    size = int(ends[-1]) + len(run) if texts else len(run)
    return Tokens(texts, runs, ends - words, words, np.array(in_list_tag, dtype=bool), size)
