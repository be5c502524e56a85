import csv

import pytest
from playwright.sync_api import expect

from tests.support.invented_web import RIVERS, article

PHONE = {"width": 375, "height": 720}


def names(page):
    return page.locator(".answer [data-name]")


def downloaded(page, link):
    with page.expect_download() as download:
        page.get_by_role("link", name=link).click()
    return download.value.path().read_bytes()


def test_a_sort_goes_by_value_and_outlasts_show_more_reload_and_export(page):
    page.goto("/?q=top 3 longest rivers")
    header = page.locator("thead").get_by_role("link", name="Length")
    for state in ("descending", "ascending"):
        header.press("Enter")
        expect(page.locator("th.measure")).to_have_attribute("aria-sort", state)
    expect(header).to_be_focused()
    page.get_by_role("link", name="Show more").click()
    shortest_first = [name for name, _, _ in reversed(RIVERS)]  # as text, "980 km" would come after "1,200 km"
    expect(names(page)).to_have_text(shortest_first)
    page.reload()
    expect(names(page)).to_have_text(shortest_first)
    exported = csv.DictReader(downloaded(page, "CSV").decode("utf-8-sig").splitlines())
    assert [row["Name"] for row in exported] == shortest_first
    page.go_back()
    expect(names(page)).to_have_count(3)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_table_is_filtered_ranked_anew_converted_and_narrowed(open_page, scripts):
    page = open_page(java_script_enabled=scripts)
    page.goto("/?q=top 3 longest rivers")
    page.get_by_role("link", name="Norland", exact=True).first.click()
    expect(names(page)).to_have_text(["Aldwater", "Corrow", "Harle"])
    page.get_by_text("Filter and rank").click()
    page.get_by_label("Length up to").fill("900")
    page.get_by_label("Rank by").select_option(label="Length, lowest first")
    page.get_by_label("Show Country").uncheck()
    page.get_by_role("button", name="Apply").click()
    expect(names(page)).to_have_text(["Harle", "Corrow"])
    expect(page.locator("#warnings")).to_contain_text("only the 8 longest")
    page.get_by_role("link", name="Imperial", exact=True).click()
    expect(page.locator("#list thead th")).to_have_text(["#Rank", "River", "Length", "Length in mi"])
    page.get_by_role("link", name="Remove Country is Norland").click()
    expect(names(page)).to_have_text(["Harle", "Glenner", "Farrow"])


def test_a_follow_up_is_answered(page):
    page.goto("/?q=top 10 tallest buildings")
    page.get_by_role("link", name="Which are in China?").click()
    expect(names(page).first).to_have_text("Shanghai Tower")


def test_the_chart_has_a_bar_a_row_and_downloads(page):
    page.goto("/?q=top 3 longest rivers")
    page.get_by_role("link", name="Chart").click()
    expect(page.locator(".chart figcaption")).to_have_text("Length (km)")
    widths = [bar.bounding_box()["width"] for bar in page.locator(".chart rect").all()]
    assert [round(1200 * width / widths[0]) for width in widths] == [1200, 980, 875]
    assert b"Aldwater" in downloaded(page, "Download SVG")
    assert downloaded(page, "Download PNG").startswith(b"\x89PNG")


def test_one_fact_leads_and_its_row_is_marked(page):
    page.goto("/?q=second longest river")
    sentence, marked = page.locator("#direct"), page.locator("#list tr.marked")
    expect(sentence).to_contain_text("Brenna is the 2nd longest")
    expect(marked.locator("[data-name]")).to_have_text("Brenna")
    assert sentence.bounding_box()["y"] < marked.bounding_box()["y"]


def test_the_table_shows_in_another_site_s_page(page, site):
    page.goto("/?q=top 3 longest rivers")
    page.goto(site.web.reply("/blog", article("A blog", page.get_by_label("HTML to paste").input_value())))
    frame = page.frame_locator("iframe")
    expect(frame.locator("[data-name]")).to_have_text(["Aldwater", "Brenna", "Corrow"])
    expect(frame.get_by_role("link", name="Top 8 Longest Rivers")).to_be_in_viewport()


def test_on_a_phone_the_chips_wrap_and_update_is_in_view(open_page):
    page = open_page(viewport=PHONE)
    page.goto("/?q=top 3 longest rivers in Norland over 70 km -site:spam.example")
    update = page.get_by_role("button", name="Update")
    for control in [*page.locator(".chip").all(), update]:
        expect(control).to_be_in_viewport(ratio=1)
    page.get_by_role("textbox", name="limit").fill("over 900 km")
    update.click()
    expect(names(page)).to_have_text(["Aldwater"])


def test_a_bad_count_goes_nowhere(page):
    page.goto("/?q=top 3 longest rivers")
    address, count = page.url, page.get_by_role("textbox", name="count")
    for typed in ("0", "2.5", "abc"):
        count.fill(typed)
        count.press("Enter")
        assert count.evaluate("(input) => input.validationMessage")
    assert page.url == address
