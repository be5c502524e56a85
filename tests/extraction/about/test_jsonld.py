import json

import pytest

from extraction.about.jsonld import item_lists
from extraction.markup.document import read_document

PLAIN = '{"@type": "ItemList", "itemListElement": [{"name": "Ash", "url": "http://a.test/"}, {"name": "Birch"}]}'


def read(block):
    text = block if isinstance(block, str) else json.dumps(block)
    return item_lists(read_document(f'<script type="application/ld+json">{text}</script>'.encode()), "http://a.test/")


def ranked(members):
    [found] = read({"@type": "ItemList", "itemListElement": members})
    return [(item.rank, item.name) for item in found.items]


@pytest.mark.parametrize(
    "block",
    [
        PLAIN + ";",
        PLAIN + "}",
        f"//<![CDATA[\n{PLAIN}\n//]]>",
        f"<!-- {PLAIN} -->",
        '{"@type": "WebSite"}\n' + PLAIN,
        f'{{"@graph": [{{"@type": "WebPage", "mainEntity": {PLAIN}}}]}}',
        PLAIN.replace("}]", "},]"),
        PLAIN.replace('"itemL', '/* picks */ // two\n"itemL'),
        PLAIN.replace('"Ash"', '"Ash", "description": "two\nlines, it\\\'s so"'),
        PLAIN.replace('"', "&quot;"),
        PLAIN.replace('"', "'"),
        PLAIN.replace("}, {", "} {"),
        PLAIN.replace('"Ash"', '"Ash", "description": "the "big" one"'),
        PLAIN.replace("[{", '{"0": {').replace("}, {", '}, "2": {').replace("}]", "}}"),
        PLAIN.replace('"ItemList"', '["Thing", "https://schema.org/ItemList"]'),
    ],
)
def test_faults_and_wrappings_give_the_same_list(block):
    [found] = read(block)
    assert [item.name for item in found.items] == ["Ash", "Birch"]


def test_positions_order_the_items():
    assert ranked([{"name": "Birch", "position": "2"}, {"name": "Ash", "position": 1}]) == [(1, "Ash"), (2, "Birch")]
    assert ranked([{"name": "Ash", "position": 0}, {"name": "Birch", "position": 1}]) == [(1, "Ash"), (2, "Birch")]


def test_a_countdown_in_the_names_outranks_positions():
    members = [{"name": name, "position": place} for place, name in enumerate(["3. Cedar", "2. Birch", "1. Ash"], 1)]
    assert ranked(members) == [(1, "Ash"), (2, "Birch"), (3, "Cedar")]


def test_nested_and_referenced_items_give_their_fields():
    kettle = {"name": "Tom &amp; Co", "image": [{"url": "/k.jpg"}], "offers": {"price": 99, "priceCurrency": "EUR"}}
    members = [{"item": kettle}, {"item": {"@id": "#b"}}]
    [found] = read({"@graph": [{"@type": "ItemList", "itemListElement": members}, {"@id": "#b", "name": "Birch"}]})
    first, second = found.items
    assert (first.name, first.image, first.values["Price"].unit) == ("Tom & Co", "http://a.test/k.jpg", "EUR")
    assert second.name == "Birch"


def test_script_addresses_and_unstorable_characters_are_dropped():
    [found] = read(PLAIN.replace("http://a.test/", "javascript:x()").replace("Ash", "A\\u0000sh\\ud800"))
    assert (found.items[0].name, found.items[0].url) == ("Ash", None)


@pytest.mark.parametrize(
    "block",
    [
        PLAIN.replace("ItemList", "BreadcrumbList", 1),
        PLAIN[:60],
        '{"itemListElement":' * 5000,
        {"@type": "ItemList", "itemListElement": [{"url": "/a"}, {"url": "/b"}, None, 3, [{}]]},
    ],
    ids=["breadcrumbs", "cut short", "too deep", "nameless"],
)
def test_what_is_no_list(block):
    assert read(block) == []
