import pytest

from tests.support.invented_web import offer, rivers_page

pytestmark = pytest.mark.django_db


def nearest(page):
    return {link.text: link["href"] for link in page.select("#nearest a")}


@pytest.mark.parametrize(
    ("asked", "offered"),
    [
        ({"q": "best kettles under $20"}, "best kettles"),
        ({"q": "longest rivers over 5000 km -site:a.example"}, "longest rivers"),
        ({"q": "top 3 longest rivers", "strict": "1"}, "top 3 longest rivers"),
    ],
)
def test_the_nearest_question_is_a_link_to_a_table(web, visit, asked, offered):
    assert visit(nearest(visit(**asked))[offered]).select("#list tbody tr")


def test_the_part_that_a_source_covers_is_offered(web, visit):
    web.reply("/part", rivers_page("Top 8 Longest Underground Rivers"))
    offer(web, {"/part": "Top 8 Longest Underground Rivers"})
    assert "longest underground rivers" in [text.lower() for text in nearest(visit(q="longest rivers"))]


def test_no_question_is_offered_that_would_fail_too(web, visit):
    page = visit(q="loudest parrots in Peru")
    assert not nearest(page)
    assert page.select("#next-step")


def test_an_outage_is_named_with_the_library_on_and_is_not_kept(web, visit, configure):
    configure(search=["library", "searxng"])
    web.reply("/search", status=500)
    page = visit(q="longest rivers")
    assert page.h1.text == "Search is down"
    assert "searxng is down" in page.select_one(".no-result").text
    assert "just now" not in visit(page.find("a", string="Try again")["href"]).text


def test_only_the_operator_is_told_of_settings(visit, client, configure, admin_user):
    configure(search=["library", "samples"])
    questions = ("loudest parrots", "tallest buildings")
    assert not any("TOPK_" in visit(q=question).text for question in questions)
    client.force_login(admin_user, "django.contrib.auth.backends.ModelBackend")
    assert all("TOPK_SEARXNG_URL" in visit(q=question).text for question in questions)


def test_a_refinement_that_fails_keeps_its_chip_and_leads_back(web, visit):
    for status, where in ((200, "Length>9000"), (400, "Length>long")):
        page = visit(q="longest rivers", where=where, status=status)
        assert page.select_one(".refinement input")["value"] == where.partition(">")[2]
        assert len(visit(page.select_one(".no-result .button")["href"]).select("#list tbody tr")) == 8
