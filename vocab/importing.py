"""Works out what a sheet would change in one vocabulary, and saves that."""

import re
from dataclasses import dataclass

from django.core.exceptions import ValidationError

from vocab.models import Entry
from vocab.resources import EntryResource, whole_number
from vocab.spreadsheets import Problem, Row, Sheet, read_sheet

_TOTAL = re.compile(r"(?:grand |sub-?)?totals?\W*|sum\W*")


@dataclass(frozen=True, slots=True)
class Change:
    entry: Entry  # with its new values, unsaved
    before: list[str] | None  # None for a new entry
    after: list[str]

    @property
    def cells(self) -> list[tuple[str, str]]:
        """Each column's old and new text."""
        return list(zip(self.before or self.after, self.after, strict=True))


def read_upload(resource: EntryResource, content: bytes | str) -> Sheet:
    """The file's sheet. Raises `ValidationError` if it has none, or if its columns are those of another table."""
    sheet = read_sheet(content, resource.required_columns, resource.takes_at_lines)
    for other in (kind() for kind in EntryResource.__subclasses__()):
        if set(resource.required_columns) < set(other.required_columns) <= set(sheet.columns):
            name = other.model._meta.verbose_name_plural
            raise ValidationError(f"Its columns show that this is a file of {name}. Import it there.")
    return sheet


def changes_in(resource: EntryResource, sheet: Sheet) -> list[Change]:
    """The entries that the sheet adds or alters. Writes nothing. Raises a `ValidationError` naming each bad line."""
    key_column = resource.model.key_field
    rows = resource.tidy_rows(sheet.rows)
    stored = {str(entry): entry for entry in resource.model.objects.select_related()}
    problems = [*sheet.problems, *resource.conflicts(rows)]
    changes = {}
    for row in rows:
        key = row.cells[key_column]
        if _is_total(row, rows, key_column):
            problems.append(Problem(row.line, "this is a totals row. Delete it."))
            continue
        entry = stored.get(key) or resource.model()
        before = _cells(resource, entry) if entry.pk else None
        if found := _fill(resource, entry, row):
            problems += found
        elif (after := _cells(resource, entry)) != before:
            changes[key] = Change(entry, before, after)
    if problems:
        raise ValidationError([str(problem) for problem in sorted(problems)])
    return list(changes.values())


def save(resource: EntryResource, changes: list[Change]) -> None:
    if added := [change.entry for change in changes if not change.before]:
        resource.model.objects.bulk_create(added)
    if altered := [change.entry for change in changes if change.before]:
        resource.model.objects.bulk_update(altered, resource.columns)


def _fill(resource: EntryResource, entry: Entry, row: Row) -> list[Problem]:
    """Sets the entry's fields from the row, and returns what is wrong with them."""
    problems = []
    for column in row.cells:
        try:
            resource.fields[column].save(entry, row.cells)
        except ValueError as error:
            problems.append(Problem(row.line, str(error), column))
    try:
        entry.full_clean(exclude=[problem.column for problem in problems], validate_unique=False)
    except ValidationError as error:
        for column, messages in error.message_dict.items():
            problems += [Problem(row.line, message, column if column in row.cells else "") for message in messages]
    return problems


def _cells(resource: EntryResource, entry: Entry) -> list[str]:
    return [str(getattr(entry, column)) for column in resource.columns]


def _is_total(row: Row, rows: list[Row], key_column: str) -> bool:
    """Whether it is labelled as a total, and has a cell with the sum or the count of the rows above it."""
    if not _TOTAL.fullmatch(row.cells[key_column]):
        return False
    above = [other.cells for other in rows if other.line < row.line]
    return bool(above) and any(
        whole_number(cell) in (len(above), sum(whole_number(cells[column]) or 0 for cells in above))
        for column, cell in row.cells.items()
    )
