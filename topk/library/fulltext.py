"""Full-text search: SQLite's FTS5 or PostgreSQL's own, behind one interface. The first migration builds both.

Neither database is asked to rank, which would take time in proportion to the number of matches.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import connection
from django.db.models.expressions import RawSQL

from extraction.archives.terms import SEARCHED

# A page matches if it has a term of every group. Terms are from `extraction.archives.terms`.
# "t_tal*" is a prefix, and "t_high t_rise" needs both.
TermGroups = Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class _Dialect:
    select: str
    window: str
    term: str
    prefix: str
    either: str
    both: str
    without: str


_DIALECTS = {
    "sqlite": _Dialect(
        select="SELECT rowid AS id FROM library_fulltext WHERE library_fulltext MATCH %s",
        window="",
        term='"{}"',
        prefix='"{}"*',
        either=" OR ",
        both=" AND ",
        without=" NOT ",
    ),
    "postgresql": _Dialect(
        # The subquery hides the terms from the planner, which would scan the whole table for common ones.
        select="SELECT stored_list_id AS id FROM library_content WHERE lexemes @@ (SELECT %s::tsquery)",
        window="LIMIT 1000",  # GIN yields matches in no order, so finding the very newest would mean reading them all
        term="'{}'",
        prefix="'{}':*",
        either=" | ",
        both=" & ",
        without=" & !",
    ),
}


def newest_matches(groups: TermGroups, limit: int, searched: bool | None) -> list[int]:
    """Returns the ids of the last `limit` matching lists to be stored, apart from hidden and blocked ones.

    `searched` takes only the lists that searches stored, or only the harvested ones; None takes both.
    """
    # As a join, PostgreSQL would walk through every list to get the order.
    return _run(
        """SELECT found.id FROM ({select} {window}) AS found
        WHERE (SELECT NOT hidden AND NOT blocked FROM library_storedlist WHERE id = found.id)
        ORDER BY found.id DESC LIMIT %s""",
        groups,
        limit,
        searched,
    )


def count_matches(groups: TermGroups, limit: int, searched: bool | None) -> int:
    """Returns the number of matches, up to `limit`."""
    return _run("SELECT count(*) FROM ({select} LIMIT %s) AS found", groups, limit, searched)[0]


def all_matches(groups: TermGroups) -> RawSQL:
    """Returns a subquery for `filter(pk__in=...)`."""
    dialect = _DIALECTS[connection.vendor]
    return RawSQL(dialect.select, [_expression(groups, dialect, None)])


def _run(sql: str, groups: TermGroups, limit: int, searched: bool | None) -> list[int]:
    dialect = _DIALECTS[connection.vendor]
    statement = sql.format(select=dialect.select, window=dialect.window)
    with connection.cursor() as cursor:
        cursor.execute(statement, [_expression(groups, dialect, searched), limit])
        return [row[0] for row in cursor.fetchall()]


def _expression(groups: TermGroups, dialect: _Dialect, searched: bool | None) -> str:
    def quoted(term: str) -> str:
        if " " in term:
            return f"({dialect.both.join(map(quoted, term.split()))})"
        return dialect.prefix.format(term[:-1]) if term.endswith("*") else dialect.term.format(term)

    matching = dialect.both.join(f"({dialect.either.join(map(quoted, group))})" for group in groups)
    if searched is None:
        return matching
    return f"({matching}){dialect.both if searched else dialect.without}{quoted(SEARCHED)}"
