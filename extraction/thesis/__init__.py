"""The page classifier and list locator of Esteki's thesis, "Analyzing and extracting lists on the web" (2013)."""

from extraction.thesis.model import Evidence, shipped_thesis

__all__ = ["Evidence", "classify", "locate", "shipped_thesis"]


def classify(body: bytes, *, content_type: str | None = None) -> float:
    """The chance that the page is about a list. Raises PageError for input that is no page."""
    return shipped_thesis().list_chance(Evidence.of(body, content_type))


def locate(body: bytes, *, content_type: str | None = None, smooth: bool = True) -> str:
    """A letter for each window of 400 tokens, 100 tokens apart: Y where the page's list is, else N.

    It takes for granted that there is a list. `smooth=False` gives the labels before the Markov chain.
    """
    return shipped_thesis().labels(Evidence.of(body, content_type), smooth)
