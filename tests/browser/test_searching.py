import threading

from playwright.sync_api import expect

from tests.support.invented_web import RIVERS, offer, rivers_page


def names(page):
    return page.locator(".answer #list [data-name]")


def test_a_search_from_the_home_page_ends_in_a_shareable_table(page):
    page.goto("/")
    page.get_by_role("combobox").fill("Top Three Longest Rivers")
    page.keyboard.press("Enter")
    expect(names(page)).to_have_text(["Aldwater", "Brenna", "Corrow"])
    expect(page).to_have_url("/?q=Top+Three+Longest+Rivers")
    expect(page.locator(".progress")).to_have_count(0)


def test_progress_shows_each_source_and_the_first_table_before_the_answer(page, site):
    release = threading.Event()

    def slow(handler):
        release.wait(30)
        handler.answer(200, {"Content-Type": "text/html"}, rivers_page())

    site.web.route("/slow", slow)
    site.web.reply("/closed", status=403)
    offer(site.web, {"/slow": "Top 7 Longest Rivers", "/closed": "Top 7 Longest Rivers"})
    page.add_init_script(
        """new MutationObserver(() => {
             window.previewed ??= document.querySelector(".preview [data-name]")?.textContent
           }).observe(document, {childList: true, subtree: true})"""
    )
    try:
        page.goto("/?q=top 7 longest rivers", wait_until="commit")
        expect(page.locator(".steps li").first).to_contain_text("Searching")
        expect(page.locator(".steps [data-source$='/closed']")).to_have_class("failed")
        expect(page.locator(".steps [data-source$='/slow']")).to_be_visible()
        expect(page.locator(".answer")).to_have_count(0)
    finally:
        release.set()
    expect(names(page)).to_have_count(7)
    assert page.evaluate("window.previewed") == "Aldwater"


def test_an_answer_is_complete_without_javascript(open_page):
    page = open_page(java_script_enabled=False)
    page.goto("/?q=top 2 longest rivers")
    expect(names(page)).to_have_text(["Aldwater", "Brenna"])
    expect(page.locator(".progress")).to_be_hidden()
    page.get_by_role("link", name="Show more").click()
    expect(names(page)).to_have_count(len(RIVERS))


def test_a_chip_is_changed_in_place_and_keeps_the_operators(page):
    page.goto("/?q=top 4 longest rivers -site:spam.example")
    page.get_by_role("textbox", name="count").fill("2")
    page.keyboard.press("Enter")
    expect(names(page)).to_have_text(["Aldwater", "Brenna"])
    expect(page.get_by_role("combobox")).to_have_value("top 2 longest rivers -site:spam.example")


def test_the_strict_switch_leads_to_no_result_and_back_switches_it_off_again(page):
    page.goto("/?q=top 5 longest rivers")
    strict = page.get_by_role("checkbox", name="Strict")
    strict.click()
    expect(page.locator(".no-result .lede")).to_contain_text("weights differ")
    expect(page.locator("#nearest")).to_contain_text("with Strict off")
    page.go_back()
    expect(names(page)).to_have_count(5)
    expect(strict).not_to_be_checked()


def test_an_outage_says_so_and_try_again_answers_once_it_is_over(page, site):
    site.web.reply("/search", {"results": [], "unresponsive_engines": [["everything", "timeout"]]})
    page.goto("/?q=top 6 longest rivers")
    expect(page.locator(".answer h1")).to_have_text("Search is down")
    offer(site.web, {"/rivers": "Top 8 Longest Rivers"})
    page.get_by_role("link", name="Try again").click()
    expect(names(page)).to_have_count(6)


def test_a_typo_is_answered_and_said(page):
    page.goto("/?q=top 3 talest buildings")
    expect(page.locator("#warnings")).to_contain_text("top 3 tallest buildings")
    expect(names(page).first).to_have_text("Burj Khalifa")


def test_library_titles_are_suggested_while_typing(page, site, tmp_path):
    (tmp_path / "rivers.html").write_text(rivers_page("Top 8 Longest Rivers Ever Mapped"))
    site.run("harvest", tmp_path)
    page.goto("/")
    page.get_by_role("combobox").fill("longest riv")
    expect(page.get_by_role("option")).to_have_text(["Top 8 Longest Rivers Ever Mapped"])
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page).to_have_url("/?q=Top+8+Longest+Rivers+Ever+Mapped")


def test_a_saved_page_is_uploaded(page, tmp_path):
    (tmp_path / "rivers.html").write_text(rivers_page())
    page.goto("/upload")
    page.get_by_label("A saved page").set_input_files(tmp_path / "rivers.html")
    page.get_by_role("button", name="Get its list").click()
    expect(names(page)).to_have_count(len(RIVERS))


def test_the_api_docs_work_offline(page):
    page.goto("/api/v1/docs")
    page.get_by_text("/api/v1/answer").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text("Burj Khalifa")
