"""Whatever the pages say, every cited rank and borrowed cell is on the page that is credited."""

from bs4 import BeautifulSoup
from hypothesis import given, settings
from hypothesis import strategies as st

from extraction import extract
from extraction.titles.defaults import default_vocabulary
from tests.support.invented_web import article
from tests.support.rankings import ask
from topk.answers.columns import with_columns

TOWERS = ["Alder", "Alder Tower", "Birch Spire", "Cedar One", "Cedar Two", "Elm Court", "Fir Point", "Gum House"]
QUESTIONS = ["top 5 tallest towers", "tallest towers built after 1990", "3 oldest towers"]


@st.composite
def sites(draw):
    """Addresses, each with a page that ranks some of the towers; only some have a column of architects."""
    pages = {}
    for site in range(draw(st.integers(2, 4))):
        towers = sorted(draw(st.sets(st.sampled_from(range(len(TOWERS))), min_size=6)))
        heights = {tower: 500 - 30 * tower + draw(st.integers(0, 50)) for tower in towers}
        has_architects = site and draw(st.booleans())
        rows = [["Rank", "Tower", "Height", "Built", *(["Architect"] if has_architects else [])]]
        for rank, tower in enumerate(sorted(towers, key=heights.get, reverse=True), 1):
            architect = [f"Studio {'ABCD'[site]}{'klmnopqr'[tower]}"] if has_architects else []
            rows.append([rank, TOWERS[tower], f"{heights[tower]} m", 1970 + tower * 37 % 50, *architect])
        cells = ("".join(f"<{'td' if n else 'th'}>{cell}" for cell in row) for n, row in enumerate(rows))
        html = f"<table>{''.join(f'<tr>{row}' for row in cells)}</table>"
        pages[f"https://site{site}.example/"] = article("List of towers by height", html)
    return pages


def rows_on(html):
    return [[cell.text for cell in row.select("td")] for row in BeautifulSoup(html, "lxml").select("tr")[1:]]


def check(pages, question):
    """Returns how many citations and borrowed cells were found on their pages."""
    answer = ask(f"{question} with their architect", *(extract(html.encode(), url=url) for url, html in pages.items()))
    answer = with_columns(answer, answer.lists, default_vocabulary())
    cited = [each for row in answer.consensus.rows for each in row.sources]
    for each in cited:
        [row] = [row for row in rows_on(pages[each.url]) if row[:2] == [str(each.rank), each.name]]
        assert each.value in row
    lent = [(each, item) for each in answer.borrowed for item in answer.items if each.column in item.attributes]
    for each, item in lent:
        [row] = [row for row in rows_on(pages[each.origin.url]) if row[1] == item.name]
        assert item.attributes[each.column] == row[-1]
    return len(cited), len(lent)


def test_every_cited_rank_and_borrowed_cell_is_on_its_page():
    checked = []

    @settings(max_examples=25)
    @given(sites(), st.sampled_from(QUESTIONS))
    def holds(pages, question):
        checked.append(check(pages, question))

    holds()

    assert min(map(sum, zip(*checked, strict=True))) > 20
