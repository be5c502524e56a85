"""The JSON API, at /api/v1/."""

from typing import Annotated, Any

from django.http import HttpRequest, HttpResponse
from ninja import Field, File, NinjaAPI, Query, Schema
from ninja.errors import ValidationError
from ninja.files import UploadedFile
from ninja.openapi.docs import Swagger

from extraction.titles.parser import parse_text
from topk.answers.question import MAX_QUERY_LENGTH
from topk.answers.shapes import AnswerShape, ExtractionShape, ParseShape
from topk.web.errors import EXPECTED, explain, problem_page
from topk.web.inquiry import Inquiry
from topk.web.own_pages import pasted_address, read_address, read_upload
from vocab.snapshot import current_vocabulary

api = NinjaAPI(
    title="topk API",
    version="1",
    description="Ranked lists as JSON. No key is needed; fresh searches and extractions count against a rate limit.",
    urls_namespace="api",
    docs=Swagger(settings={"validatorUrl": None, "tryItOutEnabled": True}),
)


class Error(Schema):
    error: str = Field(description="What went wrong, in a sentence.")


def _replies(shape: type, *statuses: int) -> dict[int, Any]:
    return {200: shape} | dict.fromkeys(statuses, Error)


@api.get("/answer", response=_replies(AnswerShape, 400, 403, 422, 429, 503), operation_id="answer", tags=["lists"])
def answer(
    request: HttpRequest,
    q: Query[
        Annotated[str, Field(description="The query, or a page's address.", examples=["top 10 tallest buildings"])]
    ],
    strict: Query[Annotated[bool, Field(description="Keep only titles with exactly this k and criterion.")]] = False,
    refresh: Query[Annotated[bool, Field(description="Search and fetch again, whatever is cached.")]] = False,
) -> AnswerShape:
    """The best list for a query, with every source weighed. No result is a 200 with no items."""
    return AnswerShape.of(Inquiry(q, strict=strict, refresh=refresh).answer(request))


@api.get(
    "/extract", response=_replies(ExtractionShape, 400, 403, 422, 429, 503), operation_id="extract", tags=["lists"]
)
def extract(request: HttpRequest, url: str) -> ExtractionShape:
    """The main list of the page at an address. A page with no list is a 200 with no items."""
    return ExtractionShape.of(read_address(request, pasted_address(url) or url))


@api.post(
    "/extract", response=_replies(ExtractionShape, 400, 413, 422, 429, 503), operation_id="extractFile", tags=["lists"]
)
def extract_file(request: HttpRequest, page: File[UploadedFile]) -> ExtractionShape:
    """The main list of a saved page. Nothing is stored."""
    return ExtractionShape.of(read_upload(request, page)[0])


@api.get("/parse", response=_replies(ParseShape, 400), operation_id="parse", tags=["lists"])
def parse(
    request: HttpRequest,
    q: Query[Annotated[str, Field(min_length=1, max_length=MAX_QUERY_LENGTH, description="A query or a page title.")]],
) -> ParseShape:
    """How a query or a page title is read: k, concept, criterion, time, location and qualifiers."""
    return ParseShape.model_validate(parse_text(q, current_vocabulary()))


@api.exception_handler(ValidationError)
def invalid_input(request: HttpRequest, error: ValidationError) -> HttpResponse:
    return problem_page(request, 400, " ".join(f"{fault['loc'][-1]}: {fault['msg']}." for fault in error.errors))


for expected in EXPECTED:
    api.add_exception_handler(expected, explain)  # type: ignore[arg-type]
