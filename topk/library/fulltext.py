"""Full-text search: SQLite's FTS5 or PostgreSQL's own, behind one interface. The first migration builds both.

Neither database is asked to rank, which would take time in proportion to the number of matches.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db import connection
from django.db.models.expressions import RawSQL

# A page matches if it has a term of every group. Terms are from `extraction.archives.terms`; "t_tal*" is a prefix.
TermGroups = Sequence[Sequence[str]]


@dataclass(frozen=True, slots=True)
class _Dialect:
    select: str
    newest_first: str
    term: str
    prefix: str
    either: str
    both: str


_DIALECTS = {
    "sqlite": _Dialect(
        select="SELECT rowid FROM library_fulltext WHERE library_fulltext MATCH %s",
        newest_first="ORDER BY rowid DESC",
        term='"{}"',
        prefix='"{}"*',
        either=" OR ",
        both=" AND ",
    ),
    "postgresql": _Dialect(
        select="SELECT stored_list_id FROM library_content WHERE lexemes @@ %s::tsquery",
        newest_first="ORDER BY stored_list_id DESC",
        term="'{}'",
        prefix="'{}':*",
        either=" | ",
        both=" & ",
    ),
}


def newest_matches(groups: TermGroups, limit: int) -> list[int]:
    """The ids of the last `limit` matching lists to be stored, hidden ones included."""
    dialect = _DIALECTS[connection.vendor]
    with connection.cursor() as cursor:
        cursor.execute(f"{dialect.select} {dialect.newest_first} LIMIT %s", [_expression(groups, dialect), limit])
        return [row[0] for row in cursor.fetchall()]


def all_matches(groups: TermGroups) -> RawSQL:
    """A subquery for `filter(pk__in=...)`."""
    dialect = _DIALECTS[connection.vendor]
    return RawSQL(dialect.select, [_expression(groups, dialect)])


def _expression(groups: TermGroups, dialect: _Dialect) -> str:
    def quoted(term: str) -> str:
        return dialect.prefix.format(term[:-1]) if term.endswith("*") else dialect.term.format(term)

    return dialect.both.join(f"({dialect.either.join(map(quoted, group))})" for group in groups)
