import datetime
import io

import pytest
from openpyxl import load_workbook

from tests.support.public_answers import NO_RESULT, answer_with_column
from topk.exports import many_to_xlsx, render
from topk.public.table import Table


def workbook(header, cells):
    return load_workbook(io.BytesIO(render(answer_with_column(header, cells), "xlsx")))


def column(header, cells):
    return [cell.value for cell in workbook(header, cells)["List"]["C"][1:]]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("Record", ["23-8", "20-11"]),
        ("Resolution", ["1920 x 1080", "2560 x 1440"]),
        ("Salary", ["$94K–$139K", "$80K–$100K"]),
        ("ZIP", ["02134", "10001", "94105"]),
        ("Price", ["$49/month", "$10/month"]),
        ("Population", ["~5,000", "<100", "500+"]),
    ],
)
def test_what_is_not_exactly_one_quantity_stays_text(header, cells):
    assert column(header, cells) == cells


@pytest.mark.parametrize(
    ("header", "cells", "values"),
    [
        ("Change", ["(12.5)", "3.1"], [-12.5, 3.1]),
        ("Amount", ["6 cloves", "200 g", "300 g"], ["6 cloves", 200, 300]),
        ("Revenue (USD millions)", ["648,125", "574,785"], [648_125, 574_785]),
        ("Population (millions)", ["1,428", "1.2 billion"], [1428, 1200]),
        ("Height (m)", ["1,000 ft", "2,000 ft", "300"], [304.8, 609.6, 300]),
        ("Price", ["$5", "€6", "$7"], [5, "€6", 7]),
        ("Low", ["-5 °C", "-40 °F", "0 °C"], [-5, -40, 0]),
    ],
)
def test_a_number_is_in_the_unit_and_scale_of_its_header(header, cells, values):
    assert column(header, cells) == values


def test_a_number_looks_as_the_page_wrote_it():
    book = workbook("Height", ["1,828 m", "632.50 m", "1,000 ft", "unknown"])
    cells = book["List"]["C"][1:]
    assert [cell.value for cell in cells] == [1828, 632.5, 304.8, "unknown"]
    assert [cell.number_format for cell in cells[:3]] == ['#,##0" m"', '#,##0.00" m"', '#,##0.0" m"']
    assert (book["List"]["A2"].value, book["As written"]["C4"].value) == (1, "1,000 ft")


def test_a_date_is_one_only_with_its_day():
    dates = ["4 May 1998", "March 2010", "2 June 1850"]
    assert column("Opened", dates) == [datetime.datetime(1998, 5, 4), *dates[1:]]


def test_a_race_time_is_a_duration():
    assert column("Time", ["2:01:39", "2:02:57"])[0] == datetime.timedelta(hours=2, minutes=1, seconds=39)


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
