import pytest
from playwright.sync_api import expect

QUERY = "/?q=top 3 longest waterwinds"
PASSWORD = "a test password"


@pytest.fixture(scope="module")
def _account(running_site):
    account = ["--username=admin", "--email=admin@example.org"]
    running_site.run("createsuperuser", "--no-input", *account, DJANGO_SUPERUSER_PASSWORD=PASSWORD)


@pytest.fixture
def page(open_page, _account):
    page = open_page(viewport={"width": 1280, "height": 800})
    page.goto("/admin/")
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Log in").click()
    page.wait_for_url("**/admin/")
    return page


def test_enter_in_a_cell_saves(page):
    page.goto("/admin/vocab/synonymgroup/?q=skyscraper")
    cell = page.locator(".field-synonyms input[type=text]").first
    cell.fill(f"{cell.input_value()}, cloudpoker")
    cell.press("Enter")
    expect(page.get_by_text("was changed successfully")).to_be_visible()


@pytest.mark.parametrize("table", ["meaning", "criterion"])
def test_a_list_fits_a_laptop_s_screen(page, table):
    page.goto(f"/admin/vocab/{table}/")
    assert page.locator(".results").evaluate("box => box.scrollWidth - box.clientWidth") == 0


def test_an_admin_s_vocabulary_edit_changes_the_next_answer(page):
    page.goto(QUERY)
    expect(page.get_by_role("heading", level=1)).to_have_text("No result")

    page.goto("/admin/vocab/synonymgroup/add/")
    page.locator("#id_word").fill("waterwind")
    page.locator("#id_synonyms").fill("river")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("was added successfully")).to_be_visible()

    page.goto(QUERY)
    expect(page.locator("#list [data-name]")).to_have_text(["Aldwater", "Brenna", "Corrow"])
