from extraction import extract, original_form
from tests.support.pages import NAMES, URL, each, page


def shown(content):
    body = page(content)
    return original_form(body, extract(body, url=URL).main, url=URL)


def test_the_list_comes_without_what_surrounds_it():
    item = '<h2>{n}. <a href="/{n}">{name}</a></h2><img data-src="{n}.jpg">{prose}<div class="ad-slot">Buy boots</div>'
    markup = shown(f"<p>Before</p>{each(item)}<h2>Related</h2><ul><li>Other walks</li></ul>")
    assert all(name in markup for name in NAMES)
    assert markup.count("stand of birches") == 5
    assert 'href="https://almanac.example/5"' in markup
    assert 'src="https://almanac.example/guides/5.jpg"' in markup
    assert not any(text in markup for text in ("Before", "Buy boots", "Other walks", "Home"))


def test_a_table_keeps_its_header():
    markup = shown(
        f"<p>Before</p><table><tr><th>Name</th><th>Height</th></tr>{each('<tr><td>{name}<td>{n}0 m')}</table>"
    )
    assert markup.startswith("<table><tr><th>Name</th>")
    assert "Pewter Spout" in markup


def test_a_tooltip_goes_and_the_words_that_open_it_stay():
    header = '<th><div class="has-tooltip">Height<div class="tooltip-text"><p>Measured to the tip</p></div></div></th>'
    markup = shown(f"<table><tr><th>Name</th>{header}</tr>{each('<tr><td>{name}<td>{n}0 m')}</table>")
    assert "Height" in markup
    assert "Measured" not in markup
