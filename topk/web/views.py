"""The site's routes. Each checks its input, calls one thing and renders."""

from contextlib import nullcontext
from functools import partial
from itertools import chain

from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_safe

from extraction.limits import MAX_PAGE_BYTES
from topk.answers.answer import Answer
from topk.answers.selecting import select
from topk.library.lookup import suggest_titles
from topk.questions import check_length
from topk.samples import sample_page
from topk.serving.admission import admitted
from topk.web.answer_page import answer_context, frame_context
from topk.web.chart import CHART_TYPES
from topk.web.downloads import download, download_chart, wanted_format
from topk.web.errors import Problem, explains_problems
from topk.web.inquiry import Inquiry, final_answer
from topk.web.own_pages import UPLOAD_MEGABYTES, keep_upload, read_upload
from topk.web.shown import shown_answer
from topk.web.streaming import shows_progress, stream_page

EXAMPLES = {  # the samples answer these, so they work with no network
    "A ranking": ("top 10 tallest buildings", "8 largest planets"),
    "With a condition": ("tallest buildings in China", "buildings taller than 600 m"),
    "One fact": ("second tallest building", "rank of Titan among the largest moons"),
    "Your order and units": ("5 buildings with the most floors", "tallest buildings in feet"),
}
SAMPLE_POLICY = "sandbox; default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"  # its own styles only
SUGGESTIONS = 8
SUGGESTED_PREFIX = range(2, 200)  # lengths


@require_safe
@explains_problems
def search(request: HttpRequest) -> HttpResponseBase:
    inquiry = Inquiry.of(request.GET)
    if format := wanted_format(request, also=CHART_TYPES):
        token = request.GET.get("shown")
        answer = select(shown_answer(token) if token else inquiry.answer(request), inquiry.selection)
        if format not in CHART_TYPES:
            return download(answer, format)
        with admitted(request) if format == "png" else nullcontext():  # drawing pixels is costly
            return download_chart(answer, inquiry.selection, format)
    if not inquiry.text and not inquiry.upload:
        return render(request, "web/home.html", {"examples": EXAMPLES})
    rest = inquiry.steps(request)
    first = next(rest)
    steps = chain([first], rest)
    if not isinstance(first, Answer) and shows_progress(request):
        return stream_page(frame_context(request, inquiry), steps, partial(answer_context, request, inquiry))
    context = answer_context(request, inquiry, final_answer(steps))
    return render(request, "web/answer/page.html", context, status=400 if context.get("bad_refinement") else 200)


@require_http_methods(["GET", "HEAD", "POST"])
@explains_problems
def upload(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "web/upload.html", {"max_bytes": MAX_PAGE_BYTES, "max_megabytes": UPLOAD_MEGABYTES})
    files = request.FILES.getlist("page")
    if len(files) != 1:
        raise Problem(400, "Choose one saved page to upload.")
    question = request.POST.get("question", "").strip()
    check_length(question)
    token = keep_upload(*read_upload(request, files[0]))
    return redirect(reverse("search", query={"upload": token} | ({"q": question} if question else {})))


@require_safe
def suggest(request: HttpRequest) -> HttpResponse:
    """Returns suggestions in OpenSearch's format, for the search box and the browser's address bar."""
    prefix = " ".join(request.GET.get("q", "").replace("\0", " ").split())
    titles = suggest_titles(prefix, SUGGESTIONS) if len(prefix) in SUGGESTED_PREFIX else []
    return JsonResponse([request.GET.get("q", ""), titles], safe=False, content_type="application/x-suggestions+json")


@require_safe
def sample(request: HttpRequest) -> HttpResponse:
    """Returns a sample page, whose own address leads nowhere."""
    body = sample_page(request.GET.get("url", ""))
    if body is None:
        raise Http404
    return HttpResponse(body, headers={"Content-Security-Policy": SAMPLE_POLICY})


@require_safe
def opensearch(request: HttpRequest) -> HttpResponse:
    context = {"origin": request.build_absolute_uri("/").rstrip("/")}
    return render(request, "web/opensearch.xml", context, content_type="application/opensearchdescription+xml")


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    return render(request, "web/robots.txt", content_type="text/plain")
