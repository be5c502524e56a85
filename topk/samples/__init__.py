"""Pages written for topk, so that a first query works with no network."""

import functools
from importlib.resources import files


def sample_page(url: str) -> bytes | None:
    return sample_pages().get(url)


@functools.cache
def sample_pages() -> dict[str, bytes]:
    """Returns the pages by address: SITE.PATH.html is https://SITE.sample.invalid/PATH, which cannot be real."""
    pages = {}
    for file in sorted(files(__name__).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".html"):
            site, path, _ = file.name.split(".")
            pages[f"https://{site}.sample.invalid/{path}"] = file.read_bytes()
    return pages
