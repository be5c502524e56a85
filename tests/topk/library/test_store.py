import datetime
from dataclasses import replace

from extraction.records import Item, RankedList
from extraction.values import Quantity
from tests.support.archives import MARCH, stored_page
from topk.library.models import StoredList
from topk.library.moderation import block_site, hidden_urls, set_hidden
from topk.library.store import remember

TITLE = "Top 3 Tallest Towers"
NAMES = ["Alder Spire", "Birch Point", "Cedar Mast"]
LATER = MARCH + datetime.timedelta(days=30)


def first_names(hits):
    return [hit.stored.main.items[0].name for hit in hits]


def test_a_remembered_page_comes_back_whole(search):
    row = Item(1, "Ærø Tårn", attributes={"Height": "90 m"}, values={"Height": Quantity(90, "m", "length", 90)})
    page = stored_page(TITLE, date=datetime.date(2025, 5, 4), others=(RankedList("Planned", (row,), 0.4, "table"),))
    remember([(page, MARCH), (replace(page, url="http://example.test/none", main=None, others=()), MARCH)])
    [hit] = search("tallest towers")
    assert (hit.stored, hit.stored_at) == (page, MARCH)
    assert StoredList.objects.get().searched


def test_a_page_with_only_long_shots_is_not_kept(db):
    page = stored_page(TITLE)
    remember([(replace(page, main=None, others=(replace(page.main, confidence=0.05),)), MARCH)])
    assert not StoredList.objects.exists()


def test_remembering_what_is_known_takes_one_query(db, django_assert_num_queries):
    pages = [(stored_page(TITLE), MARCH)]
    remember(pages)
    with django_assert_num_queries(1):
        remember(pages)


def test_the_fresher_copy_of_a_page_wins_in_either_order(shelve, search):
    shelve(TITLE, NAMES)
    shelve(TITLE, ["Dogwood Peak", *NAMES[:2]], at=LATER)
    shelve(TITLE, NAMES)
    assert first_names(search("tallest towers")) == ["Dogwood Peak"]
    assert search("cedar") == []


def test_a_list_repeated_at_another_address_is_kept_once(shelve):
    assert shelve(TITLE, NAMES)
    assert not shelve(f"{TITLE} | Mirror", [name.upper() for name in NAMES], url="http://mirror.test/")


def test_a_page_that_changes_into_a_copy_of_another_leaves_one(shelve):
    original = shelve(TITLE, NAMES)
    shelve(TITLE, NAMES[::-1], url="http://mirror.test/")
    shelve(TITLE, NAMES, url="http://mirror.test/", at=LATER)
    assert list(StoredList.objects.all()) == [original]


def test_the_same_names_on_another_topic_are_another_list(shelve):
    assert shelve(TITLE, NAMES)
    assert shelve("Top 3 Oldest Towers", NAMES)


def test_a_hidden_list_stays_hidden_when_it_is_found_again(shelve, search):
    row = shelve(TITLE, NAMES)
    set_hidden(StoredList.objects.all(), True)
    shelve(TITLE, NAMES, url="http://mirror.test/")
    remember([(stored_page(TITLE, NAMES[::-1]), LATER)])
    assert search("tallest towers") == []
    assert hidden_urls([row.url, "http://other.test/"]) == {row.url}


def test_harvesting_puts_a_searched_list_on_show_and_searching_does_not_take_it_off(shelve):
    shelve(TITLE, NAMES, searched=True)
    assert not shelve(TITLE, NAMES).searched
    assert not shelve(TITLE, NAMES, searched=True, at=LATER).searched


def test_a_harvested_copy_takes_the_place_of_a_searched_one(shelve):
    shelve(TITLE, NAMES, searched=True)
    shelve(TITLE, NAMES, url="http://mirror.test/")
    assert list(StoredList.objects.values_list("site", "searched")) == [("mirror.test", False)]


def test_a_copy_on_a_blocked_site_does_not_keep_the_original_out(shelve, search):
    block_site("spam.test")
    shelve(TITLE, NAMES, url="http://www.lists.spam.test/")
    original = shelve(TITLE, NAMES)
    assert [hit.url for hit in search("tallest towers")] == [original.url]
