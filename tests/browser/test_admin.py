from playwright.sync_api import expect

QUERY = "/?q=top 3 longest waterwinds"


def test_an_admin_s_vocabulary_edit_changes_the_next_answer(page, site):
    site.run(
        "createsuperuser",
        "--no-input",
        "--username=admin",
        "--email=admin@example.org",
        DJANGO_SUPERUSER_PASSWORD="a test password",
    )
    page.goto(QUERY)
    expect(page.get_by_role("heading", level=1)).to_have_text("No result")

    page.goto("/admin/vocab/synonymgroup/add/")
    page.get_by_label("Username").fill("admin")
    page.get_by_label("Password").fill("a test password")
    page.get_by_role("button", name="Log in").click()
    page.locator("#id_word").fill("waterwind")
    page.locator("#id_synonyms").fill("river")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("was added successfully")).to_be_visible()

    page.goto(QUERY)
    expect(page.locator("#list [data-name]")).to_have_text(["Aldwater", "Brenna", "Corrow"])
