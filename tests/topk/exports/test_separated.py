import csv
import io

import pytest

from extraction.records import Item
from tests.support.public_answers import NO_RESULT, SOURCE, answer_of, answer_with_column
from topk.exports import render


def rows_of(answer, format="csv"):
    text = render(answer, format).decode("utf-8-sig")
    return list(csv.reader(io.StringIO(text, newline=""), csv.excel_tab if format == "tsv" else csv.excel))


def test_csv_has_the_source_on_every_row():
    items = [
        Item(1, "Ünder, “the” Hill", attributes={"Length": "1,200 km", "Country": "Norland"}),
        Item(2, "Brenna", url="https://atlas.example/brenna", attributes={"Length": "980 km"}),
    ]
    answer = answer_of(items, source=SOURCE | {"as_of": "2026-03-01"})
    credit = ["https://atlas.example/rivers", "2026-03-01", "Rivers by length"]
    assert rows_of(answer) == [
        ["Rank", "Name", "Length", "Country", "Link", "Source", "As of", "List"],
        ["1", "Ünder, “the” Hill", "1,200 km", "Norland", "", *credit],
        ["2", "Brenna", "980 km", "", "https://atlas.example/brenna", *credit],
    ]
    assert render(answer, "csv").startswith(b"\xef\xbb\xbfRank,")


@pytest.mark.parametrize("format", ["csv", "plain-csv", "tsv"])
@pytest.mark.parametrize(
    "text",
    ["=1+1", "+A1", "-2+3", "@SUM(A1)", "-1e3*A1", "-1e3/A1", "-1.*A1", "-2%+A1", "-1 +A1", "-1 SUM(A1)", "＝A1"],
)
def test_no_cell_or_header_runs_as_a_formula(text, format):
    header, row, *_ = rows_of(answer_of([Item(1, text, attributes={text: text})]), format)
    assert header[2] == row[1] == row[2] == f"'{text}"


@pytest.mark.parametrize("text", [" =1", "\t=1"])
def test_white_space_hides_no_formula(text):
    assert rows_of(answer_of([Item(1, text)]))[1][1] == f"'{text}"
    assert rows_of(answer_of([Item(1, text)]), "tsv")[1][1] == "'=1"


@pytest.mark.parametrize(
    "text",
    ["-3.5", "+12%", "-1,204", "-430 m", "-430 m (-1,411 ft)", "-89.2°C", "-$1.2 billion", "-12 to -5 °C", "-"],
)
def test_a_signed_figure_is_left_as_written(text):
    assert rows_of(answer_of([Item(1, "Brenna", attributes={"Change": text})]))[1][2] == text


def test_a_page_s_own_headers_are_kept_beside_ours():
    header, row = rows_of(answer_of([Item(1, "Brenna", attributes={"Source": "A spring", "Rank": "7"})]))
    assert dict(zip(header, row, strict=True)) == {
        "Rank": "1",
        "Name": "Brenna",
        "Source": "A spring",
        "Rank (page)": "7",
        "Source (topk)": "https://atlas.example/rivers",
        "List": "Rivers by length",
    }


def test_plain_csv_has_bare_numbers_under_their_unit():
    answer = answer_with_column("Depth", ["1,828 m", "-430.5 m"])
    assert [row[2] for row in rows_of(answer, "plain-csv")] == ["Depth (m)", "1828", "-430.5"]
    assert render(answer, "plain-csv").startswith(b"Rank,")


def test_plain_csv_keeps_the_text_of_a_cell_that_is_no_number():
    rows = rows_of(answer_with_column("Depth", ["8 m", "7 m", "disputed"]), "plain-csv")
    assert [row[2:4] for row in rows] == [
        ["Depth (m)", "Depth (as written)"],
        ["8", "8 m"],
        ["7", "7 m"],
        ["", "disputed"],
    ]


def test_copied_text_keeps_a_description_on_its_row():
    assert rows_of(answer_of([Item(1, "Brenna", description="Two\nlines")]), "tsv") == [
        ["Rank", "Name", "Description"],
        ["1", "Brenna", "Two lines"],
        [],
        ["List: Rivers by length"],
        ["Source: Rivers | Atlas https://atlas.example/rivers"],
    ]


def test_no_result_has_no_rows():
    assert rows_of(NO_RESULT) == [["Rank", "Name", "Source"]]
