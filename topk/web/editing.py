"""Where the forms of an answer's page are sent. Each redirects, so that the new answer has an ordinary address."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_safe

from topk.web.answer_page import answer_context
from topk.web.chips import BadCount, edited_address
from topk.web.errors import explains_problems
from topk.web.inquiry import Inquiry
from topk.web.refine_form import refined_address
from topk.web.state import changed, for_another_table


@require_safe
@explains_problems
def rephrase(request: HttpRequest) -> HttpResponse:
    """The chips. A bad count brings the same answer back, with the reason beside its chip."""
    try:
        return redirect(reverse("search") + edited_address(request.GET))
    except BadCount as error:
        inquiry = Inquiry.of(request.GET)
        context = answer_context(request, inquiry, inquiry.answer(request))
        context |= {"bad_count": request.GET["count"], "count_error": str(error)}
        return render(request, "web/answer/page.html", context, status=400)


@require_safe
@explains_problems
def refine(request: HttpRequest) -> HttpResponse:
    return redirect(reverse("search") + refined_address(request.GET))


@require_safe
@explains_problems
def ask_page(request: HttpRequest) -> HttpResponse:
    """The question box of a pasted or uploaded page."""
    text = Inquiry.of(request.GET).asking(request.GET.get("question", "").strip())
    return redirect(reverse("search") + changed(for_another_table(request.GET), q=text))
