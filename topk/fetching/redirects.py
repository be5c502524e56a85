"""Following an address to the reply that it leads to."""

import contextlib
from collections.abc import Iterator
from urllib.parse import quote, urljoin

import requests
from requests.cookies import RequestsCookieJar, extract_cookies_to_jar

from topk.fetching.client import Client, Vet, origin_of
from topk.fetching.errors import TooManyRedirects
from topk.fetching.politeness import rest, retry_after

MAX_REDIRECTS = 5


class RedirectChain:
    """The requests for one page. They share a limit, and cookies: some sites set one and redirect to themselves."""

    def __init__(self, client: Client, accept: str, vet: Vet | None = None) -> None:
        self._client = client
        self._accept = accept
        self._vet = vet
        self._cookies = RequestsCookieJar()
        self._requests_left = MAX_REDIRECTS + 1

    @contextlib.contextmanager
    def get(self, url: str) -> Iterator[requests.Response]:
        """Yields the first reply that is not a redirect, with its body unread. A second call continues the chain."""
        while self._requests_left:
            self._requests_left -= 1
            request = requests.Request("GET", url, headers={"Accept": self._accept}, cookies=self._cookies)
            with self._client.send(request, vet=self._vet) as response:
                extract_cookies_to_jar(self._cookies, response.request, response.raw)
                _pause_if_asked(response)
                if not response.is_redirect:
                    yield response
                    return
                # Headers arrive as Latin-1; quoting gives back the bytes that the server sent.
                target = quote(response.headers["Location"], safe="%/:?#[]@!$&'()*+,;=", encoding="latin-1")
                url = urljoin(response.url, target)
        raise TooManyRedirects(f"more than {MAX_REDIRECTS} redirects")


def _pause_if_asked(response: requests.Response) -> None:
    seconds = retry_after(response.headers)
    if response.status_code == 429 or (response.status_code == 503 and seconds):
        rest(origin_of(response.url), seconds)
