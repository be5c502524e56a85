"""Imports a sheet into one vocabulary, or only works out what that would change."""

import re
from dataclasses import dataclass

from django.core.exceptions import ValidationError
from django.db import transaction
from import_export.results import Result
from tablib import Dataset

from vocab.resources import EntryResource, whole_number
from vocab.spreadsheets import Problem, Row, Sheet, read_sheet

_TOTAL = re.compile(r"(?:grand |sub-?)?totals?\W*|sum\W*", re.IGNORECASE)

Cells = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Change:
    before: Cells | None  # None for a new entry
    after: Cells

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


@transaction.atomic
def preview(resource: EntryResource, sheet: Sheet) -> list[Change]:
    """What `apply` would change, or its `ValidationError`."""
    before = _stored(resource)
    apply(resource, sheet)
    changes = [Change(before.get(key), cells) for key, cells in _stored(resource).items() if before.get(key) != cells]
    transaction.set_rollback(True)
    return changes


@transaction.atomic
def apply(resource: EntryResource, sheet: Sheet) -> Result:
    """Imports every row, or raises a `ValidationError` that names each bad line and imports none."""
    rows = resource.tidy_rows(sheet.rows)
    totals = [row for row in rows if _is_total(row, rows, resource.model.key_field)]
    rows = [row for row in rows if row not in totals]
    problems = [*sheet.problems, *(Problem(row.line, "this is a totals row. Delete it.") for row in totals)]
    problems += resource.conflicts(rows)

    columns = [column for column in resource.columns if column in sheet.columns]
    dataset = Dataset(*(list(row.cells.values()) for row in rows), headers=columns)
    result = resource.import_data(dataset, retain_instance_in_row_result=True)
    for invalid in result.invalid_rows:
        line = rows[invalid.number - 1].line
        for column, messages in invalid.error_dict.items():
            problems += [Problem(line, message, column if column in columns else "") for message in messages]
    problems += [Problem(rows[number - 1].line, str(errors[0].error)) for number, errors in result.row_errors()]
    if problems or result.base_errors:
        raise ValidationError([*(str(error.error) for error in result.base_errors), *map(str, sorted(problems))])
    return result


def _is_total(row: Row, rows: list[Row], key_column: str) -> bool:
    """Whether it is labelled as a total, and has a cell with the sum or the count of the rows above it."""
    if not _TOTAL.fullmatch(row.cells[key_column]):
        return False
    above = [other.cells for other in rows if other.line < row.line]
    return bool(above) and any(
        whole_number(cell) in (len(above), sum(whole_number(cells[column]) or 0 for cells in above))
        for column, cell in row.cells.items()
    )


def _stored(resource: EntryResource) -> dict[str, Cells]:
    entries = resource.model.objects.select_related()
    return {str(entry): tuple(str(getattr(entry, column)) for column in resource.columns) for entry in entries}
