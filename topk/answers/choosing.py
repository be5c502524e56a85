"""From the sources, read or not, to the answer: the winner, the consensus, the suggestions, or why there is none."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from extraction.records import Link
from topk.answers.answer import Answer, ScorePart, WeighedList
from topk.answers.consensus import fuse
from topk.answers.intent import Intent
from topk.answers.weighing import ranking_key, with_part
from topk.fetching.urls import site_of
from topk.reading.gathering import Source

ADD_A_WEB_SEARCH = (
    "No web search is on or working. To add one, set TOPK_SEARXNG_URL, TOPK_BRAVE_KEY or TOPK_SERPER_KEY, "
    "or install the ddgs extra."
)
MAX_SUGGESTIONS = 8
_MAX_NEAR_MISSES = 5
_NEAR_MISS_CONCEPT = 0.3
_ROWS_COMPARED = 30


def choose(text: str, sources: Sequence[Source], intent: Intent, final: bool = True) -> Answer:
    """With `final` off it only picks the winner, for a preview."""
    best_of_page = [source.accepted for source in sources if source.accepted]
    accepted = sorted((_with_agreement(weighed, best_of_page) for weighed in best_of_page), key=ranking_key)
    winner = accepted[0] if accepted else None
    answer = Answer(text, intent.parse, winner, strict=intent.strict)
    if not final:
        return answer
    others = [weighed for source in sources for weighed in source.lists if weighed is not source.accepted]
    answer = replace(
        answer,
        lists=(*accepted, *sorted(others, key=ranking_key)),
        links=tuple(source.outcome() for source in sources),
    )
    if winner is None:
        return replace(answer, suggested=_near_misses(others))
    consensus = fuse(accepted, len(answer.items), intent.parse.concept or "")
    good_hits = [Link(weighed.page.title, weighed.page.url) for weighed in accepted[1:]]
    related = winner.page.related[: max(MAX_SUGGESTIONS // 2, MAX_SUGGESTIONS - len(good_hits))]
    return replace(
        answer,
        consensus=consensus.rows,
        voters=consensus.voters,
        agreement=consensus.agreement,
        suggested=distinct([*related, *good_hits], but=winner.page.url)[:MAX_SUGGESTIONS],
    )


def distinct(links: Iterable[Link], but: str = "") -> tuple[Link, ...]:
    by_url: dict[str, Link] = {}
    for link in links:
        by_url.setdefault(link.url, link)
    return tuple(link for url, link in by_url.items() if url != but)


def why_no_result(answer: Answer) -> str:
    down = [f"{report.name} is down ({report.problem})" for report in answer.providers if report.problem]
    if not answer.providers and not answer.links:
        finding = "No search provider is switched on"
    elif not answer.links:
        all_down = len(down) == len(answer.providers)
        finding = "The search could not run" if all_down else "The search found no pages"
    elif answer.lists:
        closest = max(answer.lists, key=_closeness)
        finding = f"No list answers this query. The closest, “{closest.page.title}”, was refused: {closest.rejection}"
    else:
        reasons = Counter(link.reason for link in answer.links).most_common(3)
        finding = "No page gave a list: " + ", ".join(f"{reason} ({count})" for reason, count in reasons)
    return "; ".join([finding, *down]) + "."


def what_to_try(answer: Answer, web_search_works: bool) -> tuple[str, ...]:
    query = answer.query
    narrowing = [words for words in (query.location, query.time, *query.qualifiers) if words]
    advice = []
    if answer.strict:
        advice.append("Switch strict matching off: it accepts only a title with the same count and criterion.")
    if not query.concept:
        advice.append("Name the things to rank, as in “top 10 tallest buildings”.")
    elif narrowing:
        advice.append(f"Try it without “{narrowing[-1]}”, or in other words.")
    else:
        advice.append(f"Try another word for “{query.concept}”, or paste the address of a page that has the list.")
    if not web_search_works:
        advice.append(ADD_A_WEB_SEARCH)
    return tuple(advice)


def _with_agreement(weighed: WeighedList, all_lists: Sequence[WeighedList]) -> WeighedList:
    others = [other for other in all_lists if site_of(other.page.url) != site_of(weighed.page.url)]
    if not others:
        return weighed
    names = _names(weighed)
    shared = len(names & set().union(*map(_names, others)))
    note = f"other sources also list {shared} of {len(names)}"
    return with_part(weighed, ScorePart("agreement", 0.96 + 0.04 * shared / len(names), note))


def _names(weighed: WeighedList) -> set[str]:
    return {item.name.casefold() for item in weighed.items[:_ROWS_COMPARED]}


def _closeness(weighed: WeighedList) -> float:
    return weighed.relevance * (1 + weighed.extracted.confidence)


def _near_misses(refused: Sequence[WeighedList]) -> tuple[Link, ...]:
    close = sorted((w for w in refused if w.relevance >= _NEAR_MISS_CONCEPT), key=_closeness, reverse=True)
    return distinct(Link(weighed.page.title, weighed.page.url) for weighed in close)[:_MAX_NEAR_MISSES]
