import io

import pytest
from openpyxl import load_workbook
from rich.console import Console

from extraction.records import Item
from tests.support.public_answers import SOURCE, answer_of
from topk.exports import FORMATS, render
from topk.management.terminal import print_answer

TABLE_FORMATS = [name for name, format in FORMATS.items() if format.write]


def text_of(answer, form):
    if form == "notebook":
        return answer._repr_html_()
    if form == "pandas":
        return answer.to_pandas().to_csv()
    if form == "terminal":
        print_answer(Console(file=(out := io.StringIO())), answer, answer.question)
        return out.getvalue()
    if form == "xlsx":
        rows = load_workbook(io.BytesIO(render(answer, form)))["List"].values
        return " ".join(str(cell) for row in rows for cell in row)
    return render(answer, form).decode()


@pytest.mark.parametrize("form", [*FORMATS, "notebook", "pandas", "terminal"])
def test_every_form_keeps_the_title_the_filter_the_marks_and_all_sources(form):
    answer = answer_of(
        [Item(1, "Brenna", attributes={"Basin": "Wide"})],
        source=SOURCE | {"as_of": "2026-03-01"},
        derivation="filtered to Estmark",
        shortfall="1 of 3 found",
        from_samples=True,
        direct={"text": "Brenna is the longest."},
        warnings=[{"code": "stale", "text": "The figures are old."}],
        borrowed=[{"column": "Basin", "url": "https://basins.example/", "title": "Basins", "as_of": "2025-01-02"}],
    )
    expected = ["Rivers by length", "filtered to Estmark", "1 of 3 found", "Brenna is the longest.", "figures are old"]
    expected += [SOURCE["url"], "2026-03-01", "https://basins.example/", "2025-01-02"]
    expected += ['"from_samples": true' if form == "json" else "Sample"]
    text = text_of(answer, form)
    assert [fact for fact in expected if fact not in text] == []


@pytest.mark.parametrize("form", [*TABLE_FORMATS, "notebook", "pandas", "terminal"])
def test_the_date_is_the_data_s_and_no_more_exact_than_the_page_gives_it(form):
    dates = {"source": SOURCE | {"as_of": "2026-03-01"}, "data_date": {"iso": "2012", "is_stated": True}}
    text = text_of(answer_of([Item(1, "Brenna")], **dates), form)
    assert "2012" in text and "2012-01" not in text and "2026" not in text


@pytest.mark.parametrize("form", TABLE_FORMATS)
def test_no_file_names_a_path_on_the_server(form):
    answer = answer_of([Item(1, "Brenna")], source={"url": "file:///srv/private/rivers.html", "title": "Rivers"})
    assert "/srv/private" not in text_of(answer, form)
