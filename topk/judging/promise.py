"""How likely a search hit is to answer, before its page is read."""

from urllib.parse import unquote, urlsplit

from topk.judging.models import shipped_models
from topk.judging.request import Request
from topk.judging.wording import Word
from topk.questions import Period, Place


def promise_of(request: Request, title: str, url: str, summary: str) -> float:
    """The weight of the question's words that the hit has; 0 if it has none of the subject."""
    plan, rarity = request.plan, shipped_models().rarity
    heading, text = request.wording(title, unquote(urlsplit(url).path)), request.wording(summary)

    def shared(words: list[Word]) -> float:
        return sum(rarity(word) * max(heading.says(word), text.says(word) / 2) for word in words)

    places = [name for each in plan.conditions if isinstance(each, Place) and not each.negated for name in each.names]
    times = [each.text for each in plan.conditions if isinstance(each, Period)]
    subject = [term.word for term in request.terms if not term.is_light] + request.wording(*places).content
    order = request.wording(plan.order.text).content
    is_measurable = bool(plan.order.measure or (request.meaning and request.meaning.measures))
    on_subject = shared(subject + order * is_measurable) if subject else 1.0
    # A year or "best" alone is no reason to read a page, but it tells apart the pages on one subject.
    return on_subject and on_subject + shared(request.wording(*times).content + order * (not is_measurable)) / 2
