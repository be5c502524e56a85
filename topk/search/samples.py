"""Pages written for topk, so that a first query works with no network."""

import functools
from importlib.resources import files

from django.conf import settings

from extraction import page_title
from extraction.titles.words import lemmas
from topk.search.results import Hit

# Words of nearly every query, which say nothing of its subject.
_FILLER = {"top", "the", "a", "of", "in", "on", "by", "and", "most", "best", "list", "world", "ten", "s"}


def sample_hits(text: str) -> list[Hit]:
    """The samples whose title shares a word with the text, closest first; none if the provider is off."""
    if settings.TOPK.search is not None and "samples" not in settings.TOPK.search:
        return []
    wanted = {word for word in lemmas(text) if word.isalpha()} - _FILLER
    hits = [Hit(url, page_title(body), providers=("samples",), body=body) for url, body in _pages().items()]
    shared = {hit.url: len(wanted.intersection(lemmas(hit.title))) for hit in hits}
    return sorted((hit for hit in hits if shared[hit.url]), key=lambda hit: -shared[hit.url])


def sample_page(url: str) -> bytes | None:
    return _pages().get(url)


@functools.cache
def _pages() -> dict[str, bytes]:
    """The file SITE.PATH.html has the address https://SITE.sample.invalid/PATH, which can never be a real one."""
    pages = {}
    for file in sorted((files("topk.search") / "sample_pages").iterdir(), key=lambda file: file.name):
        if file.name.endswith(".html"):
            site, path, _ = file.name.split(".")
            pages[f"https://{site}.sample.invalid/{path}"] = file.read_bytes()
    return pages
