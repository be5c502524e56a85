import re

import pytest

from topk.library.models import BlockedSite, Content, StoredList
from topk.library.moderation import blocked_sites, revision

LISTS = "/admin/library/storedlist/"
SITES = "/admin/library/blockedsite/"


@pytest.fixture
def rows(shelve):
    hosts = ("spam.test", "blog.spam.test", "notspam.test")
    return [shelve(f"Best Kettles | {host}", url=f"http://{host}/kettles") for host in hosts]


@pytest.fixture
def change(admin_client, search, rows):
    """Posts a form, checks that cached answers expire, and returns the sites that still answer."""

    def post(path, **data):
        before = revision()
        assert admin_client.post(path, data).status_code == 302
        assert revision() != before
        return sorted(hit.url.split("/")[2] for hit in search("best kettles"))

    return post


def test_hiding_and_showing_a_list(change, rows):
    assert change(LISTS, action="hide", _selected_action=rows[0].pk) == ["blog.spam.test", "notspam.test"]
    assert len(change(LISTS, action="show", _selected_action=rows[0].pk)) == 3
    assert change(f"{LISTS}{rows[1].pk}/change/", hidden="on") == ["notspam.test", "spam.test"]


def test_deleting_a_list(change, rows):
    assert change(f"{LISTS}{rows[0].pk}/delete/", post="yes") == ["blog.spam.test", "notspam.test"]
    assert Content.objects.count() == 2


def test_deleting_a_site_asks_first(change, admin_client, rows):
    page = admin_client.post(LISTS, {"action": "delete_sites", "_selected_action": rows[0].pk}).content.decode()
    assert "2 lists" in page
    assert StoredList.objects.count() == 3
    named = re.findall(r'name="_selected_action" value="(\d+)"', page)
    assert change(LISTS, action="delete_sites", _selected_action=named, confirmed="yes") == ["notspam.test"]


def test_hiding_a_site(change, rows):
    assert change(LISTS, action="block_sites", _selected_action=rows[0].pk) == ["notspam.test"]


@pytest.mark.parametrize("typed", ["spam.test", " https://WWW.Spam.test:8080/page ", "*.spam.test"])
def test_the_block_list_takes_a_name_or_an_address(change, typed):
    assert change(f"{SITES}add/", site=typed) == ["notspam.test"]
    assert blocked_sites() == {"spam.test"}


def test_unblocking_a_site_leaves_other_blocks_in_force(change):
    change(f"{SITES}add/", site="blog.spam.test")
    change(f"{SITES}add/", site="spam.test")
    block = BlockedSite.objects.get(site="spam.test")
    assert change(f"{SITES}{block.pk}/change/", site="notspam.test") == ["spam.test"]
    assert change(f"{SITES}{block.pk}/delete/", post="yes") == ["notspam.test", "spam.test"]


@pytest.mark.parametrize("typed", ["two words", "imdb", ".com"])
def test_what_is_no_site_is_refused(admin_client, typed):
    assert "such as example.org" in admin_client.post(f"{SITES}add/", {"site": typed}).content.decode()
    assert not blocked_sites()
