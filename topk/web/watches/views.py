"""The routes of watches. Whoever has a watch's address may read it; only staff may list, add or change one."""

from django.contrib.admin.views.decorators import staff_member_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from topk.questions import QuestionError
from topk.serving.admission import admitted
from topk.watching import checking
from topk.watching.history import History
from topk.watching.intervals import IntervalError, read_interval
from topk.watching.models import Watch
from topk.watching.problems import DOUBTS, WatchError
from topk.web.downloads import wanted_format
from topk.web.errors import Problem, explains_problems
from topk.web.watches.export import download_history
from topk.web.watches.history_page import history_context


@staff_member_required
@require_http_methods(["GET", "HEAD", "POST"])
@explains_problems
def index(request: HttpRequest) -> HttpResponse:
    query, every, error = request.POST.get("q", ""), request.POST.get("every", "").strip(), ""
    if request.method == "POST":
        try:
            with admitted(request):
                interval = read_interval(every) if every else None
                return redirect(checking.add_watch(query, interval, strict="strict" in request.POST))
        except (IntervalError, QuestionError, WatchError) as refused:
            error = str(refused)
    context = {"watches": Watch.objects.all(), "query": query, "every": every, "error": error}
    return render(request, "watching/index.html", context, status=422 if error else 200)


@require_safe
@explains_problems
def watch(request: HttpRequest, token: str) -> HttpResponse:
    watch = get_object_or_404(Watch, token=token)
    history = History.of_watch(watch)
    if format := wanted_format(request):
        return download_history(watch.query, history, format)
    context = {"watch": watch, "can_be_accepted": watch.problem_code in DOUBTS}
    return render(request, "watching/watch.html", context | history_context(request, history))


@staff_member_required
@require_POST
@explains_problems
def check(request: HttpRequest, token: str) -> HttpResponse:
    watch = get_object_or_404(Watch, token=token)
    with admitted(request):
        list(checking.check_watches([watch]))
    return redirect(watch)


@staff_member_required
@require_POST
@explains_problems
def follow(request: HttpRequest, token: str) -> HttpResponse:
    watch = get_object_or_404(Watch, token=token)
    try:
        with admitted(request):
            checking.follow(watch, request.POST.get("url", ""))
    except WatchError as error:
        raise Problem(422, str(error)) from error
    return redirect(watch)
