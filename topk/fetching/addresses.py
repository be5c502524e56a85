"""The guard that decides which IP address a host name may be reached at."""

import socket
from ipaddress import IPv6Address, ip_address

from django.conf import settings
from requests_hardened.ip_filter import InvalidIPAddress, get_ip_address

from topk.fetching.errors import AddressRefused, FetchError

NOT_PUBLIC = "not a public address"
NOT_LOOPBACK = "not a loopback address (TOPK_FETCH_FROM is loopback)"


def permitted_addresses(host: str, port: int, *, own_server: bool = False) -> list[str]:
    """The addresses to try. Connect to these, never to the name: a second look-up could give another answer."""
    if settings.TOPK.fetch_from == "loopback":
        return [_loopback_address(host)]
    try:
        if own_server:
            return [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
        address, _ = get_ip_address(host, port, allow_loopback=False)
    except InvalidIPAddress:
        raise AddressRefused(NOT_PUBLIC) from None
    except (OSError, UnicodeError):
        raise FetchError("host name not found") from None
    # Two deprecated IPv6 forms that the library lets through: ::10.0.0.1 and fec0::/10.
    if isinstance(address, IPv6Address) and (address.is_reserved or address.is_site_local):
        raise AddressRefused(NOT_PUBLIC)
    return [str(address)]


def _loopback_address(host: str) -> str:
    try:
        address = ip_address("127.0.0.1" if host == "localhost" else host)
    except ValueError:
        raise AddressRefused(NOT_LOOPBACK) from None
    if not address.is_loopback:
        raise AddressRefused(NOT_LOOPBACK)
    return str(address)
