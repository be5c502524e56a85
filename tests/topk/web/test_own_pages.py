import gzip

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile

from extraction.limits import MAX_PAGE_BYTES
from tests.support.invented_web import KETTLES, article, kettles_page, rivers_page
from tests.support.tables import table
from topk.library.models import BlockedSite

pytestmark = pytest.mark.django_db


def upload(client, body):
    return client.post("/upload", {"page": SimpleUploadedFile("saved.html", body)}, follow=True)


def test_a_pasted_address_gives_its_list_without_a_search(web, visit):
    page = visit(q=f"{web.url}/kettles")
    assert [name.text for name in page.select("[data-name]")] == KETTLES
    assert "/search" not in web.paths


def test_a_pasted_page_is_fetched_again_on_request(web, visit):
    page = visit(q=f"{web.url}/kettles")
    web.reply("/kettles", kettles_page().replace(KETTLES[0], "Newcomer Two"))
    assert visit(page.select_one("#age a")["href"]).select_one("[data-name]").text == "Newcomer Two"


def test_an_address_that_refuses_robots_leads_to_the_upload(web, visit):
    page = visit(status=422, q=web.reply("/closed", status=403))
    assert page.select("main a[href='/upload']")


def test_only_web_addresses_are_fetched(visit, tmp_path):
    saved = tmp_path / "kettles.html"
    saved.write_text(kettles_page())
    assert KETTLES[0] not in visit(status=422, q=saved.as_uri()).text


def test_a_page_without_a_list_is_no_result(web, visit):
    assert visit(q=web.reply("/essay", article("On tea", "<p>It is hot.</p>"))).h1.text == "No result"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_upload_has_its_table_original_form_and_exports(client, visit, encoding):
    page = BeautifulSoup(upload(client, kettles_page().replace("Tidy", "Tídy").encode(encoding)).content, "lxml")
    assert page.select("[data-name]")[3].text == "Tídy Boil"
    assert "The lid comes off" in visit(page.find("a", string="Original form")["href"]).select_one(".original").text
    assert "Tídy Boil" in client.get("/" + page.find("a", string="CSV")["href"]).text


def test_a_gzipped_upload_that_states_its_address_is_credited_and_keeps_its_pictures(client):
    saved = kettles_page().replace("<title>", "<link rel='canonical' href='https://tea.example/kettles'><title>")
    page = BeautifulSoup(upload(client, gzip.compress(saved.encode())).content, "lxml")
    assert page.select_one(".credit a")["href"] == "https://tea.example/kettles"
    assert page.select_one(".thumb img")["src"] == "https://tea.example/kettle-1.svg"


@pytest.mark.parametrize("body", [b"%PDF-1.7", gzip.compress(b"<p>Cut short</p>")[:-9]], ids=["pdf", "broken gzip"])
def test_an_upload_that_is_no_page_is_refused(client, body):
    assert upload(client, body).status_code == 422


def test_neither_enters_the_library_or_an_answer(web, client, visit, configure):
    configure(search=["library"], show_searched_lists=True)
    visit(q=f"{web.url}/kettles")
    upload(client, kettles_page().encode())
    assert visit(q="5 best kettles").h1.text == "No result"
    assert client.get("/suggest", {"q": "best"}).json()[1] == []


def test_an_upload_past_the_limit_is_refused_with_the_limit(client):
    response = upload(client, b" " * (MAX_PAGE_BYTES + 1))
    assert response.status_code == 413
    assert "up to 20 MB" in response.text


def test_an_empty_or_missing_file_is_named_as_such(client):
    assert "empty" in upload(client, b"").text
    assert client.post("/upload").status_code == 400


def test_a_blocked_site_cannot_be_pasted(web, visit):
    BlockedSite.objects.create(site="127.0.0.1")
    assert "blocked" in visit(status=403, q=f"{web.url}/kettles").select_one(".lede").text
    assert web.paths == []


def test_a_failed_upload_offers_another_and_not_the_advice_for_addresses(client):
    page = BeautifulSoup(upload(client, b"%PDF-1.7").content, "lxml")
    assert page.select_one("main a[href='/upload']").text == "Upload another file"


def test_an_upload_takes_a_question_with_it_and_another_afterwards(client, visit):
    saved = SimpleUploadedFile("saved.html", rivers_page().encode())
    address = client.post("/upload", {"page": saved, "question": "second longest river"})["Location"]
    page = visit(address)
    assert "Brenna" in page.select_one("#direct").text
    token = page.select_one(".ask-page [name=upload]")["value"]
    assert "Corrow" in visit("/ask-page", upload=token, question="third longest river").select_one("#direct").text


def test_a_pasted_page_s_question_box_replaces_the_question(web, visit):
    page = visit("/ask-page", q=f"{web.url}/rivers longest river", question="rivers in Estmark", sort="Name")
    assert page.select_one(".masthead [name=q]")["value"] == f"{web.url}/rivers rivers in Estmark"
    assert [name.text for name in page.select("[data-name]")] == ["Brenna", "Ellin"]


def test_a_table_that_the_page_is_not_about_is_shown_as_a_guess(web, visit):
    prose = "<p>We opened the shop in a wet spring, and have mended boots in the same room ever since.</p>" * 30
    hours = table("!Day|Opens|Closes", "Monday|9:00|17:00", "Tuesday|9:00|17:00", "Friday|9:00|15:00")
    page = visit(q=web.reply("/about", article("About our shop", prose + hours + prose)))
    assert page.select_one("[data-name]").text == "Monday"
    assert "may not be the list" in page.select_one("#warnings").text
