"""“Mailchimp vs Brevo”: two things in every list that has them."""

import re
from dataclasses import replace

from extraction.records import CREDIBLE, Order
from extraction.titles.criteria import meaning_of
from extraction.titles.words import lemmas
from topk.answers.answer import Answer
from topk.judging import Fact, Judgement
from topk.questions import Plan, Shape, is_praise
from topk.sources import as_listed, find_rows, versus
from vocab.snapshot import current_vocabulary

_TWO_NAMES = re.compile(
    r"(?:compare )?(?P<one>.+?) (?:vs\.?|versus|compared (?:to|with)|(?:and|with|to)(?! .* (?:vs|versus)\b)) "
    r"(?P<other>.+?)(?: for (?P<use>.+?))?[?.]*",
    re.IGNORECASE,
)


def with_versus(found: Answer, plan: Plan) -> Answer:
    """The answer with what each source says of the two things that the question sets against each other."""
    if plan.window.shape is not Shape.VERSUS:
        return found
    # Two bare names ask for no ranking in particular, so any that has both will do, whatever the judge said of it.
    if typed := _TWO_NAMES.fullmatch(plan.text):
        names = typed["one"], typed["other"]
        lists = [listed for judged in found.lists if _ranks_for(listed := as_listed(judged), typed["use"] or "")]
        if across := versus(names, lists):
            if not all(across.typical.pair):
                return replace(found, versus=across)
            backing = lists[across.typical.list_number]
            rows = sorted(row for row in find_rows(names, backing) if row is not None)
            fact = Fact(tuple(backing.items[row] for row in rows))
            return replace(found, versus=across, winner=replace(backing, fact=fact))
    match found.winner and found.winner.fact and found.winner.fact.rows:
        case (one, other):
            accepted = [judged for judged in found.lists if not judged.refusal]
            return replace(found, versus=versus((one.name, other.name), accepted))
    return found


def _ranks_for(judged: Judgement, use: str) -> bool:
    """Whether a higher place in it says something of that use. One among the worst, or in the alphabet, does not."""
    page, vocabulary = judged.page, current_vocabulary()
    criterion = page.parse.criterion
    praises = not criterion or is_praise(meaning_of(criterion, vocabulary), vocabulary)
    is_picks = praises and judged.extracted.order is not Order.NONE and judged.extracted.confidence >= CREDIBLE
    is_for_use = set(lemmas(use)) <= set(lemmas(f"{page.title} {judged.extracted.title}"))
    return is_for_use and (is_picks or judged.measure is not None)
