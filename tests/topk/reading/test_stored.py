"""What searches and harvests leave behind, as the next visitor meets it."""

import json

import pytest
from django.core.cache import cache
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.archives import invented_names, warc_reply, write_warc
from tests.support.changing_web import KAYAKS, grow_old, listicle, names, three_pages
from tests.support.invented_web import rivers_page
from topk.library.models import StoredList

CLINICS = ["Nightwell House", "Slumber Rooms", "Dozewood Centre", "Restmore Lodge", "Pillow Lane"]
PUBS = ["Crooked Heron", "Brass Otter", "Mill Lantern", "Salt Barrel", "Tin Whistle"]
TITLE = "The 25 Best Kayaks"


def warnings(answer):
    return [warning["code"] for warning in answer["warnings"]]


def test_a_page_that_a_search_stored_shows_nowhere_unless_it_answers(web, client):
    web.publish({"/sleep": listicle("5 Best Sleep Clinics in Leeds", CLINICS)})
    assert names(web.ask("5 best sleep clinics in Leeds")) == CLINICS
    web.finds()
    grow_old(400)
    web.received.clear()

    for text in ("best pubs in Leeds", "best sleet clinics in York"):
        for shown in (json.dumps(web.ask(text)), client.get("/", {"q": text}).getvalue().decode()):
            assert "sleep" not in shown.lower()
            assert CLINICS[0] not in shown
    assert "/sleep" not in web.paths
    assert names(web.ask("top 3 sleep clinics in Leeds")) == CLINICS[:3]


@pytest.mark.parametrize("found_again", [True, False])
def test_a_short_question_does_not_cut_the_list_for_a_longer_one(web, found_again):
    web.publish(three_pages("/kayaks"))
    assert names(web.ask("top 5 kayaks")) == KAYAKS[:5]
    if not found_again:
        web.finds()
    assert names(web.ask("top 30 kayaks")) == KAYAKS


def test_any_order_of_the_same_questions_gives_the_same_answers(web, other_server):
    pages = {
        "kayak": [web.publish(three_pages("/kayaks"))],
        "top 4 kayak": [other_server.reply("/kayaks", listicle("The 4 Best Kayaks", KAYAKS[:-5:-1]))],
        "clinic": [web.reply("/sleep", listicle("5 Best Sleep Clinics in Leeds", CLINICS))],
        "river": [web.reply("/rivers", rivers_page())],
        "York": [web.reply("/pubs", listicle("5 Best Pubs in York", PUBS))],
    }

    def search(handler):
        asked = web.received[-1].query["q"].lower()
        urls = pages.get(max((words for words in pages if words.lower() in asked), key=len, default=""), [])
        results = json.dumps({"results": [{"url": url, "title": "A guide"} for url in urls]})
        handler.answer(200, {"Content-Type": "application/json"}, results)

    def answers(questions):
        StoredList.objects.all().delete()
        cache.clear()
        shown = ("items", "source", "lists", "links", "consensus", "suggested", "warnings", "refusal")
        asked = {text: web.ask(text) for text in questions}
        return {text: [answer.get(part) for part in shown] for text, answer in asked.items()}

    web.route("/search", search)
    questions = [
        *("top 5 kayaks", "top 30 kayaks", "best kayaks", "top 4 kayaks", "5 best sleep clinics in Leeds"),
        *("best pubs in Leeds", "best pubs in York", "3 longest rivers", "longest rivers in Norland"),
    ]
    alone = {text: answers([text])[text] for text in questions}
    assert [text for text in questions if not alone[text][0]] == ["best pubs in Leeds"]

    @settings(max_examples=6, suppress_health_check=list(HealthCheck))
    @given(st.permutations(questions))
    def agrees(order):
        assert answers(order) == alone

    agrees()


def test_a_page_does_not_count_for_more_because_an_earlier_question_cached_it(web):
    side = web.publish({"/side": listicle("The 3 Best Kayaks", KAYAKS[-3:])})
    web.ask("best kayaks")
    close = web.reply("/close", listicle(TITLE, KAYAKS[:25]))
    web.reply("/search", {"results": [{"url": side, "title": "Boats"}, {"url": close, "title": "Best kayaks"}]})
    assert [each["url"] for each in web.ask("top 3 kayaks")["lists"]] == [close]


@pytest.mark.parametrize("found_again", [True, False])
def test_a_stored_page_is_read_again_once_it_is_old(web, configure, found_again):
    web.publish({"/kayaks": listicle(TITLE, KAYAKS[:25])})
    web.ask("top 3 kayaks")
    web.publish({"/kayaks": listicle(TITLE, KAYAKS[5:])})
    if not found_again:
        web.finds()
    assert names(web.ask("top 4 kayaks")) == KAYAKS[:4]

    grow_old(400)

    assert names(web.ask("top 3 kayaks")) == KAYAKS[5:8]
    configure(search=["library"])
    assert names(web.ask("top 3 kayaks")) == KAYAKS[5:8]


def test_the_old_copy_answers_when_its_page_is_down(web):
    web.publish({"/kayaks": listicle(TITLE, KAYAKS[:25])})
    web.ask("top 3 kayaks")
    web.reply("/kayaks", status=500)
    grow_old(400)

    answer = web.ask("top 3 kayaks")

    assert names(answer) == KAYAKS[:3]
    assert len(answer["links"]) == 1
    assert warnings(answer) == ["stale"]
    assert "HTTP 500" in answer["warnings"][0]["text"]


