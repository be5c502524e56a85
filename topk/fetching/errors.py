"""Why a request failed, in words that a visitor may see."""

TOO_SLOW = "too slow"


class FetchError(Exception):
    """The message is for visitors, `fix` for the operator. Neither quotes a request or reply: it may hold a key."""

    def __init__(self, problem: str, fix: str = "") -> None:
        super().__init__(problem)
        self.fix = fix


class TooSlow(FetchError):
    def __init__(self) -> None:
        super().__init__(TOO_SLOW, "Check this machine's network, or raise TOPK_DEADLINE.")


class BadStatus(FetchError):
    """The page's own reply was an error."""

    def __init__(self, status: int) -> None:
        super().__init__(describe_status(status))
        self.status = status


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
