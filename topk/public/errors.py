"""The failures that a program can catch. A question with no answer is not one: see `Answer.refusal`."""

from enum import StrEnum


class Code(StrEnum):
    """Names the kind of an error in the API, in the commands' JSON and in `Error.code`."""

    INVALID_INPUT = "invalid_input"
    BLOCKED = "blocked"
    NOT_FOUND = "not_found"
    GONE = "gone"
    TOO_LARGE = "too_large"
    UNREADABLE_PAGE = "unreadable_page"
    RATE_LIMITED = "rate_limited"
    SERVER_FAULT = "server_fault"
    BUSY = "busy"
    UNREACHABLE = "unreachable"
    SETUP = "setup"


CODE_OF_STATUS = {
    400: Code.INVALID_INPUT,
    403: Code.BLOCKED,
    404: Code.NOT_FOUND,
    410: Code.GONE,
    413: Code.TOO_LARGE,
    422: Code.UNREADABLE_PAGE,
    429: Code.RATE_LIMITED,
    500: Code.SERVER_FAULT,
    503: Code.BUSY,
}
STATUS_OF_CODE = {code: status for status, code in CODE_OF_STATUS.items()}


class Error(Exception):
    """The base of topk's errors. `str()` is a sentence that names the cause."""

    code: Code

    def __init__(self, message: str, code: Code | None = None) -> None:
        super().__init__(message)
        self.code = code or self.code


class InvalidQuestion(Error, ValueError):
    """The question is empty or past a limit, or an option has a value that cannot be used."""

    code = Code.INVALID_INPUT


class UnreadablePage(Error):
    """The page at the given address is blocked, or could not be fetched or read."""

    code = Code.UNREADABLE_PAGE


class ServerError(Error):
    """The server cannot be reached, has failed or is not a topk server."""

    code = Code.SERVER_FAULT


class ServerBusy(ServerError):
    """The server asks for a longer wait than the client's patience; `retry_after` gives the seconds."""

    code = Code.BUSY

    def __init__(self, message: str, code: Code | None = None, retry_after: float = 0) -> None:
        super().__init__(message, code)
        self.retry_after = retry_after


class SetupError(Error):
    """topk cannot start in this process: a setting is wrong, or Django is set up for another project."""

    code = Code.SETUP
