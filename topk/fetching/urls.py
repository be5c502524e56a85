"""What can be told from an address alone."""

import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from w3lib.url import canonicalize_url

_WITH_SCHEME = re.compile(r"[a-z][a-z\d+.-]*://\S+", re.IGNORECASE)
_WITHOUT_SCHEME = re.compile(r"www\.\S+\.\S+|(?:[\w-]+\.)+(?!js/)[a-z]{2,}/\S*", re.IGNORECASE)
_TRACKING = ("utm_", "gclid", "fbclid", "msclkid", "srsltid")
_USUAL_PORTS = (None, 80, 443)


def canonical(url: str) -> str:
    """One spelling for comparing the addresses of a page; it cannot be fetched.

    "https://WWW.example.org/a/?utm_source=x#top" and "http://example.org/a" both give "example.org/a".
    """
    try:
        parts = urlsplit(canonicalize_url(url))
        port = "" if parts.port in _USUAL_PORTS else f":{parts.port}"
    except ValueError:
        return url
    arguments = parse_qsl(parts.query, keep_blank_values=True, errors="surrogateescape")
    kept = [(name, value) for name, value in arguments if not name.lower().startswith(_TRACKING)]
    query = f"?{urlencode(kept, errors='surrogateescape')}" if kept else ""
    return f"{site_of(parts.geturl())}{port}{parts.path.rstrip('/')}{query}"


def site_of(url: str) -> str:
    """The host without "www.", or "" if there is none."""
    try:
        host = urlsplit(url).hostname or ""
    except ValueError:
        return ""
    return host.rstrip(".").removeprefix("www.")


def ascii_site(url: str) -> str:
    """`site_of`, with a name such as "bücher.example" as it is sent: "xn--bcher-kva.example"."""
    site = site_of(url)
    try:
        return site.encode("idna").decode()
    except UnicodeError:
        return site


def on_site(url: str, site: str) -> bool:
    """Whether the address is on that site or on one of its subdomains."""
    host, site = site_of(url), site.lower().strip(".").removeprefix("www.")
    return bool(site) and (host == site or host.endswith(f".{site}"))


def is_web_address(url: str) -> bool:
    return url.lower().startswith(("http://", "https://")) and bool(site_of(url))


def address_and_question(text: str) -> tuple[str | None, str]:
    """The address that a query starts with, if any, and the rest: a question about that page."""
    first, _, rest = " ".join(text.split()).partition(" ")
    # With words after it, a bare "booking.com" is more likely a name: "booking.com alternatives".
    url = pasted_address(first) if not rest or "/" in first else None
    return (url, rest) if url else (None, text)


def pasted_address(text: str) -> str | None:
    """The address, if that is what was typed in place of a query."""
    text = text.strip()
    if _WITH_SCHEME.fullmatch(text):
        return text
    return f"https://{text}" if _WITHOUT_SCHEME.fullmatch(text) else None
