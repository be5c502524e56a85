"""Where a stranger's address may lead from our pages and files."""

from django.urls import reverse

from topk.fetching.urls import is_web_address
from topk.samples import sample_page


def web_address(url: str | None) -> str:
    """The address if it is http(s), else "": `javascript:` and its kin never become a link or a picture."""
    return url if url and is_web_address(url) else ""


def page_link(url: str | None) -> str:
    """As `web_address`, but for a source: a stored list's own page here, or our copy of a sample."""
    if url and url.startswith("/library/"):
        return url
    return reverse("sample", query={"url": url}) if url and sample_page(url) else web_address(url)
