"""Saved pages changed in one respect, to show the models the cases that the corpus has few of."""

import re
from dataclasses import replace
from random import Random

from lxml import etree

from extraction.candidates import Survey
from extraction.markup import Element, read_document, split_number
from extraction.ranking.features.shapes import FEWEST_UNCOUNTED
from extraction.training.corpus import LabelledPage
from extraction.training.examples import Example
from extraction.training.matching import is_same_item

LONGEST = 60  # items
UNNUMBERED_SHARE = 0.6


def recounted(page: LabelledPage, survey: Survey, seed: int) -> list[LabelledPage]:
    """The page with the count taken out of its title, or with one put in. Some lose their items' numbers too."""
    if not FEWEST_UNCOUNTED <= len(page.names) <= LONGEST:
        return []
    root = read_document(page.body)
    counts = survey.subject.counts
    for title in root.iter("title", "h1"):
        if counts:
            _rewrite(title, re.compile(rf"\b(?:{'|'.join(map(str, counts))})\b\+?\s*"), "")
        else:
            _rewrite(title, re.compile(r"\b(?=best\b)|(?<=\btop\s)", re.I), f"{len(page.names)} ")
    if Random(f"{seed} {page.id}").random() < UNNUMBERED_SHARE:
        for heading in root.iter("h2", "h3", "h4", "h5"):
            if split_number("".join(heading.itertext()).strip())[0] is not None:
                _rewrite(heading, re.compile(r"^\s*#?\d+\s*[.):]?"), "")
    body = b"\xef\xbb\xbf" + etree.tostring(root, method="html", encoding="utf-8")
    return [replace(page, body=body, origin="altered")]


def without_its_list(example: Example) -> Example:
    """The page as if no generator had found its list, so that the best of the rest is still wrong."""
    true = example.page.names[:LONGEST]

    def holds_items(candidate_texts: list[str]) -> bool:
        some = candidate_texts[:: len(candidate_texts) // 8 + 1]
        return 3 * sum(any(is_same_item(text, name) for name in true) for text in some) >= len(some)

    lines = {entry.line for holder in example.holders for entry in holder.entries}
    rest = [
        candidate
        for candidate in example.survey.candidates
        if 2 * sum(entry.line in lines for entry in candidate.entries) < len(candidate.entries)
        and not holds_items([entry.text for entry in candidate.entries])
    ]
    page = replace(example.page, names=(), ranked=(), origin="altered")
    return Example(page, replace(example.survey, candidates=rest), example.fold)


def _rewrite(element: Element, pattern: re.Pattern[str], replacement: str) -> None:
    for node in element.iter():
        if node.text and pattern.search(node.text):
            node.text = pattern.sub(replacement, node.text, count=1)
            return
