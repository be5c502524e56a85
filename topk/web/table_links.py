"""The addresses behind a table's headers, which sort it, and behind its cells, which filter it."""

from collections.abc import Callable, Sequence

from django.http import QueryDict

from extraction.records import Item
from topk.answers.arranging import NAME, RANK, is_figures
from topk.answers.filters import Where
from topk.answers.follow_ups import repeated_values
from topk.answers.shown_columns import column_labels, converted_from
from topk.public.options import MAX_FILTERS
from topk.web.state import changed
from topk.web.table import SortLink, TableLinks


def sort_links(items: Sequence[Item], sort: str, address_of: Callable[[str], str]) -> TableLinks:
    """Returns links that sort figures from the highest and words from A. A second click turns the order round."""

    def link(column: str, falls_first: bool) -> SortLink:
        state = {column: "ascending", f"-{column}": "descending"}.get(sort or RANK, "")
        falls = state == "ascending" if state else falls_first
        return SortLink(address_of(f"-{column}" if falls else "" if column == RANK else column), state)

    labels = column_labels(items, None)
    # A converted column goes when the units change, so its link names the column that it came from.
    columns = {label: link(converted_from(items, label, labels) or label, is_figures(items, label)) for label in labels}
    return TableLinks(link(RANK, False), link(NAME, False), columns)


def filter_links(visible: Sequence[Item], whole: Sequence[Item], params: QueryDict) -> dict[tuple[str, str], str]:
    """Returns a link for each visible cell whose value further rows share."""
    links, on = {}, params.getlist("where")
    for column in column_labels(visible, None) if len(on) < MAX_FILTERS else ():
        counts = repeated_values(whole, column)
        others = [text for text in on if not text.startswith(f"{column}=")]
        for value in {item.attributes.get(column, "") for item in visible}:
            if counts[value] > 1:
                links[column, value] = changed(params, where=[*others, str(Where(column, "=", value))])
    return links
