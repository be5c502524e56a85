import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.invented_web import kettles_page

PATHS = [
    "/",
    "/?q=top 10 tallest buildings&view=locator",
    "/?q=5 best kettles",
    "/?q=5 best kettles&view=original",
    "/?q=top 5 loudest parrots",
    "/?q=second longest river&units=imperial&sort=Country",
    "/?q=longest rivers&view=chart&by=Length&where=Country=Norland",
    "/?q=longest rivers&where=Length>9000",
    "/?q=best kettles under $20",
    "/embed?q=top 3 longest rivers",
    "/upload",
    "/nowhere",
    "/library/",
    "/library/item/?name=Copper Finch",
]


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 375)])
def test_axe_finds_nothing_serious(open_page, site, tmp_path, scheme, width):
    (tmp_path / "kettles.html").write_text(kettles_page())
    site.run("harvest", tmp_path)
    page = open_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    page.goto("/library/")
    stored_list = page.get_by_role("link", name="The 5 Best Kettles").get_attribute("href")
    serious = []
    for path in [*PATHS, stored_list]:
        page.goto(path)
        page.evaluate("document.querySelectorAll('details').forEach((details) => (details.open = true))")
        serious += [
            (path, violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in Axe().run(page).response["violations"]
            if violation["impact"] in ("serious", "critical")
        ]
    assert serious == []
