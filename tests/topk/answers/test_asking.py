"""The whole path, from the query to the answer, against servers on loopback."""

from unittest.mock import Mock

import pytest

from tests.support.servers import errands_end, network, other_server, server  # noqa: F401
from topk.answers.answer import Answer, Progress
from topk.answers.asking import answer, cached_answer, fresh_answer
from topk.library.moderation import block_site
from topk.questions import Question
from topk.workers import start_extraction
from vocab.models import SynonymGroup, UnknownCriterion

pytestmark = pytest.mark.django_db

KAYAKS = ["Heron Glide", "Otter Sprint", "Puffin Tour", "Seal Runner", "Tern Voyager", "Walrus Cruiser"]
QUERY = Question("top 3 kayaks")


def article(title, names, first=1, head=""):
    entries = "".join(
        f"<h2>{rank}. {name}</h2><p>We paddled the {name} for a month, and it held its line in wind and chop.</p>"
        for rank, name in enumerate(names, first)
    )
    return f"<html><head><title>{title}</title>{head}</head><body><main><h1>{title}</h1>{entries}</main></body></html>"


@pytest.fixture
def web(server, configure):  # noqa: F811
    """Publishes pages, and has the search return them in that order."""
    configure(search=["searxng"], searxng_url=server.url)

    def search_finds(*urls):
        server.reply("/search", {"results": [{"url": url, "title": "Kayaks"} for url in urls]})

    server.search_finds = search_finds
    server.kayaks = server.reply("/kayaks", article("The 6 Best Kayaks", KAYAKS))
    search_finds(server.kayaks)
    return server


def names(found):
    return [item.name for item in found.items]


def test_a_failed_page_is_a_line_with_its_reason(web):
    web.search_finds(web.reply("/locked", status=403), web.reply("/empty", b""), web.kayaks)

    found = answer(QUERY)

    assert names(found) == KAYAKS[:3]
    assert [link.kept for link in found.links] == [False, False, True]
    assert "blocked" in found.links[0].reason
    assert "empty" in found.links[1].reason


def test_progress_comes_first_and_the_answer_last(web):
    *steps, final = fresh_answer(QUERY)

    assert isinstance(final, Answer)
    assert all(isinstance(step, Progress) for step in steps)
    assert [names(step.preview) for step in steps if step.preview] == [KAYAKS[:3]]


def test_a_good_answer_does_not_wait_for_a_straggler(web, configure):
    configure(deadline=60)
    web.search_finds(web.hang("/slow"), web.kayaks)

    found = answer(QUERY)

    assert found.links[0].reason == "too slow: a good answer was ready"
    assert errands_end()


def test_a_page_on_another_subject_is_passed_over_once_there_is_a_good_answer(web):
    tents = web.reply("/tents", article("The 6 Best Tents", KAYAKS))
    web.reply("/search", {"results": [{"url": tents, "title": "Tents"}, {"url": web.kayaks, "title": "Kayaks"}]})
    assert answer(Question("top 3 stoves")).winner is None  # caches both, so that they next arrive together

    found = answer(QUERY)

    assert names(found) == KAYAKS[:3]
    assert found.links[0].reason.startswith("not read: a good answer was ready")


def test_a_page_that_would_be_passed_over_is_not_waited_for(web, configure, monkeypatch):
    configure(deadline=60)
    monkeypatch.setattr("topk.reading.gathering.STRAGGLER_SECONDS", 60)
    tents = web.hang("/tents")
    web.reply("/search", {"results": [{"url": tents, "title": "Tents"}, {"url": web.kayaks, "title": "Kayaks"}]})

    assert answer(QUERY).links[0].reason.startswith("not read: a good answer was ready")
    assert errands_end()


def test_a_page_is_extracted_once_for_each_download(web, monkeypatch):
    extract = Mock(wraps=start_extraction)
    monkeypatch.setattr("topk.reading.extracting.start_extraction", extract)

    answer(QUERY)
    assert (names(answer(Question("top 5 kayaks"))), extract.call_count) == (KAYAKS[:5], 1)

    answer(Question("top 3 kayaks", refresh=True))
    assert extract.call_count == 2