@pytest.mark.parametrize("providers", [["library"], ["library", "searxng"]])
def test_a_failed_refresh_says_so_to_the_one_who_asked(web, configure, providers):
    web.publish({"/kayaks": listicle(TITLE, KAYAKS[:25])})
    web.ask("top 3 kayaks")
    web.reply("/kayaks", status=500)
    configure(search=providers)

    assert warnings(web.ask("top 3 kayaks", refresh=1)) == ["refresh_failed", "stale"]
    assert "refresh_failed" not in warnings(web.ask("top 3 kayaks"))


@pytest.mark.parametrize("providers", [["library"], ["library", "searxng"]])
def test_refresh_and_reindex_keep_a_joined_list_whole(web, configure, harvest, providers):
    web.publish(three_pages("/kayaks"))
    web.ask("top 30 kayaks")
    configure(search=providers)
    web.ask("top 5 kayaks", refresh=1)
    assert StoredList.objects.get().size == 30

    assert harvest("--all", command="reindex")["updated"] == 1
    web.reply("/kayaks/3", status=500)
    assert harvest("--all", command="reindex")["failed"] == 1

    configure(search=["library"])
    assert names(web.ask("top 30 kayaks")) == KAYAKS


@pytest.fixture
def harvested(web, harvest, tmp_path):
    """The address of a harvested page with 25 kayaks."""
    url = f"{web.url}/kayaks"
    harvest(write_warc(tmp_path / "a.warc", [warc_reply(listicle(TITLE, KAYAKS[:25]).encode(), url)]))
    return url


def test_refresh_never_replaces_a_harvested_page(web, harvested, configure):
    before = StoredList.objects.get().saved_page()
    web.publish({"/kayaks": listicle("The 5 Best Kayaks", KAYAKS[:5])})

    answer = web.ask("top 25 kayaks", refresh=1)
    assert (names(answer), warnings(answer)) == (KAYAKS[:25], ["refresh_failed", "stale"])
    web.ask("top 3 kayaks", refresh=1)

    assert StoredList.objects.get().saved_page() == before
    configure(search=["library"])
    assert names(web.ask("top 25 kayaks")) == KAYAKS[:25]


def test_an_old_harvested_page_is_read_again_unless_only_the_library_is_on(web, harvested, configure):
    web.reply("/kayaks", listicle(TITLE, KAYAKS[5:]))
    grow_old(400)
    assert names(web.ask("top 3 kayaks")) == KAYAKS[5:8]

    configure(search=["library"])
    web.received.clear()
    answer = web.ask("top 3 kayaks")
    assert (names(answer), warnings(answer)) == (KAYAKS[:3], ["stale"])
    assert not web.received


def test_the_pages_of_a_harvested_list_answer_as_one(web, harvest, configure, tmp_path):
    replies = [warc_reply(html.encode(), f"http://boats.test{path}") for path, html in three_pages("/kayaks").items()]
    harvest(write_warc(tmp_path / "a.warc", replies))
    configure(search=["library"])
    assert names(web.ask("top 30 kayaks")) == KAYAKS


def test_saved_pages_of_one_list_that_share_an_address_answer_as_one(web, harvest, configure, tmp_path):
    pages = three_pages("/kayaks", head='<link rel="canonical" href="http://boats.test/kayaks">')
    for number, html in enumerate(pages.values()):
        (tmp_path / f"{number}.html").write_text(html)
    assert harvest(tmp_path)["lists"] == 3
    configure(search=["library"])
    assert names(web.ask("top 30 kayaks")) == KAYAKS


def test_of_dated_copies_the_newest_that_answers_stands(web, harvest, configure, tmp_path):
    years = {year: invented_names(year) for year in (2024, 2022, 2023)}
    replies = [
        warc_reply(listicle(f"10 Best Towers of {year}", towers).encode(), date=f"{year}-12-01T00:00:00Z")
        for year, towers in years.items()
    ]
    harvest(write_warc(tmp_path / "a.warc", replies))
    configure(search=["library"])
    assert names(web.ask("best towers of 2022")) == years[2022]
    assert names(web.ask("best towers")) == years[2024]


def test_a_saved_file_s_path_reaches_no_visitor(web, harvest, configure, client, tmp_path):
    html = listicle(TITLE, [f"<a href='{name}.html'>{name}</a>" for name in KAYAKS[:25]])
    (tmp_path / "kayaks.html").write_text(html.replace("</h2>", "</h2><img src='boat.jpg' width='600'>"))
    harvest(tmp_path)
    configure(search=["library"])
    own_page = StoredList.objects.get().get_absolute_url()

    answer = web.ask("top 3 kayaks")

    assert (names(answer), answer["source"]["url"]) == (KAYAKS[:3], own_page)
    views = [{"format": "json"}, {"format": "csv"}, {"format": "md"}, {"view": "original"}, {}]
    for address in ("/", own_page):
        for view in views:
            shown = client.get(address, {"q": "top 3 kayaks", **view}).getvalue().decode()
            assert KAYAKS[0] in shown
            assert tmp_path.name not in shown
