from extraction import extract
from tests.support.pages import NAMES, page


def test_a_title_that_is_no_heading_names_its_table():
    rows = "".join(f"<tr><td>{n}</td><td>{name}</td><td>{90 - n}</td></tr>" for n, name in enumerate(NAMES, 1))
    table = f"<table><tr><th>Rank</th><th>Falls</th><th>Height (m)</th></tr>{rows}</table>"

    assert extract(page(f"<div class='Table__Title'>Eastern Hills</div>{table}")).main.sections[-1] == "Eastern Hills"
    assert "Share this" not in extract(page(f"<div>Share this</div>{table}")).main.sections
