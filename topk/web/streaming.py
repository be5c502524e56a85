"""An answer's page sent in pieces, so that a browser shows progress on any kind of visit.

The frame goes first, then each step, then the whole answer. The stylesheet hides the steps once the answer is there,
so the page needs no script; the script only folds the steps together and shows the first table early.
"""

import logging
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.http import HttpRequest, StreamingHttpResponse
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from topk.answers.answer import Answer, Progress
from topk.web.errors import EXPECTED, HEADINGS, SERVER_FAULT

logger = logging.getLogger(__name__)

SLOT = "<!--slot-->"  # escaping keeps this out of anything that a visitor types


def shows_progress(request: HttpRequest) -> bool:
    """Whether the request gets the page in steps.

    Only browsers name HTML. Scripts get the page in one piece, with no preview to mistake for the answer.
    """
    return request.method == "GET" and "text/html" in request.headers.get("Accept", "")


def stream_page(
    frame_context: dict[str, Any],
    steps: Iterable[Progress | Answer],
    answer_context: Callable[[Answer], dict[str, Any]],
) -> StreamingHttpResponse:
    before_steps, before_answer, after_answer = render_to_string("web/searching.html", frame_context).split(SLOT)

    def pieces() -> Iterator[str]:
        yield before_steps
        try:
            for step in steps:
                if isinstance(step, Answer):
                    answer = step
                else:
                    yield render_to_string("web/step.html", {"step": step})
            # Only now has the search given up its place, which the original form may need.
            result = render_to_string("web/answer/body.html", answer_context(answer))
        except EXPECTED as error:
            result = _fault(str(error), "That could not be shown")
        except Exception:
            # The status line has gone out, so Django's 500 page can no longer be sent.
            logger.exception("An answer failed after its page had begun")
            result = _fault(SERVER_FAULT, HEADINGS[500])
        yield before_answer + result + after_answer

    return StreamingHttpResponse(pieces(), headers={"X-Accel-Buffering": "no"})  # asks nginx not to hold pieces back


def _fault(message: str, heading: str) -> SafeString:
    return render_to_string("web/answer/fault.html", {"heading": heading, "message": message})
