"""Each vocabulary as a table of text, for django-import-export."""

import re
from typing import Any

from import_export import fields, resources, widgets

from vocab import models
from vocab.counts import Count, weight_conflicts
from vocab.fields import split_list, tidy
from vocab.spreadsheets import Problem, Row, escape_cell

_DIRECTIONS = {"descending": "desc", "ascending": "asc"} | {
    label: value for value, label in models.Meaning.Direction.choices
}


def whole_number(cell: str) -> int | None:
    """The number in "5" or "5.0"; None for "2.5"."""
    whole = re.fullmatch(r"(\d{1,9})(?:[.,]00?)?", cell)
    return int(whole[1]) if whole else None


class WholeNumberWidget(widgets.Widget):
    """Refuses "2.5", which the library's own widget reads as 2."""

    def clean(self, value: str, row: Any = None, **kwargs: Any) -> int:
        if (number := whole_number(value)) is not None:
            return number
        raise ValueError(f"“{value}” is not a whole number of up to nine plain digits." if value else "It is missing.")


class DirectionWidget(widgets.Widget):
    def clean(self, value: str, row: Any = None, **kwargs: Any) -> str:
        if value in models.Meaning.Direction.values:
            return value
        raise ValueError("Write desc (largest or best first) or asc (smallest or worst first).")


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
    hyphen_is_space = False
    example = ""

    @property
    def model(self) -> type[models.Entry]:
        return self._meta.model

    @property
    def columns(self) -> tuple[str, ...]:
        return self._meta.fields

    @property
    def required_columns(self) -> list[str]:
        return [column for column in self.columns if column not in self.optional_columns]

    def export_field(self, field: fields.Field, instance: models.Entry, **kwargs: Any) -> str | int:
        value = field.get_value(instance)
        return value if isinstance(value, int) else escape_cell(str(value))

    def tidy_rows(self, rows: list[Row]) -> list[Row]:
        """The rows with this table's columns only, spelled as they would be stored."""
        return [
            Row(line, {column: _tidy_cell(column, cells[column]) for column in self.columns if column in cells})
            for line, cells in rows
        ]

    def conflicts(self, rows: list[Row]) -> list[Problem]:
        """The problems of rows that are valid one by one, but not together."""
        first_rows: dict[str, Row] = {}
        problems = []
        for row in rows:
            key = row.cells[self.model.key_field]
            first = first_rows.setdefault(key.replace("-", " ") if self.hyphen_is_space else key, row)
            if key and first.cells != row.cells:
                problems.append(
                    Problem(row.line, f"“{key}” is also on line {first.line}, with other values or another spelling.")
                )
        return problems


def _tidy_cell(column: str, cell: str) -> str:
    if column in ("measures", "synonyms"):
        return ", ".join(split_list(cell))
    return _DIRECTIONS.get(tidy(cell), tidy(cell)) if column == "direction" else tidy(cell)


class MeaningResource(EntryResource):
    weight = fields.Field("weight", widget=WholeNumberWidget())
    direction = fields.Field("direction", widget=DirectionWidget())
    optional_columns = ("measures",)
    example = 'key,weight,direction,measures\nsteepest,1001,desc,"gradient, slope"'

    class Meta:
        model = models.Meaning
        fields = ("key", "weight", "direction", "measures")


class CriterionResource(EntryResource):
    meaning = fields.Field("meaning", widget=MeaningWidget(models.Meaning, "key"))
    hyphen_is_space = True
    example = "phrase,meaning\nmost towering,tallest"

    class Meta:
        model = models.Criterion
        fields = ("phrase", "meaning")


class CountWordResource(EntryResource):
    number = fields.Field("number", widget=WholeNumberWidget())
    weight = fields.Field("weight", widget=WholeNumberWidget())
    takes_at_lines = hyphen_is_space = True
    example = "word,number,weight\na score of,20,20"

    class Meta:
        model = models.CountWord
        fields = ("word", "number", "weight")

    def tidy_rows(self, rows: list[Row]) -> list[Row]:
        """Also gives a number's weight to its words whose weight is just the number, as older exports list them."""
        rows = super().tidy_rows(rows)
        counts = _counts_by_line(rows)
        weights = {number: weight for _, number, weight in counts.values() if weight != number}
        cells_by_line = dict(rows)
        for line, (_, number, weight) in counts.items():
            if weight == number and number in weights:
                cells_by_line[line]["weight"] = str(weights[number])
        return rows

    def conflicts(self, rows: list[Row]) -> list[Problem]:
        counts = _counts_by_line(rows)
        messages = weight_conflicts(list(counts.values()))
        by_weight = [
            Problem(line, messages[word], "weight") for line, (word, _, _) in counts.items() if word in messages
        ]
        return super().conflicts(rows) + by_weight


def _counts_by_line(rows: list[Row]) -> dict[int, Count]:
    """Returns each line's count. Rows with a bad cell are left out, and reported elsewhere."""
    return {
        line: (cells["word"], number, weight)
        for line, cells in rows
        if (number := whole_number(cells["number"])) and (weight := whole_number(cells["weight"]))
    }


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
