"""The guard that decides which IP addresses a host name may be reached at."""

import socket
from ipaddress import IPv6Address, ip_address
from itertools import chain, zip_longest

from django.conf import settings
from requests_hardened.ip_filter import InvalidIPAddress, get_ip_address
from urllib3.util.connection import allowed_gai_family

from topk.fetching.errors import AddressRefused, FetchError

NOT_PUBLIC = "not a public address"
NOT_LOOPBACK = "not a loopback address (TOPK_FETCH_FROM is loopback)"


class NotLoopback(AddressRefused):
    def __init__(self) -> None:
        super().__init__(NOT_LOOPBACK, "Unset TOPK_FETCH_FROM to reach the internet.")


def permitted_addresses(host: str, port: int, *, own_server: bool = False) -> list[str]:
    """The addresses to try, in order. Connect to these, never to the name: a second look-up could give others."""
    if settings.TOPK.fetch_from == "loopback":
        return [_loopback_address(host)]
    try:
        found = socket.getaddrinfo(host, port, family=allowed_gai_family(), type=socket.SOCK_STREAM)
        addresses = [str(entry[4][0]) for entry in found]
        permitted = [address for address in addresses if own_server or _is_public(address, port)]
    except (OSError, UnicodeError):
        raise FetchError("host name not found") from None
    if not permitted:
        fix = "Check this machine's DNS. For test pages on this machine, set TOPK_FETCH_FROM=loopback."
        raise AddressRefused(NOT_PUBLIC, fix)
    return _alternate_families(permitted)


def _is_public(address: str, port: int) -> bool:
    try:
        checked, _ = get_ip_address(address, port, allow_loopback=False)
    except InvalidIPAddress:
        return False
    # Two deprecated IPv6 forms that the library lets through: ::10.0.0.1 and fec0::/10.
    return not (isinstance(checked, IPv6Address) and (checked.is_reserved or checked.is_site_local))


def _alternate_families(addresses: list[str]) -> list[str]:
    """IPv6 and IPv4 addresses by turns (RFC 8305), so that a broken route for one family costs one attempt."""
    preferred = [address for address in addresses if (":" in address) == (":" in addresses[0])]
    others = [address for address in addresses if address not in preferred]
    return list(filter(None, chain.from_iterable(zip_longest(preferred, others))))


def _loopback_address(host: str) -> str:
    try:
        address = ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        raise NotLoopback from None
    if not address.is_loopback:
        raise NotLoopback
    return str(address)
