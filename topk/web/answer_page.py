"""Everything that the templates of an answer's page show."""

from dataclasses import dataclass, replace
from typing import Any

from django.http import HttpRequest, QueryDict
from django.middleware.csrf import get_token

from extraction import original_form
from extraction.records import Rival
from extraction.thesis import locate
from extraction.titles.weights import difference_of_weights, weights_of
from topk.answers.answer import Answer
from topk.answers.follow_ups import follow_ups
from topk.answers.nearest import nearest_questions
from topk.answers.refining import columns_of
from topk.answers.selecting import key_of, select, with_list
from topk.exports import BUTTONS
from topk.judging import Judgement, RefusalCode
from topk.public.errors import InvalidQuestion
from topk.web.chart import chart_of
from topk.web.chips import chips_of, refinement_chips
from topk.web.consensus import agreement_line
from topk.web.embed import embed_code
from topk.web.errors import EXPECTED
from topk.web.inquiry import Inquiry
from topk.web.original import sanitised
from topk.web.refine_form import refine_form, ways_back
from topk.web.shown import keep_shown
from topk.web.state import changed, for_another_table, lasting
from topk.web.table_links import filter_links, sort_links
from vocab.snapshot import current_vocabulary

MORE_ROWS = 10  # the least that "show more" adds


@dataclass(frozen=True, slots=True)
class Reread:
    """What came of reading a list's page again: the text to show, or why there is none."""

    text: str = ""
    problem: str = ""


def frame_context(request: HttpRequest, inquiry: Inquiry) -> dict[str, Any]:
    """Returns what is known before the answer is. The links of the page build on `params`."""
    is_operator, params = request.user.is_staff, lasting(request.GET)
    return {
        "inquiry": inquiry,
        "params": params,
        "fresh_params": for_another_table(params),
        "is_operator": is_operator,
        # Taken now, since a streamed page cannot set the token's cookie later.
        "watch_token": get_token(request) if is_operator and not inquiry.upload else "",
    }


def answer_context(request: HttpRequest, inquiry: Inquiry, whole: Answer) -> dict[str, Any]:
    context = frame_context(request, inquiry)
    params, selection = context["params"], inquiry.selection
    unrefined = with_list(whole, selection.list).winner
    try:
        answer = select(whole, selection)
    except InvalidQuestion as error:  # shown under the chips, where it can be put right
        answer, context["bad_refinement"] = replace(whole, winner=None, reason=str(error), suggested=()), True
    context |= {
        "answer": answer,
        "query": whole.query,
        "chips": chips_of(inquiry, params, whole.plan) if whole.plan or unrefined else [],
        "lists": [(judged, key_of(judged)) for judged in whole.lists],
        "kept_links": sum(link.kept for link in whole.links),
        "providers_down": [provider for provider in whole.providers if provider.problem],
    }
    if not unrefined:
        return context | _no_result_context(inquiry, params, whole)
    form = refine_form(unrefined, selection)
    context |= {
        "refine_form": form,
        "refinement_chips": list(refinement_chips(inquiry, params, columns_of(unrefined), form.rankings)),
    }
    if not (shown := answer.winner):
        return context | {"ways_back": ways_back(params, unrefined, selection)}
    context |= _table_context(request, inquiry, answer, shown) | _why_context(inquiry, whole, shown)
    if inquiry.view in ("original", "locator"):
        context[inquiry.view] = _reread(request, inquiry, shown)
    return context | {
        "is_winner": unrefined is whole.winner,
        "shown_token": None if inquiry.upload else keep_shown(whole),
        "agreement_line": agreement_line(whole),
    }


def _no_result_context(inquiry: Inquiry, params: QueryDict, answer: Answer) -> dict[str, Any]:
    if answer.refusal and answer.refusal.code is RefusalCode.SEARCH_DOWN:
        return {"search_is_down": True}
    fresh, nearest = for_another_table(params), nearest_questions(answer, about_one_page=not inquiry.is_search)
    return {"nearest": [(near, changed(fresh, q=inquiry.asking(near.text), strict=None)) for near in nearest]}


def _table_context(request: HttpRequest, inquiry: Inquiry, answer: Answer, shown: Judgement) -> dict[str, Any]:
    params, selection = lasting(request.GET), inquiry.selection
    count, available = len(answer.items), len(shown.items)
    links = sort_links(answer.items, selection.sort, lambda sort: changed(params, sort=sort))
    chart = chart_of(answer, selection)
    offers = [] if selection.reranks else follow_ups(shown, answer.query.k)
    return {
        "shown": shown,
        "shown_key": key_of(shown),
        "formats": BUTTONS,
        "available": available,
        "more_rows": min(count + max(count, MORE_ROWS), available) if count < available else None,
        "table_links": replace(links, filters=filter_links(answer.items, shown.items, params)),
        "chart": chart,
        "charted": chart and inquiry.view == "chart",
        "follow_ups": [(each.text, changed(params, where=each.where, by=each.by, sort=None)) for each in offers],
        "embed": None if inquiry.upload else embed_code(request, answer.text, count),
    }


def _why_context(inquiry: Inquiry, whole: Answer, shown: Judgement) -> dict[str, Any]:
    context: dict[str, Any] = {"rivals": _rivals(shown)}
    if inquiry.is_search:
        parses, vocabulary = (whole.query, shown.page.parse), current_vocabulary()
        context["weights"] = [weights_of(parse, vocabulary) for parse in parses]
        context["difference"] = difference_of_weights(*parses, vocabulary)
    return context


def _rivals(shown: Judgement) -> list[Rival]:
    """The page's candidates, but for the one that is shown."""
    found = shown.extracted
    itself = (found.layout, found.tag_path, found.confidence)
    return [rival for rival in shown.page.rivals if (rival.layout, rival.tag_path, rival.confidence) != itself]


def _reread(request: HttpRequest, inquiry: Inquiry, shown: Judgement) -> Reread:
    """The original form and the locator's strip are costly and rarely wanted, so they are made on request."""
    try:
        with inquiry.source(request, shown) as source:
            if inquiry.view == "locator":
                return Reread(locate(source.body, content_type=source.content_type))
            html = original_form(
                source.body,
                shown.extracted,
                url=source.url,
                content_type=source.content_type,
                vocabulary=current_vocabulary(),
            )
            return Reread(sanitised(html) if html else "")
    except EXPECTED as error:
        return Reread(problem=str(error))