def test_a_repeat_asks_nobody_and_another_query_reuses_the_page(web):
    first = answer(QUERY)
    asked = len(web.received)

    again = answer(QUERY)
    assert (again.cached, again.items, len(web.received)) == (True, first.items, asked)

    assert names(answer(Question("top 5 kayaks"))) == KAYAKS[:5]
    assert web.paths.count("/kayaks") == 1

    answer(Question("top 3 kayaks", refresh=True))
    assert web.paths.count("/kayaks") == 2


def test_replies_that_may_not_be_stored_are_not_cached(web, monkeypatch):
    monkeypatch.setattr("topk.search.providers.searxng.SearXNG.storable", False)

    assert answer(QUERY).winner
    assert cached_answer(QUERY) is None


def test_an_outage_is_not_cached(web):
    web.reply("/search", "", 500)

    assert not answer(QUERY).winner
    assert cached_answer(QUERY) is None


def test_a_cached_repeat_counts_as_asking_for_an_unknown_criterion(web):
    assert [answer(Question("top 3 most splashy kayaks")).cached for _ in range(2)] == [False, True]
    assert list(UnknownCriterion.objects.values_list("phrase", "count")) == [("most splashy", 2)]


def test_a_vocabulary_edit_changes_the_very_next_answer(web):
    question = Question("top 3 qajaqs")
    assert not answer(question).winner

    SynonymGroup.objects.create(word="kayak", synonyms="qajaq")

    assert names(answer(question)) == KAYAKS[:3]


def test_blocking_a_site_changes_the_very_next_answer(web):
    assert answer(QUERY).winner

    block_site("127.0.0.1")

    assert answer(QUERY).links[0].reason == "blocked by this site's admin"


def test_an_excluded_site_is_not_fetched(web):
    assert not answer(Question("top 3 kayaks -site:127.0.0.1")).winner
    assert "/kayaks" not in web.paths


@pytest.mark.parametrize(("k", "follows"), [(3, False), (6, True)])
def test_follows_the_next_page_only_when_k_needs_it(web, k, follows):
    web.reply("/kayaks", article("The 8 Best Kayaks", KAYAKS[:4], head='<link rel="next" href="/kayaks/2">'))
    web.reply("/kayaks/2", article("The 8 Best Kayaks", [*KAYAKS[4:], "Yak Drifter", "Zephyr Surf"], first=5))

    assert names(answer(Question(f"top {k} kayaks"))) == KAYAKS[:k]
    assert ("/kayaks/2" in web.paths) == follows

    web.search_finds(f"{web.kayaks}/2", web.kayaks)
    assert names(answer(Question(f"top {k} kayaks", refresh=True))) == KAYAKS[:k]


def test_what_a_query_found_is_answered_from_the_library_later(web, configure):
    answer(QUERY)
    configure(search=["library"])

    stored = answer(QUERY)

    assert names(stored) == KAYAKS[:3]
    assert stored.winner.stored_at


def test_a_refresh_that_fails_keeps_the_stored_list(web, configure):
    answer(QUERY)
    configure(search=["library"])
    refresh = Question(QUERY.text, refresh=True)

    web.reply("/kayaks", status=500)
    assert names(answer(refresh)) == KAYAKS[:3]

    web.reply("/kayaks", article("The 6 Best Kayaks", KAYAKS[::-1]))
    assert names(answer(refresh)) == KAYAKS[::-1][:3]


def test_samples_answer_only_when_nothing_else_does(web, configure):
    configure(search=["searxng", "samples"])
    assert not answer(QUERY).from_samples

    web.reply("/search", status=500)
    found = answer(Question("top 10 tallest buildings"))

    assert (found.from_samples, names(found)[0], len(found.items)) == (True, "Burj Khalifa", 10)
    assert "searxng is down" in found.reason
    assert all(".sample.invalid/" in judged.page.url for judged in found.lists)


def test_a_typo_is_corrected_and_answered():
    found = answer(Question("top 10 talest buildings"))

    assert (names(found)[0], found.did_you_mean) == ("Burj Khalifa", None)
    assert (found.warnings[0].code, found.warnings[0].facts) == ("corrected", {"corrected": "top 10 tallest buildings"})
