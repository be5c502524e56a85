import pytest

from topk.serving.refusal import Refused

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/?q=" + "long+" * 100, 400, "too long"),
        ("/?q=top+5000+rivers", 400, "limit is 1,000"),
        ("/?q=rivers&format=pdf", 400, "xlsx, md, json"),
        ("/?format=csv", 400, "empty"),
        ("/?q=rivers&rows=-1", 400, "whole number"),
        ("/?q=top+10+tallest+buildings&list=gone", 404, "no longer"),
        ("/?upload=%00", 404, "upload it again"),
        ("/sample?url=https://elsewhere.example/", 404, "no page"),
        ("/nowhere", 404, "no page"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_a_page_that_names_the_cause(visit, path, status, words):
    page = visit(path, status)
    assert words in page.select_one(".lede").text
    assert page.select("form [name=q]")


def test_a_request_that_django_cannot_read_gets_a_page_too(visit, settings):
    settings.DATA_UPLOAD_MAX_NUMBER_FIELDS = 2
    assert "malformed" in visit("/?a=1&b=2&c=3", 400).text


def test_too_many_searches_are_told_when_to_return(client, configure):
    configure(rate_limit=1)
    client.get("/", {"q": "8 largest planets"})
    response = client.get("/", {"q": "5 largest oceans"}, headers={"Accept": "text/html"})
    assert response.status_code == 429
    assert 0 < int(response["Retry-After"]) <= 60
    assert 'value="5 largest oceans"' in response.text


def test_a_fault_gets_a_page_without_its_details(client, monkeypatch):
    monkeypatch.setattr("topk.answers.asking.cached_answer", lambda question: 1 / 0)
    client.raise_request_exception = False
    response = client.get("/", {"q": "longest rivers"})
    assert response.status_code == 500
    assert "Something went wrong" in response.text
    assert "ZeroDivision" not in response.text


def test_a_busy_server_says_so_in_the_format_asked_for(client, monkeypatch):
    def refuse(request, question):
        raise Refused("Every search slot is taken.", 503, 5)

    monkeypatch.setattr("topk.web.inquiry.admitted_answer", refuse)
    page, data = (client.get("/", {"q": "longest rivers", "format": format}) for format in ("", "json"))
    assert {(response.status_code, response["Retry-After"]) for response in (page, data)} == {(503, "5")}
    assert "Busy right now" in page.text
    assert data.json() == {"error": "Every search slot is taken.", "code": "busy"}
