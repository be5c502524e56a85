import re
import subprocess
import threading
from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.db.models import F

from benchmarks.replay import TOPK, environment
from tests.support.invented_web import RIVERS, article, kettles_page, offer, rivers_page
from tests.support.watched_site import QUERY, TITLE, check, command, rivers_with
from topk.library.moderation import block_site
from topk.watching import checking
from topk.watching.locking import exclusively
from topk.watching.models import Snapshot, Watch
from topk.watching.schedule import checking_in_background

NO_CHANGE = ([], None)


def let_pass(**time):
    fields = ("created_at", "checked_at", "confirmed_at", "problem_since")
    Watch.objects.update(**{name: F(name) - timedelta(**time) for name in fields})


def test_each_kind_of_change_is_reported_once_and_stored(site, watch):
    site.reply("/rivers", rivers_page(rivers=rivers_with(Brenna=1300, Farrow=500)))
    assert check() == (
        [
            ("moved", "Brenna", 2, 1),
            ("value", "Brenna", "980 km", "1,300 km"),
            ("moved", "Aldwater", 1, 2),
            ("entered", "Farrow", None, 5),
            ("left", "Ellin", 5, None),
        ],
        None,
    )
    assert check() == NO_CHANGE
    assert watch.snapshots.count() == 2


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("</h1>", "</h1><div class='ad'>Cheap kayaks, today only</div><p>1,204 views</p>"),
        ("Aldwater", "ALDWATER"),
        ("Aldwater", "Ald Water"),
        ("Corrow", "Corow"),
        ("Brenna", "Brénna River"),
        ("1,200 km", "1200 kilometres"),
        ("Westray", "West Isles"),
        ("72 km", "73 km"),
    ],
    ids=["ads", "case", "space", "letter", "fuller name", "same value", "other column", "row past the fifth"],
)
def test_what_is_no_change(site, watch, old, new):
    site.reply("/rivers", rivers_page().replace(old, new))
    assert check() == NO_CHANGE
    assert watch.snapshots.count() == 1


@pytest.mark.parametrize(
    ("body", "status"),
    [("down", 503), ("", 200), (article(TITLE, "<p>Back soon.</p>"), 200), (rivers_page(rivers=RIVERS[:3]), 200)],
    ids=["outage", "empty", "no list", "most rows lost"],
)
def test_a_broken_source_is_a_problem_until_it_is_back(site, watch, body, status):
    site.reply("/rivers", body, status)
    for _ in range(2):
        changes, problem = check()
        assert problem
        assert not changes
    site.reply("/rivers", rivers_page())
    assert check() == NO_CHANGE
    assert watch.snapshots.count() == 1


def test_a_blocked_source_is_not_fetched(site, watch):
    block_site("127.0.0.1")
    site.received.clear()
    assert "blocked" in check()[1]
    assert "/rivers" not in site.paths


def test_a_list_that_really_shrank_can_be_accepted(site, watch):
    site.reply("/rivers", rivers_page(rivers=RIVERS[:3]))
    assert "lost most of its rows" in check()[1]
    [report] = command("follow", watch.pk)
    assert [change["name"] for change in report["changes"]] == ["Dunmere", "Ellin"]
    assert check() == NO_CHANGE


def test_a_list_that_is_all_new_is_believed_at_the_second_look(site, watch):
    names = ["Ister", "Jura", "Kestrel", "Lode", "Marl", "Nene", "Ouse", "Pang"]
    site.reply("/rivers", rivers_page(rivers=[(name, 900 - n, "Aldia") for n, name in enumerate(names)]))
    assert check()[0] == check()[0] == []
    let_pass(hours=1)
    assert [kind for kind, *_ in check()[0]] == 5 * ["entered"] + 5 * ["left"]


def test_a_new_winning_page_is_no_movement(site, watch):
    site.reply("/rival", rivers_page(rivers=rivers_with(Harle=5000)))
    offer(site, {"/rival": TITLE})
    assert check() == NO_CHANGE


def test_a_source_that_is_gone_says_so_and_offers_another(site, watch):
    site.reply("/rivers", "", 410)
    assert "No other source" in check()[1]
    rival = site.reply("/rival", rivers_page(rivers=rivers_with(Harle=5000)))
    offer(site, {"/rivers": TITLE, "/rival": TITLE})
    changes, problem = check()
    assert not changes
    assert "gone" in problem
    assert rival in problem

    assert command("follow", watch.pk) == [{"id": watch.pk, "changes": [], "problem": None}]
    assert watch.snapshots.latest().ranking.items[0].name == "Harle"
    site.reply("/rival", rivers_page(rivers=rivers_with(Harle=5001)))
    assert check() == ([("value", "Harle", "5,000 km", "5,001 km")], None)


def test_a_week_of_outage_counts_as_gone(site, watch):
    site.reply("/rivers", "", 500)
    rival = site.reply("/rival", rivers_page())
    offer(site, {"/rival": TITLE})
    assert rival not in check()[1]
    let_pass(days=7)
    assert rival in check()[1]


