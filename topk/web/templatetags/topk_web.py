"""Template tags for showing lists and strangers' addresses."""

import datetime
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from django import template
from django.utils import timezone
from django.utils.timesince import timesince

from extraction.records import Item
from topk.fetching.urls import site_of
from topk.sources import is_paid_for
from topk.web.addresses import page_link, web_address
from topk.web.table import lay_out

A_MINUTE = datetime.timedelta(minutes=1)

register = template.Library()
register.filter(is_paid_for)
register.filter(page_link)
register.filter(site_of)
register.filter(web_address)


@register.inclusion_tag("web/table.html")
def ranked_table(
    items: Sequence[Item],
    label: str,
    measure: str | None = None,
    name_column: str = "",
    agreement: Sequence[int] = (),
    voters: int = 0,
    item_pages: Sequence[str] = (),
    movements: Sequence[object] = (),
    own: Sequence[str] = (),
) -> dict[str, Any]:
    """`agreement` (of how many `voters`), `item_pages` (our page for each) and `movements` run parallel to `items`."""
    columns, cells = lay_out(items, measure)
    return {
        "label": label,
        "name_column": name_column or "Name",
        "columns": columns,
        "own": own,
        "rows": zip_longest(items, cells, agreement[: len(items)], item_pages[: len(items)], movements),
        "voters": voters if agreement else 0,
        "has_pictures": any(web_address(item.image) for item in items),
        "has_prose": 3 * sum(bool(item.description) for item in items) > len(items),
    }


@register.filter
def lead_and_rest(text: str, length: int) -> tuple[str, str]:
    """Splits a long text between words; a rest too short to be worth a click stays in the lead."""
    if len(text) < 1.2 * length:
        return text, ""
    lead = text[:length].rsplit(" ", 1)[0].rstrip(",;:.")
    return lead, text[len(lead) :]


@register.filter
def age(moment: datetime.datetime) -> str:
    return f"{timesince(moment, depth=1)} ago" if timezone.now() - moment >= A_MINUTE else "just now"
