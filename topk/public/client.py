"""Answers from a topk server."""

from dataclasses import KW_ONLY, dataclass
from http import HTTPStatus
from time import sleep
from typing import Any

import requests
from pydantic import ValidationError
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from topk.public.errors import Code, Error, InvalidQuestion, ServerBusy, ServerError, UnreadablePage
from topk.public.options import Detail, Options
from topk.public.shapes import Answer, ErrorReply

SHORTEST_WAIT = 1  # seconds; also the wait when a reply names none
_WAIT_STATUSES = {HTTPStatus.TOO_MANY_REQUESTS: Code.RATE_LIMITED, HTTPStatus.SERVICE_UNAVAILABLE: Code.BUSY}
_ERRORS: dict[Code, type[Error]] = {
    Code.INVALID_INPUT: InvalidQuestion,
    Code.NOT_FOUND: InvalidQuestion,
    Code.BLOCKED: UnreadablePage,
    Code.UNREADABLE_PAGE: UnreadablePage,
}


@dataclass(frozen=True)
class Client:
    """Asks the topk server at `url`: Client("http://127.0.0.1:8000").ask("top 10 tallest buildings").

    `timeout` is the seconds that one reply may take. `patience` is the seconds that one question may spend waiting
    for a busy server.
    """

    url: str
    _: KW_ONLY
    timeout: float = 60
    patience: float = 120

    def ask(
        self, question: str, *, strict: bool = False, refresh: bool = False, detail: Detail = "full", **selection: Any
    ) -> Answer:
        """Returns what `topk.ask` would on the server. Raises `ServerError` besides that call's errors."""
        options = Options.checked(strict=strict, refresh=refresh, detail=detail, **selection)
        reply = self._get_patiently({"q": question} | options.model_dump(mode="json", exclude_defaults=True))
        try:
            if reply.ok and "items" in (answer := Answer.model_validate_json(reply.content)).model_fields_set:
                return answer
            problem = ErrorReply.model_validate_json(reply.content)
        except ValidationError:
            raise ServerError(f"{self.url} did not reply as a topk server (HTTP {reply.status_code}).") from None
        raise _ERRORS.get(problem.code, ServerError)(problem.error, problem.code)

    def _get_patiently(self, params: dict[str, Any]) -> requests.Response:
        waited = 0.0
        while (reply := self._get(params)).status_code in _WAIT_STATUSES:
            wait = _seconds_to_wait(reply)
            if (waited := waited + wait) > self.patience:
                code = _WAIT_STATUSES[HTTPStatus(reply.status_code)]
                raise ServerBusy(f"{self.url} is busy, and asks for a wait of {wait:.0f} s.", code, wait)
            sleep(wait)
        return reply

    def _get(self, params: dict[str, Any]) -> requests.Response:
        try:
            return requests.get(f"{self.url.rstrip('/')}/api/v1/answer", params, timeout=self.timeout)
        except requests.RequestException as error:
            raise ServerError(f"{self.url} gave no reply ({type(error).__name__}).", Code.UNREACHABLE) from error


def _seconds_to_wait(reply: requests.Response) -> float:
    try:
        return max(SHORTEST_WAIT, Retry().parse_retry_after(reply.headers.get("Retry-After", "")))
    except InvalidHeader:
        return SHORTEST_WAIT
