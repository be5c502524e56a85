"""Each vocabulary as a table of text, for django-import-export."""

import re
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from import_export import fields, resources, widgets
from import_export.results import Result
from tablib import Dataset

from vocab import models
from vocab.fields import tidy
from vocab.spreadsheets import Row, escape_cell, read_rows

_DIRECTIONS = {"descending": "desc", "ascending": "asc"}


class WholeNumberWidget(widgets.Widget):
    """The library's own reads "2.5" as 2."""

    def clean(self, value: str, row: Any = None, **kwargs: Any) -> int:
        if whole := re.fullmatch(r"(\d{1,9})(?:[.,]00?)?", value):
            return int(whole[1])
        raise ValueError(f"“{value}” is not a whole number of up to nine plain digits." if value else "It is missing.")


class MeaningWidget(widgets.ForeignKeyWidget):
    def clean(self, value: str, row: Any = None, **kwargs: Any) -> models.Meaning:
        if meaning := models.Meaning.objects.filter(key=value).first():
            return meaning
        raise ValueError(
            f"No meaning has the key “{value}”. Add it under Meanings first." if value else "It is missing."
        )


class EntryResource(resources.ModelResource):
    """A row replaces the entry with the same first column, or is added. An import deletes nothing."""

    optional_columns: tuple[str, ...] = ()
    takes_at_lines = False
    example = ""

    class Meta:
        clean_model_instances = True
        skip_unchanged = True
        skip_html_diff = True
        use_transactions = True

    def get_import_id_fields(self) -> list[str]:
        return [self._meta.model.key_field]

    def export_field(self, field: fields.Field, instance: models.Entry, **kwargs: Any) -> str:
        return escape_cell(str(super().export_field(field, instance, **kwargs)))

    @transaction.atomic
    def import_text(self, text: str) -> Result:
        """Imports every row, or raises a `ValidationError` that names each bad line and imports none."""
        rows = read_rows(text, self._meta.fields, self.optional_columns, self.takes_at_lines)
        rows = [Row(row.line, {name: self.tidy_cell(name, cell) for name, cell in row.cells.items()}) for row in rows]
        dataset = Dataset(*(list(row.cells.values()) for row in rows), headers=list(rows[0].cells))
        result = self.import_data(dataset, retain_instance_in_row_result=True)
        problems = self._contradictions(rows)
        for invalid in result.invalid_rows:
            for column, messages in invalid.error_dict.items():
                where = f", {column}" if column in dataset.headers else ""
                problems += [(rows[invalid.number - 1].line, f"{where}: {message}") for message in messages]
        problems += [(rows[number - 1].line, f": {errors[0].error}") for number, errors in result.row_errors()]
        if problems or result.base_errors:
            general = [str(error.error) for error in result.base_errors]
            raise ValidationError(general + [f"Line {line}{problem}" for line, problem in sorted(problems)])
        return result

    def tidy_cell(self, column: str, cell: str) -> str:
        if column == "direction":
            return _DIRECTIONS.get(tidy(cell), tidy(cell))
        return (
            self._meta.model._meta.get_field(column).to_python(cell)
            if column in ("measures", "synonyms")
            else tidy(cell)
        )

    def _contradictions(self, rows: list[Row]) -> list[tuple[int, str]]:
        first_rows: dict[str, Row] = {}
        problems = []
        for row in rows:
            key = row.cells[self._meta.model.key_field]
            first = first_rows.setdefault(key, row)
            if key and first.cells != row.cells:
                problems.append((row.line, f": “{key}” is also on line {first.line}, with other values."))
        return problems


class MeaningResource(EntryResource):
    weight = fields.Field("weight", widget=WholeNumberWidget())
    optional_columns = ("measures",)
    example = 'key,weight,direction,measures\nsteepest,1001,desc,"gradient, slope"'

    class Meta:
        model = models.Meaning
        fields = ("key", "weight", "direction", "measures")


class CriterionResource(EntryResource):
    meaning = fields.Field("meaning", widget=MeaningWidget(models.Meaning, "key"))
    example = "phrase,meaning\nmost towering,tallest"

    class Meta:
        model = models.Criterion
        fields = ("phrase", "meaning")


class CountWordResource(EntryResource):
    number = fields.Field("number", widget=WholeNumberWidget())
    weight = fields.Field("weight", widget=WholeNumberWidget())
    takes_at_lines = True
    example = "word,number,weight\na score of,20,20"

    class Meta:
        model = models.CountWord
        fields = ("word", "number", "weight")


class SynonymGroupResource(EntryResource):
    example = 'word,synonyms\nlift,"elevator, hoist"'

    class Meta:
        model = models.SynonymGroup
        fields = ("word", "synonyms")


class NoiseWordResource(EntryResource):
    example = "word\nour partners"

    class Meta:
        model = models.NoiseWord
        fields = ("word",)
