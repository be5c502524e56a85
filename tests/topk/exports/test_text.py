import csv
import datetime
import io

import pytest

from extraction.records import Item
from extraction.titles.parse import Parse
from tests.support.invented_web import answer_with
from topk.answers.answer import Answer
from topk.web.exports import render


def csv_rows(answer):
    return list(csv.reader(io.StringIO(render(answer, "csv").decode("utf-8-sig"), newline="")))


def test_csv_has_the_measure_first_and_the_source_on_every_row():
    items = [
        Item(1, "Ünder, “the” Hill", attributes={"Country": "Norland", "Length": "1,200 km"}),
        Item(2, "Brenna", url="https://atlas.example/brenna", attributes={"Length": "980 km"}),
    ]
    answer = answer_with(items, measure="Length", date=datetime.date(2026, 3, 1))
    source = ["https://atlas.example/rivers", "2026-03-01"]
    assert csv_rows(answer) == [
        ["Rank", "Name", "Length", "Country", "Link", "Source", "As of"],
        ["1", "Ünder, “the” Hill", "1,200 km", "Norland", "", *source],
        ["2", "Brenna", "980 km", "", "https://atlas.example/brenna", *source],
    ]
    assert render(answer, "csv").startswith(b"\xef\xbb\xbfRank,")


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =1", "\t=1", "-1e3*A1"])
def test_no_csv_cell_or_header_runs_as_a_formula(text):
    header, row = csv_rows(answer_with([Item(1, text, attributes={text: text})]))
    assert header[2] == row[1] == row[2] == f"'{text}"


@pytest.mark.parametrize("text", ["-3.5", "+12%", "-1,204"])
def test_signed_numbers_stay_numbers(text):
    assert csv_rows(answer_with([Item(1, "Brenna", attributes={"Change": text})]))[1][2] == text


def test_a_page_s_own_source_column_is_kept_beside_ours():
    header, row = csv_rows(answer_with([Item(1, "Brenna", attributes={"Source": "A spring"})]))
    assert dict(zip(header, row, strict=True)) == {
        "Rank": "1",
        "Name": "Brenna",
        "Source": "A spring",
        "Source (topk)": "https://atlas.example/rivers",
    }


@pytest.mark.parametrize("format", ["csv", "md"])
def test_caveats_travel_with_the_file(format):
    answer = answer_with([Item(1, "Brenna")], k=3, derivation="sorted by Length", from_samples=True)
    assert "from a sample page, not from the web; sorted by Length; 1 of 3 found" in render(answer, format).decode()


def test_markdown_keeps_a_page_s_text_as_text():
    items = [
        Item(1, "A | <b>*B*</b>", url="https://atlas.example/a_(b)", description="Two\nlines"),
        Item(2, "[C](x)", url="javascript:alert(1)"),
    ]
    assert render(answer_with(items), "md").decode().splitlines() == [
        "# longest rivers",
        "",
        "| Rank | Name | Description |",
        "| ---: | --- | --- |",
        r"| 1 | [A \| \<b\>\*B\*\</b\>](https://atlas.example/a_%28b%29) | Two lines |",
        r"| 2 | \[C\](x) |  |",
        "",
        "Source: [Longest rivers](https://atlas.example/rivers)",
    ]


def test_no_result_is_an_empty_table_or_its_reason():
    answer = Answer("best moons", Parse(), reason="No page is about moons.")
    assert csv_rows(answer) == [["Rank", "Name", "Source"]]
    assert render(answer, "md").decode() == "# best moons\n\nNo result. No page is about moons.\n"
