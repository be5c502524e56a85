"""What a reader must know of a list's age and of its publisher's stake in it."""

import datetime
from collections.abc import Iterator, Sequence

from extraction.records import Item
from topk.judging import Caution, CautionCode, Judgement, some_of
from topk.questions import Plan
from topk.sources.age import data_date, is_stale
from topk.sources.independence import is_catalogue, is_paid_for, own_names


def cautions_about(
    judged: Judgement, shown: Sequence[Item], plan: Plan | None, today: datetime.date
) -> Iterator[Caution]:
    if plan and is_stale(judged, plan, today):
        date = data_date(judged)
        if date or all(warning.code is not CautionCode.STALE for warning in judged.warnings):  # an old copy has its own
            yield Caution(CautionCode.STALE, {"age": f"dates from {date}" if date else "has no date"})
    if own := own_names(judged):
        yield Caution(CautionCode.SELF_RANKED, {"rows": some_of(list(own))})
    if is_catalogue(judged.page, judged.extracted):
        yield Caution(CautionCode.CATALOGUE)
    if paid := [item.name for item in shown if is_paid_for(item)]:
        yield Caution(CautionCode.SPONSORED, {"rows": some_of(paid)})