@pytest.mark.parametrize(("question", "rows"), [("", 8), (" top 3 longest rivers", 3)])
def test_an_address_can_be_watched(site, question, rows):
    command("add", f"{site.url}/rivers{question}")
    assert len(Snapshot.objects.get().ranking.items) == rows
    site.reply("/rivers", rivers_page(rivers=rivers_with(Corrow=880)))
    assert check() == ([("value", "Corrow", "875 km", "880 km")], None)


def test_a_query_has_one_watch_and_one_with_no_answer_has_none(site, watch):
    [again] = command("add", QUERY, "--every", "6h")
    assert (again["id"], again["path"], again["interval_seconds"]) == (watch.pk, watch.get_absolute_url(), 6 * 3600)
    with pytest.raises(CommandError, match="nothing to watch"):
        command("add", "top 5 loudest trombones")
    assert command("list") == [again]
    command("remove", watch.pk)
    assert command("list") == []
    assert not Snapshot.objects.exists()
    with pytest.raises(CommandError, match="no watch"):
        command("remove", watch.pk)


def test_a_watch_is_due_once_an_interval_and_an_hour_after_a_new_problem(site, watch):
    assert command("run") == []
    site.reply("/rivers", "", 503)
    for time, is_due in [({"hours": 23}, 0), ({"hours": 1}, 1), ({"hours": 1}, 1), ({"hours": 1}, 0), ({"days": 1}, 1)]:
        let_pass(**time)
        assert len(command("run")) == is_due


def test_a_watch_that_another_run_holds_or_has_just_checked_is_skipped(site, watch):
    with exclusively(watch.pk):
        reports = []
        thread = threading.Thread(target=lambda: reports.extend(checking.check_watches([watch])))
        thread.start()
        thread.join()
    assert reports == []
    assert check() == NO_CHANGE
    assert list(checking.check_watches([watch])) == []


def test_a_fault_in_one_watch_stops_no_other(site, watch):
    Watch.objects.update(plan="{")
    command("add", "top 3 longest rivers")
    assert [bool(report["problem"]) for report in command("run", "--all")] == [True, False]


@pytest.mark.django_db(transaction=True)
def test_the_server_checks_what_is_due(site, watch, monkeypatch):
    site.reply("/rivers", rivers_page(rivers=rivers_with(Brenna=1300)))
    let_pass(days=1)
    kept, keep = threading.Event(), checking._keep
    monkeypatch.setattr(checking, "_keep", lambda *arguments: (keep(*arguments), kept.set())[0])
    with checking_in_background():
        assert kept.wait(60)
    assert watch.snapshots.count() == 2


def test_a_second_process_skips_a_running_check_and_a_kill_loses_nothing(server):
    url = server.reply("/rivers", rivers_page())
    with environment(TOPK_DEADLINE="120") as env:

        def topk_watch(*arguments):
            return subprocess.check_output([*TOPK, "watch", *arguments], env=env, text=True, timeout=120)

        topk_watch("add", url)
        server.hang("/rivers")
        with subprocess.Popen([*TOPK, "watch", "run", "--all"], env=env) as first:
            try:
                assert server.stalling.wait(60)
                assert topk_watch("run", "--all") == ""
            finally:
                first.kill()
        server.reply("/rivers", rivers_page(rivers=rivers_with(Brenna=1300)))
        assert "Brenna rose from 2 to 1" in topk_watch("run", "--all")


def test_a_next_page_that_is_down_is_a_problem_and_no_exit(site):
    whole = rivers_page()
    head, *rows = (
        whole.partition("</tbody>")[0].replace("<tbody>", "<tbody>\n").replace("</tr><tr>", "</tr>\n<tr>").split("\n")
    )
    tail = "</tbody>" + whole.partition("</tbody>")[2]
    onward = tail.replace("</table>", "</table><a rel='next' href='/rivers/2'>Next page</a>")
    url = site.reply("/rivers", head + "".join(rows[:5]) + onward)
    site.reply("/rivers/2", head + "".join(rows[5:]) + tail)
    command("add", url)
    assert len(Snapshot.objects.get().ranking.items) == len(RIVERS)
    site.reply("/rivers/2", "", 503)
    changes, problem = check()
    assert not changes
    assert "next page" in problem


def test_the_plan_is_kept_and_not_read_again(site):
    command("add", "longest rivers over 850 km")
    Watch.objects.update(query="shortest rivers")
    site.reply("/rivers", rivers_page(rivers=rivers_with(Dunmere=860)))
    assert check() == ([("entered", "Dunmere", None, 4)], None)


def test_another_list_in_its_place_is_never_believed_unasked(site):
    command("add", f"{site.url}/rivers")
    site.reply("/rivers", kettles_page())
    for _ in range(2):
        changes, problem = check()
        assert problem
        assert not changes
        let_pass(days=1)


def test_a_new_list_above_the_watched_one_does_not_take_its_place(site):
    command("add", f"{site.url}/rivers")
    others = [(f"{name}bourne Beck", 3000 - n, "Aldia") for n, name in enumerate("ABCDEFGH")]
    table = re.search("<table>.*</table>", rivers_page(rivers=others))[0]
    site.reply("/rivers", rivers_page().replace("<table>", f"{table}<h2>In the north</h2><table>"))
    assert check() == NO_CHANGE
