"""The JSON API, at /api/v1/."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import Field, File, NinjaAPI, Query, Router, Schema
from ninja.errors import ValidationError
from ninja.files import UploadedFile
from ninja.openapi.docs import Swagger
from pydantic import ConfigDict

from extraction.titles.parser import parse_text
from topk.answers.publishing import publish, publish_page
from topk.answers.selecting import select
from topk.fetching.urls import pasted_address
from topk.public import shapes
from topk.public.options import Options
from topk.questions import MAX_QUERY_LENGTH
from topk.web.errors import EXPECTED, explain, problem_page
from topk.web.inquiry import Inquiry
from topk.web.own_pages import read_pasted, read_upload
from vocab.snapshot import current_vocabulary

api = NinjaAPI(
    title="topk API",
    version="1",
    description="Ranked lists as JSON. No key is needed; fresh searches and extractions count against a rate limit.",
    urls_namespace="api",
    default_router=Router(tags=["lists"]),
    docs=Swagger(settings={"validatorUrl": None, "tryItOutEnabled": True, "defaultModelsExpandDepth": 0}),
)


class AnswerInput(Options):
    model_config = ConfigDict(extra="ignore")  # so that any address of the page works here

    q: str = Field(
        description="The query, or a page's address.", json_schema_extra={"example": "top 10 tallest buildings"}
    )


class ParseInput(Schema):
    q: str = Field(min_length=1, max_length=MAX_QUERY_LENGTH, description="A query or a page title.")


def _replies(shape: type, *statuses: int) -> dict[int, Any]:
    return {200: shape} | dict.fromkeys(statuses, shapes.ErrorReply)


@api.get("/answer", response=_replies(shapes.Answer, 400, 403, 404, 422, 429, 503), operation_id="answer")
def answer(request: HttpRequest, given: Query[AnswerInput]) -> shapes.Answer:
    """The best list for a query, with every source considered. No result is a 200 with no items."""
    found = Inquiry(given.q, strict=given.strict, refresh=given.refresh).answer(request)
    return publish(select(found, given), given.detail)


@api.get("/extract", response=_replies(shapes.Extraction, 400, 403, 422, 429, 503), operation_id="extract")
def extract(request: HttpRequest, url: str) -> shapes.Extraction:
    """The main list of the page at an address. A page with no list is a 200 with no items."""
    return publish_page(read_pasted(request, pasted_address(url) or url))


@api.post("/extract", response=_replies(shapes.Extraction, 400, 413, 422, 429, 503), operation_id="extractFile")
def extract_file(request: HttpRequest, page: File[UploadedFile]) -> shapes.Extraction:
    """The main list of a saved page. Nothing is stored."""
    return publish_page(read_upload(request, page)[0])


@api.get("/parse", response=_replies(shapes.Parse, 400), operation_id="parse")
def parse(request: HttpRequest, given: Query[ParseInput]) -> shapes.Parse:
    """How a query or a page title is read: k, concept, criterion, time, location and qualifiers."""
    return shapes.Parse.model_validate(parse_text(given.q, current_vocabulary()))


@api.exception_handler(ValidationError)
def invalid_input(request: HttpRequest, error: ValidationError) -> HttpResponse:
    return problem_page(request, 400, " ".join(f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors))


for expected in EXPECTED:
    api.add_exception_handler(expected, explain)  # type: ignore[arg-type]
