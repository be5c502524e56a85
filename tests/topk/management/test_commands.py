import gzip
import io
import json

import pytest
from django.core.management import call_command
from openpyxl import load_workbook

from tests.support.servers import network, server  # noqa: F401

pytestmark = pytest.mark.django_db

PAGE = """<title>Top 4 longest rivers of Ostrevia</title><h1>Top 4 longest rivers of Ostrevia</h1><table>
<tr><th>Rank<th>River<th>Length<th>Depth
<tr><td>1<td>Avon [bold]<td>900 km<td>4 m<tr><td>2<td>Brae<td>800 km<td>9 m
<tr><td>3<td>Calder<td>700 km<td>2 m<tr><td>4<td>Derwent<td>600 km<td>6 m</table>"""


@pytest.fixture
def run(capsys, monkeypatch):
    def run(*arguments, stdin="", encoding="utf-8"):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode(encoding)))))
        try:
            call_command(*arguments)
            status = 0
        except SystemExit as stop:
            status = stop.code
        output = capsys.readouterr().out
        return status, [json.loads(line) for line in output.splitlines()] if "--json" in arguments else output

    return run


@pytest.fixture
def saved(tmp_path):
    path = tmp_path / "rivers.html.gz"
    path.write_bytes(gzip.compress(PAGE.encode()))
    return str(path)


def test_parse_gives_one_result_a_line(run):
    status, results = run(
        "parse", "--json", "-", stdin=f"\ufefftop ten lakes in Peru\r\n\r\n{'x' * 5000}\nWindows 10\n"
    )

    assert [result["k"] for result in results] == [10, None, None, None]
    assert results[0]["location"] == "Peru"
    assert ["error" in result for result in results] == [False, False, True, False]
    assert status == 1


def test_extract_goes_on_after_an_input_that_it_cannot_read(run, saved, tmp_path):
    (tmp_path / "cut.html.gz").write_bytes(gzip.compress(PAGE.encode())[:40])
    (tmp_path / "prose.html").write_text("<title>About us</title><p>We are a small team.</p>")
    others = [str(tmp_path / name) for name in ("missing.html", "cut.html.gz", "prose.html")]

    status, results = run("extract", "--json", *others, saved)

    assert [len(result["items"]) for result in results] == [0, 0, 0, 4]
    assert ["error" in result for result in results] == [True, True, False, False]
    assert results[3]["title"]["k"] == 4
    assert results[3]["items"][0]["values"]["Length"].items() >= {"value": 900, "unit": "km"}.items()
    assert status == 1


def test_extract_with_a_query_sorts_and_cuts(run, saved):
    _, (result,) = run("extract", "--json", "--query", "2 deepest rivers in Ostrevia", saved)

    assert [item["name"] for item in result["items"]] == ["Brae", "Derwent"]


def test_a_table_for_people_keeps_page_text_as_text(run, saved):
    status, output = run("extract", saved)

    assert status == 0
    assert "Avon [bold]" in output


def test_ask_prints_the_contracts_answer(run):
    status, (found, nothing) = run("ask", "--json", "-", stdin="top 3 tallest buildings\ntop 3 unicorn breeders\n")

    assert {"query", "items", "source", "lists", "links", "consensus", "suggested", "elapsed_ms"} <= found.keys()
    assert found["source"].keys() == {"url", "title", "as_of"}
    assert [item["rank"] for item in found["items"]] == [1, 2, 3]
    assert (nothing["items"], nothing["source"], status) == ([], None, 0)


def test_ask_in_other_formats(run):
    assert "Burj Khalifa" in run("ask", "top 3 tallest buildings")[1]
    assert "1,Burj Khalifa" in run("ask", "--format", "csv", "top 3 tallest buildings")[1]
    assert "No result" in run("ask", "top 3 unicorn breeders")[1]


def test_ask_prints_one_fact_above_its_ranking_and_the_date_below(run):
    lines = run("ask", "second highest mountain")[1].splitlines()

    assert lines[0].startswith("K2 is the 2nd highest")
    assert any(line.startswith("Source: ") and "(as of " in line for line in lines)


def test_standard_input_may_be_utf16(run):
    _, results = run("parse", "--json", "-", stdin="top 5 cafés\r\ntop 3 lakes\r\n", encoding="utf-16")

    assert [result["concept"] for result in results] == ["cafés", "lakes"]


def test_a_line_in_an_old_encoding_is_refused_alone(run):
    status, (bad, good) = run("parse", "--json", "-", stdin="top 5 cafés\ntop 3 lakes\n", encoding="cp1252")

    assert "not UTF-8" in bad["error"]
    assert (good["k"], status) == (3, 1)


def test_binary_data_in_place_of_a_file_name_is_refused(run):
    status, (result,) = run("extract", "--json", "-", stdin="a\0b")

    assert "binary" in result["error"]
    assert status == 1


def test_each_result_for_people_names_its_input(run, saved, tmp_path):
    (tmp_path / "prose.html").write_text("<title>About us</title><p>We are a small team.</p>")

    _, output = run("extract", saved, str(tmp_path / "prose.html"))

    assert f"Source: {saved}" in output
    assert f"No result: {tmp_path / 'prose.html'}" in output


def test_ask_takes_an_address_as_the_search_box_does(run, server):  # noqa: F811
    address = server.reply("/rivers", PAGE)

    _, (result,) = run("ask", "--json", address)

    assert (result["source"]["url"], len(result["items"])) == (address, 4)


def test_questions_from_a_file_give_one_workbook(monkeypatch, capsysbinary):
    questions = f"top 3 tallest buildings\r\n\r\ntop 3 unicorn breeders\r\n{'x' * 400}\r\n2 largest oceans\r\n"
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(questions.encode("utf-16"))))

    with pytest.raises(SystemExit, match="1"):
        call_command("ask", "--format", "xlsx", "-")

    book = load_workbook(io.BytesIO(capsysbinary.readouterr().out))
    header, *rows = book["Questions"].values
    buildings, unicorns, too_long, oceans = (dict(zip(header, row, strict=True)) for row in rows)
    assert book[buildings["Sheet"]]["B2"].value == "Burj Khalifa"
    assert book[oceans["Sheet"]].max_row == 3
    assert unicorns["No result"] and "too long" in too_long["No result"]
