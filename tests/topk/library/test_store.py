import datetime
from dataclasses import replace

from extraction.records import Item, RankedList
from extraction.values import Quantity
from tests.support.archives import MARCH, stored_page
from topk.library.bans import Bans
from topk.library.lookup import dated_copies
from topk.library.models import StoredList
from topk.library.moderation import block_site, set_hidden
from topk.library.searched import remember

TITLE = "Top 3 Tallest Towers"
NAMES = ["Alder Spire", "Birch Point", "Cedar Mast"]
WEEK = datetime.timedelta(days=7)
LATER = MARCH + datetime.timedelta(days=30)


def first_names(hits):
    return [hit.main.items[0].name for hit in hits]


def test_a_remembered_page_comes_back_whole(search):
    row = Item(1, "Ærø Tårn", attributes={"Height": "90 m"}, values={"Height": Quantity(90, "m", "length", 90)})
    page = stored_page(TITLE, date=datetime.date(2025, 5, 4), others=(RankedList("Planned", (row,), 0.4, "table"),))
    remember([(page, MARCH), (replace(page, url="http://example.test/none", main=None, others=()), MARCH)])
    assert (search("tallest towers"), search("tallest towers", searched=True)) == ([], [page])
    assert StoredList.objects.get().fetched_at == MARCH


def test_a_page_with_only_long_shots_is_not_kept(db):
    page = stored_page(TITLE)
    remember([(replace(page, main=None, others=(replace(page.main, confidence=0.05),)), MARCH)])
    assert not StoredList.objects.exists()


def test_remembering_what_is_known_takes_one_query(db, django_assert_num_queries):
    pages = [(stored_page(TITLE), MARCH)]
    remember(pages)
    with django_assert_num_queries(1):
        remember(pages)


def test_every_state_of_a_page_is_kept_and_the_latest_comes_first(shelve, search):
    changed = ["Dogwood Peak", *NAMES[:2]]
    for week, names in ((1, changed), (0, NAMES), (2, changed), (3, NAMES), (0, NAMES), (4, changed)):
        row = shelve(TITLE, names, at=MARCH + week * WEEK)
    history = [((at - MARCH) // WEEK, page.main.items[0].name) for at, page in dated_copies(row.url)]
    assert history == [(0, NAMES[0]), (2, changed[0]), (3, NAMES[0]), (4, changed[0])]
    assert first_names(search("tallest towers")) == first_names(search("cedar")) == [changed[0]]


def test_a_list_repeated_at_another_address_is_kept_once(shelve):
    assert shelve(TITLE, NAMES)
    assert not shelve(f"{TITLE} | Mirror", [name.upper() for name in NAMES], url="http://mirror.test/")


def test_the_same_names_on_another_topic_are_another_list(shelve):
    assert shelve(TITLE, NAMES)
    assert shelve("Top 3 Oldest Towers", NAMES)


def test_a_hidden_list_stays_hidden_when_it_is_found_again(shelve, search):
    row = shelve(TITLE, NAMES)
    set_hidden(StoredList.objects.all(), True)
    shelve(TITLE, NAMES, url="http://mirror.test/")
    remember([(stored_page(TITLE, NAMES[::-1]), LATER)])
    shelve(TITLE, NAMES[1:], url=f"{row.url}/?utm_source=feed", at=LATER)
    assert search("tallest towers") == search("tallest towers", searched=True) == []
    assert (Bans().covers(row.url), Bans().covers("http://other.test/")) == (True, False)


def test_harvesting_puts_a_searched_list_on_show_and_searching_leaves_it_alone(shelve, search):
    remember([(stored_page(TITLE, NAMES), MARCH)])
    row = shelve(TITLE, NAMES)
    remember([(stored_page(TITLE, NAMES[::-1]), LATER)])
    assert list(StoredList.objects.browsable()) == list(StoredList.objects.all()) == [row]
    assert first_names(search("tallest towers")) == NAMES[:1]


def test_a_searched_copy_elsewhere_does_not_keep_a_harvested_list_out(shelve):
    shelve(TITLE, NAMES, searched=True)
    assert not shelve(TITLE, NAMES, url="http://mirror.test/").searched


def test_searches_evict_their_oldest_pages_and_nothing_else(shelve, configure):
    kept = [shelve("Best Harvested"), shelve("Best From Before the Upgrade", searched=True)]
    remember([(stored_page("Best Hidden"), MARCH)])
    set_hidden(StoredList.objects.filter(title="Best Hidden"), True)
    kept.append(StoredList.objects.get(hidden=True))
    configure(searched_mb=2.5 * kept[-1].evictable_bytes / 2**20)

    for week in range(1, 6):
        remember([(stored_page(f"Best Week {week}"), MARCH + week * WEEK)])

    titles = StoredList.objects.order_by("pk").values_list("title", flat=True)
    assert list(titles) == [*(row.title for row in kept), "Best Week 4", "Best Week 5"]


def test_a_copy_on_a_blocked_site_does_not_keep_the_original_out(shelve, search):
    block_site("spam.test")
    shelve(TITLE, NAMES, url="http://www.lists.spam.test/")
    original = shelve(TITLE, NAMES)
    assert [hit.url for hit in search("tallest towers")] == [original.url]
