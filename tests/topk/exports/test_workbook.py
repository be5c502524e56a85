import io

from openpyxl import load_workbook

from extraction.records import Item
from extraction.titles.parse import Parse
from extraction.values.quantities import read_column
from tests.support.invented_web import answer_with
from topk.answers.answer import Answer
from topk.web.exports import render


def workbook(header, cells):
    items = [
        Item(rank, "Brenna", attributes={header: text}, values={header: value} if value else {})
        for rank, (text, value) in enumerate(zip(cells, read_column(header, cells), strict=True), 1)
    ]
    return load_workbook(io.BytesIO(render(answer_with(items), "xlsx")))


def test_numbers_are_numbers_in_one_unit():
    book = workbook("Height", ["1,828 m", "632.5 m", "1,000 ft", "unknown"])
    cells = book["List"]["C"][1:]
    assert [cell.value for cell in cells] == [1828, 632.5, 304.8, "unknown"]
    assert [cell.number_format for cell in cells[:2]] == ['#,##0" m"', '#,##0.0" m"']
    assert book["List"]["A2"].value == 1
    assert book["As written"]["C4"].value == "1,000 ft"


def test_scale_words_are_multiplied_out():
    assert workbook("Revenue", ["$2.9 billion", "$800 million"])["List"]["C2"].value == 2_900_000_000


def test_years_get_no_thousands_separator_and_dates_stay_as_written():
    year = workbook("Year", ["2010", "1998"])["List"]["C2"]
    assert (year.value, year.number_format) == (2010, "0")
    assert workbook("Opened", ["March 2010", "4 May 1998"])["List"]["C2"].value == "March 2010"


def test_no_cell_is_a_formula():
    book = workbook("=A1", ["=SUM(A1:A2)", "{=1+1}"])
    assert book["List"]["C2"].value == "=SUM(A1:A2)"
    assert {cell.data_type for sheet in book for row in sheet.iter_rows() for cell in row} <= {"s", "n"}


def test_a_text_too_long_for_excel_says_that_it_was_cut():
    assert workbook("Notes", ["x" * 40_000])["List"]["C2"].value.endswith("the JSON export has it whole]")


def test_the_source_is_named():
    assert dict(workbook("Height", ["1 m"])["Source"].values)["Address"] == "https://atlas.example/rivers"


def test_no_result_gives_its_reason():
    book = load_workbook(io.BytesIO(render(Answer("best moons", Parse(), reason="No moons."), "xlsx")))
    assert dict(book["Source"].values)["No result"] == "No moons."
