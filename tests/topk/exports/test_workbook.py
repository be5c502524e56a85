import io

from openpyxl import load_workbook

from tests.support.public_answers import NO_RESULT, answer_with_column
from topk.exports import many_to_xlsx, render
from topk.public.table import Table


def workbook(header, cells):
    return load_workbook(io.BytesIO(render(answer_with_column(header, cells), "xlsx")))


def column(header, cells):
    return [cell.value for cell in workbook(header, cells)["List"]["C"][1:]]


def test_scale_words_are_multiplied_out():
    assert column("Revenue", ["$2.9 billion", "$800 million"]) == [2_900_000_000, 800_000_000]


def test_years_get_no_thousands_separator():
    year = workbook("Year", ["2010", "1998"])["List"]["C2"]
    assert (year.value, year.number_format) == (2010, "0")


def test_no_cell_is_a_formula():
    book = workbook("=A1", ["=SUM(A1:A2)", "{=1+1}"])
    assert book["List"]["C2"].value == "=SUM(A1:A2)"
    assert {cell.data_type for sheet in book for row in sheet.iter_rows() for cell in row} <= {"s", "n"}


def test_a_text_too_long_for_excel_says_that_it_was_cut():
    assert column("Notes", ["x" * 40_000])[0].endswith("the JSON export has it whole]")


def test_the_source_is_named():
    assert dict(workbook("Height", ["1 m"])["Source"].values)["Address"] == "https://atlas.example/rivers"


def test_no_result_gives_its_reason():
    book = load_workbook(io.BytesIO(render(NO_RESULT, "xlsx")))
    assert dict(book["Source"].values)["No result"] == "No page is about moons."


def test_many_answers_get_a_sheet_each_whatever_their_questions():
    answer = answer_with_column("Height", ["828 m"], question="'what's [best]: A/B?*' " + "x" * 40)
    book = load_workbook(io.BytesIO(many_to_xlsx([Table.of(each) for each in (answer, NO_RESULT, answer)])))
    header, *rows = book["Questions"].values
    first, refused, repeated = (dict(zip(header, row, strict=True)) for row in rows)
    assert book.sheetnames == ["Questions", first["Sheet"], repeated["Sheet"], "As written 1", "As written 3"]
    assert (first["Question"], book[first["Sheet"]]["C2"].value) == (answer.question, 828)
    assert (refused["Sheet"], refused["No result"]) == (None, "No page is about moons.")
