"""An answer's table for a frame in another site's page: read-only, with its source."""

from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from topk.answers.publishing import publish
from topk.answers.selecting import select
from topk.public.table import Table
from topk.serving.middleware import FRAMED_POLICY
from topk.web.errors import EXPECTED, Problem, explain
from topk.web.inquiry import Inquiry
from topk.web.state import changed

_FRAME_PIXELS, _ROW_PIXELS, _TALLEST_FRAME = 220, 52, 760


def embed_code(request: HttpRequest, title: str, rows: int) -> dict[str, object]:
    """Returns the attributes of the iframe for the answer at this request's address."""
    address = request.build_absolute_uri(reverse("embed") + changed(request.GET, view=None))
    return {"src": address, "title": title, "height": min(_FRAME_PIXELS + _ROW_PIXELS * rows, _TALLEST_FRAME)}


@require_safe
@xframe_options_exempt
def embed(request: HttpRequest) -> HttpResponse:
    """The one page that may be framed. It has no form, and is the same for every visitor."""
    context: dict[str, object] = {"whole_page": reverse("search") + changed(request.GET)}
    status = 200
    try:
        inquiry = replace(Inquiry.of(request.GET), refresh=False)
        if inquiry.upload:
            raise Problem(400, "An upload is private and soon gone, so it cannot be embedded.")
        answer = select(inquiry.answer(request), inquiry.selection)
        context |= {"answer": answer, "shown": answer.winner, "table": Table.of(publish(answer, "brief"))}
    except EXPECTED as error:
        context["problem"], status = str(error), explain(request, error).status_code
    response = render(None, "web/embed.html", context, status=status)
    response["Content-Security-Policy"] = FRAMED_POLICY
    return response
