"""The address of an answer's page, and the addresses one change away from it."""

from collections.abc import Sequence

from django.http import QueryDict

from topk.public.options import Selection

REFINEMENTS = ("where", "by", "sort", "hide")  # they name columns, so they hold for one table only
_LASTING = ("q", "upload", "strict", *Selection.model_fields, "view")


def lasting(params: QueryDict) -> QueryDict:
    """Returns the parameters that say what is shown, without empty ones and those for one request, like `refresh`."""
    kept = QueryDict(mutable=True)
    for name in _LASTING:
        if values := [*filter(None, params.getlist(name))]:
            kept.setlist(name, values)
    return kept


def changed(params: QueryDict, **changes: str | int | Sequence[str] | None) -> str:
    """Returns the query string with these parameters replaced, or removed if they are empty: "?q=rivers&rows=5"."""
    new = params.copy()
    for name, value in changes.items():
        new.setlist(name, [str(value)] if isinstance(value, str | int) else list(value or ()))
    return f"?{lasting(new).urlencode()}"


def for_another_table(params: QueryDict) -> QueryDict:
    """Returns the parameters without those that only the table now shown can meet."""
    new = params.copy()
    for name in (*REFINEMENTS, "list", "rows", "view"):
        new.pop(name, None)
    return new
