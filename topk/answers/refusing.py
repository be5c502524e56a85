"""An answer with no table: the reason, the next step and the near misses."""

from collections import Counter
from dataclasses import replace

from extraction.records import Link
from topk.answers.answer import Answer
from topk.answers.choosing import distinct
from topk.judging import Judgement, Refusal, RefusalCode
from topk.search.results import Outage, SearchResults

ADD_A_WEB_SEARCH = (
    "No web search is on or working. To add one, set TOPK_SEARXNG_URL, TOPK_BRAVE_KEY or TOPK_SERPER_KEY, "
    "or install the ddgs extra."
)
_CLOSE = 0.7  # the share of the subject that a page's titles must say, to be named as close
_MAX_NEAR_MISSES = 5
_REASONS_NAMED = 3


def refused(answer: Answer, results: SearchResults | None = None) -> Answer:
    """The answer with its refusal filled in. `results` is None for a question about one page."""
    judged = [each for each in answer.lists if each.refusal]
    close = sorted((each for each in judged if results is None or _is_close(each)), key=_closeness, reverse=True)
    down = "; ".join(f"{report.name} is down ({report.problem})" for report in answer.providers if report.problem)
    if results and results.outage is Outage.FULL:
        refusal, reason = Refusal(RefusalCode.SEARCH_DOWN), f"The search could not run; {down}."
    else:
        refusal, reason = _finding(answer, close, about_one_page=results is None)
        reason = "; ".join(filter(None, (reason, down))) + "."
    near = distinct(Link(each.page.title, each.page.url) for each in close)[:_MAX_NEAR_MISSES]
    advice = (refusal.next_step, *([ADD_A_WEB_SEARCH] if results and not results.web_search_works else []))
    return replace(
        answer, refusal=refusal, reason=reason, advice=advice, suggested=near if results else answer.suggested
    )


def _finding(answer: Answer, close: list[Judgement], about_one_page: bool) -> tuple[Refusal, str]:
    if close and (refusal := close[0].refusal):
        if about_one_page:
            return refusal, f"This page does not answer the question: {refusal.text}"
        return refusal, f"No list answers this query. The closest, “{close[0].page.title}”, was refused: {refusal.text}"
    if about_one_page:
        return Refusal(RefusalCode.NO_LIST), f"This page gave no list: {answer.links[0].reason}"
    if answer.lists:
        subject = answer.query.concept or answer.text
        return Refusal(RefusalCode.OTHER_SUBJECT, {"asked": subject}), f"No list that was found is about {subject}"
    if answer.links:
        reasons = Counter(link.reason for link in answer.links).most_common(_REASONS_NAMED)
        return Refusal(RefusalCode.NO_LIST), "No page gave a list: " + ", ".join(f"{why} ({n})" for why, n in reasons)
    reason = "The search found no pages" if answer.providers else "No web search is switched on"
    return Refusal(RefusalCode.NO_PAGES), reason


def _is_close(judgement: Judgement) -> bool:
    return judgement.relevance >= _CLOSE


def _closeness(judgement: Judgement) -> float:
    return judgement.relevance * (1 + judgement.extracted.confidence)
