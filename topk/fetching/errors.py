"""Why a request failed, in words that a visitor may see."""

TOO_SLOW = "too slow"


class FetchError(Exception):
    """The message is plain words. It never quotes the request or the reply, which may hold a key."""


class AddressRefused(FetchError):
    """The address is not one that topk may connect to."""


class TooManyRedirects(FetchError):
    pass


def describe_status(status: int) -> str:
    if status in (401, 402, 403, 406, 451):
        words = "blocked"
    elif status in (404, 410):
        words = "not found"
    elif status == 429:
        words = "blocked: too many requests"
    elif status >= 500:
        words = "server error"
    else:
        words = "unexpected reply"
    return f"{words} (HTTP {status})"
