"""Why a request was not let in."""


class Refused(Exception):
    """`str()` is a sentence for the visitor; `retry_after` is in seconds."""

    def __init__(self, message: str, status: int, retry_after: int) -> None:
        super().__init__(message)
        self.status = status
        self.retry_after = retry_after
