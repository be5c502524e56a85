"""For a question with no result: the questions closest to it that a list which was read does answer."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from topk.answers.answer import Answer
from topk.answers.rewording import ABOUT, COUNT, ORDER, THINGS, parts_of, reworded
from topk.judging import Judge, Judgement, RefusalCode
from topk.questions import MAX_QUERY_LENGTH, Plan, read_plan
from vocab.snapshot import current_vocabulary

MAX_QUESTIONS = 3
_LISTS_TRIED = 3
_OFFER_REPLACES = {
    RefusalCode.OTHER_CRITERION: ORDER,
    RefusalCode.OTHER_PLACE: "place",
    RefusalCode.OTHER_TIME: "time",
}


@dataclass(frozen=True, slots=True)
class NearQuestion:
    text: str
    change: str  # how it differs: "without “under $200”"


def nearest_questions(answer: Answer, about_one_page: bool) -> list[NearQuestion]:
    """Returns a few questions, each one change away, that the judge accepts for one of the closest refused lists."""
    if not (plan := answer.plan):
        return []
    vocabulary, found = current_vocabulary(), dict[str, NearQuestion]()
    for judged in [each for each in answer.lists if each.refusal][:_LISTS_TRIED]:
        page = replace(judged.page, main=judged.extracted)
        for near in _candidates(plan, judged):
            if (
                near.text not in found
                and 0 < len(near.text) <= MAX_QUERY_LENGTH
                and (plan.strict or near.text != plan.text)
            ):
                judge = Judge(read_plan(near.text, vocabulary), vocabulary, about_one_page)
                if not judge.lists_of(page)[0].refusal:
                    found[near.text] = near
    return list(found.values())[:MAX_QUESTIONS]


def _candidates(plan: Plan, judged: Judgement) -> Iterator[NearQuestion]:
    assert judged.refusal
    code, offered = judged.refusal.code, judged.refusal.facts.get("offered", "")
    if code is RefusalCode.STRICT:
        yield NearQuestion(plan.text, "with Strict off")
        return
    own_things = judged.page.parse.concept
    for part in (part for part in parts_of(plan) if part.span):
        if part.label == _OFFER_REPLACES.get(code):
            words = offered if part.label == ORDER else f"in {offered}"
            yield NearQuestion(reworded(plan.text, {part: words}), f"“{offered}” in place of “{part.text}”")
        if part.label == THINGS and code is RefusalCode.NARROWER:
            for words in filter(None, (f"{offered} {part.text}", own_things)):
                yield NearQuestion(reworded(plan.text, {part: words}), "the part that a source covers")
        elif part.label not in (THINGS, ABOUT, ORDER) and (part.label != COUNT or code is RefusalCode.CUT_OFF):
            change = "without the count" if part.label == COUNT else f"without “{part.text}”"
            yield NearQuestion(reworded(plan.text, {part: ""}), change)
