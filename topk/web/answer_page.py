"""Everything that the templates of an answer's page show."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.middleware.csrf import get_token

from extraction import original_form
from extraction.records import Rival
from extraction.thesis import locate
from extraction.titles.weights import difference_of_weights, weights_of
from topk.answers.answer import Answer
from topk.answers.selecting import key_of, select
from topk.exports import BUTTONS
from topk.judging import Judgement
from topk.web.chips import chips_of
from topk.web.consensus import agreement_line
from topk.web.errors import EXPECTED
from topk.web.inquiry import Inquiry
from topk.web.original import sanitised
from topk.web.shown import keep_shown
from vocab.snapshot import current_vocabulary

MORE_ROWS = 10  # the least that "show more" adds


@dataclass(frozen=True, slots=True)
class Reread:
    """What came of reading a list's page again: the text to show, or why there is none."""

    text: str = ""
    problem: str = ""


def frame_context(request: HttpRequest, inquiry: Inquiry) -> dict[str, Any]:
    """What is known before the answer is."""
    params = request.GET.copy()  # the links of the page build on these
    params.pop("refresh", None)
    # Taken now, since a streamed page cannot set the token's cookie later.
    watch_token = get_token(request) if request.user.is_staff and not inquiry.upload else ""
    return {"inquiry": inquiry, "params": params, "watch_token": watch_token}


def answer_context(request: HttpRequest, inquiry: Inquiry, whole: Answer) -> dict[str, Any]:
    answer = select(whole, inquiry.selection)
    context = frame_context(request, inquiry) | {
        "answer": answer,
        "query": whole.query,
        "chips": chips_of(whole.text, whole.query) if inquiry.is_search else [],
        "lists": [(weighed, key_of(weighed)) for weighed in whole.lists],
        "kept_links": sum(link.kept for link in whole.links),
        "providers_down": [provider for provider in whole.providers if provider.problem],
        "search_is_down": not whole.links and any(provider.problem for provider in whole.providers),
    }
    if shown := answer.winner:
        count, available = len(answer.items), len(shown.items)
        context |= {
            "shown": shown,
            "shown_key": key_of(shown),
            "is_winner": shown is whole.winner,
            "formats": BUTTONS,
            "shown_token": None if inquiry.upload else keep_shown(whole),
            "available": available,
            "more_rows": min(count + max(count, MORE_ROWS), available) if count < available else None,
            "rivals": _rivals(shown),
            "agreement_line": agreement_line(whole),
        }
        if inquiry.is_search:
            parses, vocabulary = (whole.query, shown.page.parse), current_vocabulary()
            context["weights"] = [weights_of(parse, vocabulary) for parse in parses]
            context["difference"] = difference_of_weights(*parses, vocabulary)
        if inquiry.view in ("original", "locator"):
            context[inquiry.view] = _reread(request, inquiry, shown)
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
