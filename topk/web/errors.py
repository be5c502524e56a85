"""Refusals and faults, as pages that say what happened and what to do."""

from collections.abc import Callable
from functools import wraps

from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import render
from django.urls import reverse

from extraction.records import PageError
from topk.public.errors import CODE_OF_STATUS, STATUS_OF_CODE, InvalidQuestion
from topk.reading.addresses import Withheld
from topk.serving.refusal import Refused

HEADINGS = {
    400: "That cannot be asked",
    403: "That is not allowed here",
    404: "Nothing is here",
    410: "That answer is gone",
    413: "That file is too large",
    422: "That page cannot be read",
    429: "Too many searches",
    500: "Something went wrong",
    503: "Busy right now",
}
SERVER_FAULT = "The fault is ours, and it has been logged. Please try again."

View = Callable[..., HttpResponseBase]


class Problem(Exception):
    """A request that cannot be met. The message is a sentence for the visitor."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(message)
        self.status = status


EXPECTED = (Problem, InvalidQuestion, PageError, Refused)


def problem_page(request: HttpRequest, status: int, message: str, retry_after: int | None = None) -> HttpResponse:
    """JSON for those who asked for JSON, a page for everyone else."""
    response: HttpResponse
    if request.path.startswith("/api/") or request.GET.get("format") == "json":
        response = JsonResponse({"error": message, "code": CODE_OF_STATUS[status]}, status=status)
    else:
        typed = {"text": request.GET.get("q", ""), "strict": request.GET.get("strict")}  # stays in the search box
        context = {"status": status, "heading": HEADINGS[status], "message": message, "inquiry": typed}
        context["from_upload"] = request.path == reverse("upload") or "upload" in request.GET
        response = render(None, "web/problem.html", context, status=status)
    if retry_after is not None:
        response["Retry-After"] = retry_after
    return response


def explain(request: HttpRequest, error: Exception) -> HttpResponse:
    """The reply to one of the `EXPECTED` errors."""
    if isinstance(error, Refused):
        return problem_page(request, error.status, str(error), error.retry_after)
    if isinstance(error, Problem):
        return problem_page(request, error.status, str(error))
    if isinstance(error, Withheld):
        return problem_page(request, 403, str(error))
    return problem_page(request, STATUS_OF_CODE[error.code] if isinstance(error, InvalidQuestion) else 422, str(error))


def explains_problems(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **captured: object) -> HttpResponseBase:
        try:
            return view(request, **captured)
        except EXPECTED as error:
            return explain(request, error)

    return guarded


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # The request is left unread: its query may be what is broken.
    context = {"heading": HEADINGS[400], "message": "The request is malformed or too large."}
    return render(None, "web/problem.html", context, status=400)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return problem_page(request, 404, "There is no page at this address. It may have been mistyped or removed.")


def server_error(request: HttpRequest) -> HttpResponse:
    return problem_page(request, 500, SERVER_FAULT)
