import pytest

from tests.support.pages import NAMES, PROSE, each, items_of


def column(name, *texts, form="<h2>{name}</h2><div>{text}</div>{prose}"):
    body = "".join(form.format(name=own, text=text, prose=PROSE) for own, text in zip(NAMES, texts, strict=False))
    return [item.attributes.get(name) for item in items_of(body)]


def test_a_town_that_the_gazetteer_lacks_is_known_by_its_slot():
    towns = ["Busan", "Atlanta, United States", "Little Wickham", "Leeds", "Porto, Portugal"]

    assert column("Location", *towns) == towns


def test_dates_may_follow_the_name():
    dates = ["March 7-8", "March 26", "April 10-12", "5 May 2026", "June 1"]

    assert column("Date", *dates, form="<h2>{name} ({text})</h2>{prose}") == dates


@pytest.mark.parametrize(
    ("line", "label", "first"),
    [
        ("4.{n} out of 5 stars 1,20{n}", "Rating", "4.1/5"),
        ("4.{n} out of 5 stars 1,20{n}", "Reviews", "1,201"),
        ("4.{n} Outstanding", "Rating", "4.1"),
        ("Published by Studio {n}", "By", "Studio 1"),
        ("Size | Up to {n}0", "Size", "Up to 10"),
        ("<span>199{n}</span><span>2h 2{n}m</span><span>R</span>", "Year", "1991"),
        ("<span>199{n}</span><span>2h 2{n}m</span><span>R</span>", "Runtime", "2h 21m"),
        ("{n}/5", "Rating", None),
    ],
)
def test_facts_without_a_label(line, label, first):
    assert items_of(each(f"<h2>{{name}}</h2><div>{line}</div>{{prose}}"))[0].attributes.get(label) == first


def test_tags_are_short_texts_that_recur():
    tags = [("Flat", "Shaded"), ("Steep",), ("Flat",), ("Steep", "Shaded"), ("Shaded",)]
    lists = ("<ul>" + "".join(f"<li>{tag}</li>" for tag in own) + "</ul>" for own in tags)

    assert column("Tags", *lists) == ["; ".join(own) for own in tags]


def test_free_is_a_price_among_others():
    assert column("Price", "$5", "Free", "$9", "$7", "Free") == ["$5", "Free", "$9", "$7", "Free"]
