"""Searches the sample pages by their titles."""

from django.conf import settings

from extraction import page_title
from extraction.language import stop_words
from extraction.titles.words import lemmas
from topk.samples import sample_pages
from topk.search.results import Hit

# Words of nearly every query, which say nothing of its subject.
_FILLER = stop_words() | {"top", "most", "best", "list", "world", "ten", "s"}


def sample_hits(text: str) -> list[Hit]:
    """The samples whose title shares a word with the text, closest first; none if the provider is off."""
    if settings.TOPK.search is not None and "samples" not in settings.TOPK.search:
        return []
    wanted = {word for word in lemmas(text) if word.isalpha()} - _FILLER
    hits = [Hit(url, page_title(body), providers=("samples",), body=body) for url, body in sample_pages().items()]
    shared = {hit.url: len(wanted.intersection(lemmas(hit.title))) for hit in hits}
    return sorted((hit for hit in hits if shared[hit.url]), key=lambda hit: -shared[hit.url])
