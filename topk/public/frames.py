"""An answer as a pandas DataFrame."""

from topk.public.shapes import Answer
from topk.public.table import Field, Table

try:
    import pandas
except ModuleNotFoundError:
    raise ModuleNotFoundError("to_pandas() needs pandas: pip install pandas", name="pandas") from None


def to_frame(answer: Answer) -> pandas.DataFrame:
    """Returns the columns of the plain CSV export, with numbers and dates typed."""
    return pandas.DataFrame({field.header: _series(field) for field in Table.of(answer).records(plain=True)})


def _series(field: Field) -> pandas.Series:
    if not field.typed:
        return pandas.Series([text or None for text in field.texts], dtype="str")
    cells = pandas.Series(field.typed.cells, dtype=object)
    if field.is_number:
        return pandas.to_numeric(cells)
    return pandas.to_datetime(cells, format="ISO8601", errors="coerce")
