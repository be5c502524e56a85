import io

import pytest
from django.core.management import CommandError, call_command

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("ask")]


@pytest.fixture
def doctor(configure):
    """The exit status and the output of `topk doctor` with the named providers."""

    def run(*names):
        configure(search=list(names))
        output = io.StringIO()
        try:
            call_command("doctor", stdout=output)
        except CommandError as error:
            return error.returncode, output.getvalue()
        return 0, output.getvalue()

    return run


def test_all_is_well(doctor, configure, server):
    configure(contact="ops@example.org")
    server.reply("/search", {"results": [{"url": server.reply("/page"), "title": "Towers"}]})
    status, output = doctor("library", "searxng", "samples")
    assert status == 0
    assert [line.split()[:2] for line in output.splitlines()] == [
        ["ok", f"{subject}:"] for subject in ("library", "searxng", "samples", "fetching")
    ]


def test_each_problem_comes_with_its_fix(doctor, server, key):
    server.reply("/search", "Forbidden", 403)
    server.reply("/serper", {"message": f"Bad key {key}"}, 403)
    status, output = doctor("searxng", "serper")
    assert status == 1
    assert "search.formats" in output and "TOPK_SERPER_KEY" in output
    assert key not in output


def test_a_web_search_that_finds_nothing_is_a_problem(doctor, server):
    server.reply("/search", {"results": []})
    status, output = doctor("searxng")
    assert status == 1 and "searxng: 0 found" in output


def test_links_that_cannot_be_fetched_are_a_problem(doctor, server):
    server.reply("/search", {"results": [{"url": "https://a.example/", "title": "Towers"}]})
    status, output = doctor("searxng")
    assert status == 1 and "Unset TOPK_FETCH_FROM" in output


def test_no_web_search_and_no_contact_are_only_notes(doctor):
    status, output = doctor("samples")
    assert status == 0 and "TOPK_SEARXNG_URL" in output and "TOPK_CONTACT" in output


def test_a_misspelt_setting_is_noted(doctor, monkeypatch):
    monkeypatch.setenv("TOPK_DEADLIEN", "3")
    assert "TOPK_DEADLIEN: is not a setting" in doctor("samples")[1]
