import pytest
from bs4 import BeautifulSoup

pytestmark = pytest.mark.django_db


def test_the_code_frames_the_refined_table_read_only_and_credited(web, visit):
    code = visit(q='longest "rivers"', where="Country=Estmark").select_one("#embed textarea").text
    frame = BeautifulSoup(code, "lxml").iframe
    assert frame["title"] == 'longest "rivers"'
    page = visit(frame["src"].removeprefix("http://testserver"))
    assert [name.text for name in page.select("[data-name]")] == ["Brenna", "Ellin"]
    assert page.select(f"a[href='{web.url}/rivers']")
    assert not page.select("form, script, table a")


def test_no_other_page_may_be_framed(web, client):
    framed, whole = (client.get(path, {"q": "longest rivers"}) for path in ("/embed", "/"))
    assert "X-Frame-Options" not in framed
    assert "frame-ancestors" not in framed["Content-Security-Policy"]
    assert "frame-ancestors 'none'" in whole["Content-Security-Policy"]


def test_a_frame_cannot_force_a_search_for_each_of_its_visitors(web, visit):
    for _ in range(2):
        visit("/embed", q="longest rivers", refresh="1")
    assert web.paths.count("/search") == 1


def test_a_problem_is_told_inside_the_frame(web, visit):
    assert "no column" in visit("/embed", status=400, q="longest rivers", sort="Colour").select_one(".empty").text
    assert "private" in visit("/embed", status=400, upload="a" * 22).select_one(".empty").text
