"""What can be told from an address alone."""

from urllib.parse import urlsplit


def site_of(url: str) -> str:
    """The host without "www.", or "" if there is none."""
    try:
        host = urlsplit(url).hostname or ""
    except ValueError:
        return ""
    return host.rstrip(".").removeprefix("www.")


def on_site(url: str, site: str) -> bool:
    """Whether the address is on that site or on one of its subdomains."""
    host, site = site_of(url), site.lower().strip(".").removeprefix("www.")
    return bool(site) and (host == site or host.endswith(f".{site}"))


def is_web_address(url: str) -> bool:
    return url.lower().startswith(("http://", "https://")) and bool(site_of(url))
