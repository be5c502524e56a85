import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from tests.support.invented_web import KETTLES, kettles_page
from topk.answers.asking import cached_answer
from topk.questions import Question

pytestmark = pytest.mark.django_db


def test_answer_has_the_same_shape_as_the_json_export(web, client):
    answer = client.get("/api/v1/answer", {"q": "top 2 longest rivers"}).json()
    assert [item["name"] for item in answer["items"]] == ["Aldwater", "Brenna"]
    assert answer["source"] == {"url": f"{web.url}/rivers", "title": "Top 8 Longest Rivers", "as_of": None}
    exported = client.get("/", {"q": "top 2 longest rivers", "format": "json"}).json()
    assert exported.keys() == answer.keys()
    assert exported["items"] == answer["items"]


def test_the_page_s_parameters_work_here(db, client):
    def ask(**params):
        return client.get("/api/v1/answer", {"q": "top 3 tallest buildings", "view": "original"} | params).json()

    other = ask()["lists"][1]
    chosen = ask(list=other["key"], rows=4)
    assert (chosen["source"]["url"], chosen["items"]) == (other["url"], other["items"][:4])
    assert (ask(list="nothing")["code"], ask(rows=0)["code"]) == ("not_found", "invalid_input")


def test_a_brief_answer_leaves_out_only_what_was_considered(db, client):
    full, brief = (
        client.get("/api/v1/answer", {"q": "top 3 tallest buildings", "detail": detail}) for detail in ("full", "brief")
    )
    assert len(brief.content) < 8000
    assert (brief.json()["lists"], brief.json()["links"]) == ([], [])
    assert [brief.json()[field] for field in ("items", "source")] == [
        full.json()[field] for field in ("items", "source")
    ]


def test_a_refused_list_gives_its_first_rows_and_a_warning_when_asked_for(web, client):
    asked = {"q": f"{web.url}/rivers 3 funniest rivers"}
    answer = client.get("/api/v1/answer", asked).json()
    [refused] = answer["lists"]
    assert answer["refusal"]["code"] and answer["plan"]["order"]["criterion"] == "funniest"
    assert (len(refused["items"]), refused["total_rows"]) == (3, 8)

    whole = client.get("/api/v1/answer", asked | {"list": refused["key"], "rows": 8}).json()
    assert (len(whole["items"]), whole["refusal"], whole["warnings"][0]["code"]) == (8, None, "refused_list")
    assert client.get("/", asked | {"list": refused["key"], "format": "md"}).text.startswith("# Top 8 Longest Rivers")


def test_a_long_refused_table_weighs_on_neither_the_reply_nor_the_cache(web, client, monkeypatch):
    monkeypatch.setattr("topk.answers.asking.MAX_K", 5)
    refused = client.get("/api/v1/answer", {"q": "3 funniest rivers"}).json()["lists"][0]
    assert (len(refused["items"]), refused["total_rows"]) == (3, 8)
    assert len(cached_answer(Question("3 funniest rivers")).lists[0].extracted.items) == 5


def test_no_result_is_a_result(web, client):
    response = client.get("/api/v1/answer", {"q": "top 2 longest rivers", "strict": "true"})
    assert (response.status_code, response.json()["items"], response.json()["source"]) == (200, [], None)


def test_extract_takes_an_address_or_a_file(web, client):
    fetched = client.get("/api/v1/extract", {"url": f"{web.url}/kettles"}).json()
    posted = client.post("/api/v1/extract", {"page": SimpleUploadedFile("k.html", kettles_page().encode())}).json()
    for extraction in (fetched, posted):
        assert extraction["title"]["k"] == 5
        assert [item["name"] for item in extraction["items"]] == KETTLES


def test_parse(client):
    assert client.get("/api/v1/parse", {"q": "ten best laptops under $500"}).json() == {
        "k": 10,
        "concept": "laptops",
        "criterion": "best",
        "time": None,
        "location": None,
        "qualifiers": ["under $500"],
    }


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("answer", 400, "q: Field required"),
        ("answer?q=", 400, "empty"),
        ("answer?q=rivers&strict=maybe", 400, "strict"),
        ("parse?q=" + "x" * 301, 400, "300"),
        ("extract?url=kettles", 422, "could not be fetched"),
        ("nowhere", 404, "no page"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_errors_are_json_with_a_sentence(client, path, status, words):
    response = client.get(f"/api/v1/{path}")
    assert response.status_code == status
    assert words in response.json()["error"]


def test_extraction_counts_against_the_rate_limit(web, client, configure):
    configure(rate_limit=1)
    first, second = (client.get("/api/v1/extract", {"url": f"{web.url}/kettles"}) for _ in range(2))
    assert (first.status_code, second.status_code) == (200, 429)
    assert int(second["Retry-After"]) > 0


def test_every_operation_is_in_the_manual(client, pytestconfig):
    manual = (pytestconfig.rootpath / "docs/api.md").read_text("utf-8")
    paths = client.get("/api/v1/openapi.json").json()["paths"]
    operations = [f"{method.upper()} {path}" for path, methods in paths.items() for method in methods]
    assert len(operations) == 4
    assert [operation for operation in operations if operation not in manual] == []
