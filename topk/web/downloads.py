"""An export as the reply to `?format=`."""

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from topk.answers.answer import Answer
from topk.web.errors import Problem
from topk.web.exports import FORMATS, render
from topk.web.exports.grid import title_of


def wanted_format(request: HttpRequest) -> str:
    """Empty if the page itself is wanted."""
    format = request.GET.get("format", "").lower()
    if format and format not in FORMATS:
        raise Problem(400, f"There is no such format. Choose one of {', '.join(FORMATS)}.")
    return format


def download(answer: Answer, format: str) -> HttpResponse:
    response = HttpResponse(render(answer, format), content_type=FORMATS[format].content_type)
    filename = f"{slugify(title_of(answer))[:80] or 'list'}.{format}"
    response["Content-Disposition"] = str(content_disposition_header(format != "json", filename))
    return response
