"""An export as the reply to `?format=`."""

from collections.abc import Collection

from django.http import HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from topk.answers.answer import Answer
from topk.answers.publishing import publish
from topk.exports import FORMATS, render
from topk.public.options import Selection
from topk.public.table import Table
from topk.web.chart import CHART_TYPES, chart_file, chart_of
from topk.web.errors import Problem

MAX_NAME_CHARACTERS = 80


def wanted_format(request: HttpRequest, also: Collection[str] = ()) -> str:
    """Returns the format that the request names, or "" if it wants the page itself."""
    format = request.GET.get("format", "").lower()
    if format and format not in (offered := [*FORMATS, *also]):
        raise Problem(400, f"There is no such format. Choose one of {', '.join(offered)}.")
    return format


def download(answer: Answer, format: str) -> HttpResponse:
    public = publish(answer, "full" if format == "json" else "brief")
    return _file(render(public, format), Table.of(public).title, format)


def download_table(table: Table, format: str) -> HttpResponse:
    """Returns a table that is no answer, such as a watch's history, in any format but JSON."""
    if not (write := FORMATS[format].write):
        raise Problem(400, "This table has no JSON form. Choose csv, xlsx or md.")
    return _file(write(table), table.title, format)


def download_chart(answer: Answer, selection: Selection, format: str) -> HttpResponse:
    if not (chart := chart_of(answer, selection)):
        raise Problem(404, "There is no chart: this answer has no rows that are ranked by an amount.")
    table = Table.of(publish(answer, "brief"))
    return _attachment(chart_file(chart, table, format), CHART_TYPES[format], table.title, format)


def _file(content: bytes, title: str, format: str) -> HttpResponse:
    return _attachment(content, FORMATS[format].content_type, title, FORMATS[format].suffix)


def _attachment(content: bytes, content_type: str, title: str, suffix: str) -> HttpResponse:
    response = HttpResponse(content, content_type=content_type)
    filename = f"{slugify(title)[:MAX_NAME_CHARACTERS] or 'list'}.{suffix}"
    response["Content-Disposition"] = str(content_disposition_header(suffix != "json", filename))
    return response
