import csv
import re

from playwright.sync_api import expect

from tests.support.invented_web import RIVERS, rivers_page

PHONE = {"width": 375, "height": 720}


def test_show_more_adds_rows_in_place_and_moves_the_focus_to_them(page):
    page.goto("/?q=top 3 longest rivers")
    page.get_by_role("link", name="Show more").click()
    expect(page.locator("#list tbody tr")).to_have_count(len(RIVERS))
    expect(page.locator("#list tbody tr").nth(3)).to_be_focused()
    expect(page).to_have_url("/?q=top+3+longest+rivers&rows=8")


def test_the_consensus_shows_each_source_s_rank_and_another_list_opens(page):
    page.goto("/?q=top 10 tallest buildings")
    page.get_by_role("link", name="See the consensus").click()
    first = page.locator(".consensus > li").first
    expect(first.get_by_role("heading")).to_contain_text("Burj Khalifa")
    expect(first.locator(".place")).to_have_text(["1", "1", "1"])
    page.get_by_role("link", name="Back to the answer").click()
    expect(page.locator("#list td.agreement").first).to_have_text("3 of 3")
    page.get_by_role("heading", name="Other lists").click()
    page.locator("#lists li").nth(1).get_by_role("link").first.click()
    expect(page.get_by_text("This is not the chosen list")).to_be_visible()
    expect(page.locator("#list [data-name]").first).to_have_text("Burj Khalifa")


def test_the_original_form_has_prose_and_pictures_but_no_menu(page):
    page.goto("/?q=5 best kettles")
    page.get_by_role("link", name="Original form").click()
    original = page.get_by_role("article")
    expect(original).to_contain_text("The lid comes off for cleaning.")
    expect(original.locator("img")).to_have_count(5)
    expect(original).not_to_contain_text("About us")


def test_why_this_list_opens_and_runs_the_locator_on_request(page):
    page.goto("/?q=5 best kettles")
    page.get_by_role("link", name="Why this list").click()
    expect(page.get_by_role("region", name="Rival candidates")).to_contain_text("h2")
    page.get_by_role("link", name="Run the locator").click()
    expect(page.locator(".strip")).to_have_text(re.compile("^[YN]+$"))


def test_a_description_expands(page):
    page.goto("/?q=5 best kettles")
    description = page.locator(".description").first
    lead = description.inner_text()
    description.locator("summary").click()
    assert description.inner_text().startswith(lead)
    assert len(description.inner_text()) > len(lead)


def test_pictures_send_no_referrer_and_stay_off_once_switched_off(page, site):
    page.goto("/?q=5 best kettles")
    for picture in page.locator(".answer .thumb img").all():  # they load lazily, so a quiet network proves nothing
        expect(picture).not_to_have_js_property("naturalWidth", 0)
    pictures = [request for request in site.web.received if request.path.endswith(".svg")]
    assert {request.headers["Referer"] for request in pictures} == {None}
    page.get_by_label("Pictures").uncheck()
    site.web.received.clear()
    page.reload(wait_until="networkidle")
    expect(page.locator(".thumb img").first).to_be_hidden()
    assert site.web.paths == []


def test_a_csv_is_downloaded(page, site):
    page.goto("/?q=top 3 longest rivers")
    with page.expect_download() as download:
        page.get_by_role("link", name="CSV").click()
    assert download.value.suggested_filename == "top-3-longest-rivers.csv"
    first, *_ = csv.DictReader(download.value.path().read_text("utf-8-sig").splitlines())
    assert (first["Name"], first["Length"], first["Source"]) == ("Aldwater", "1,200 km", f"{site.web.url}/rivers")


def test_copying_gives_cells_with_the_source_and_no_formula(open_page, site):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    address = site.web.reply("/formula", rivers_page().replace("Norland", "=A1"))
    page.goto(f"/?q={address}")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    header, first, *_, title, source = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert dict(zip(header.split("\t"), first.split("\t"), strict=True)) == {
        "Rank": "1",
        "Name": "Aldwater",
        "Length": "1,200 km",
        "Country": "'=A1",
    }
    assert (title, source) == ("List: Top 8 Longest Rivers", f"Source: Top 8 Longest Rivers {address}")


def test_twenty_columns_scroll_under_the_names_on_a_phone(open_page, site):
    page = open_page(viewport=PHONE)
    page.goto(f"/?q={site.web.reply('/wide', rivers_page(extra_columns=16))}")
    row = page.locator("#list tbody tr").first
    row.locator("td").last.scroll_into_view_if_needed()
    expect(row.locator("td").last).to_be_in_viewport()
    expect(row.locator("[data-name]")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
