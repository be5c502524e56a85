"""Who is asking: the one client address that the rate limit and the login lock-out share."""

from ipaddress import IPv4Address, IPv6Address, ip_address

from django.conf import settings
from django.http import HttpRequest


def client_address(request: HttpRequest) -> str:
    """The nearest address that is not a trusted proxy's. An IPv6 client is its /64, all of which it can use."""
    address = _read_address(request.META.get("REMOTE_ADDR", "")) or IPv4Address(0)
    # Each proxy appends its peer, so only the right-hand end is not the client's own claim.
    for hop in reversed(request.headers.get("X-Forwarded-For", "").split(",")):
        trusted = any(address in network for network in settings.TOPK.trusted_proxies)
        if not trusted or not (forwarded := _read_address(hop)):
            break
        address = forwarded
    return str(IPv6Address(int(address) >> 64 << 64) if address.version == 6 else address)


def _read_address(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if text.startswith("["):  # some proxies add the port: [2001:db8::1]:443 or 192.0.2.1:443
        text = text[1:].partition("]")[0]
    elif text.count(":") == 1:
        text = text.partition(":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
