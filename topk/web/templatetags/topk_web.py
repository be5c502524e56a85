"""Template tags for showing lists and strangers' addresses."""

import datetime
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import Any

from django import template
from django.http import QueryDict
from django.utils import timezone
from django.utils.timesince import timesince

from extraction.records import Item
from topk.fetching.urls import site_of
from topk.sources import is_paid_for
from topk.web.addresses import page_link, web_address
from topk.web.table import TableLinks, lay_out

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
    links: TableLinks | None = None,
    marked: Collection[tuple[int, str]] = (),
) -> dict[str, Any]:
    """Returns the context of a ranked table.

    `agreement` (of how many `voters`), `item_pages` (our page for each) and `movements` run parallel to `items`.

    `marked` holds the rank and name of the rows to point out.
    """
    columns, cells = lay_out(items, measure, links or TableLinks())
    marks = [(item.rank, item.name) in marked for item in items]
    return {
        "label": label,
        "name_column": name_column or "Name",
        "columns": columns,
        "own": own,
        "rows": zip_longest(items, cells, agreement[: len(items)], item_pages[: len(items)], movements, marks),
        "links": links,
        "first_marked": marks.index(True) + 1 if any(marks) else 0,
        "voters": voters if agreement else 0,
        "has_pictures": any(web_address(item.image) for item in items),
        "has_prose": 3 * sum(bool(item.description) for item in items) > len(items),
    }


@register.inclusion_tag("web/hidden_fields.html")
def hidden_fields(params: QueryDict, but: str = "") -> dict[str, Any]:
    """Carries the page's parameters through a form, except those named in `but`, for which it has fields."""
    return {"fields": [(name, value) for name, values in params.lists() if name not in but.split() for value in values]}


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
