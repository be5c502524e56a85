import pytest

from tests.support.tables import items, names

ROWS = ("!Rank|City|Bridge|Length", "1|Ely|Grey Span|900", "2|Rye|Tern Way|800", "3|Ayr|Long Arch|700")


def test_the_concept_picks_the_column():
    assert items(*ROWS, concept="road bridges")[0].name == "Grey Span"
    assert items(*ROWS, concept="cities")[0].name == "Ely"


def test_a_column_that_repeats_does_not_name_the_items():
    assert names(items("!Region|Span", "North|Grey", "North|Tern", "North|Long")) == ["Grey", "Tern", "Long"]


def test_works_come_before_their_makers_and_names_before_awards():
    assert names(items("!Artist|Single", 'Ann|"Rain"', 'Bo|"Sun"')) == ["Rain", "Sun"]
    assert names(items("!|Pick", "Best overall|Ash", "Best value|Oak")) == ["Ash", "Oak"]


def test_a_measure_that_shares_the_concepts_word_is_not_the_name():
    assert names(items("!Town|Area (km²)", "Ely|30", "Rye|20", concept="urban areas")) == ["Ely", "Rye"]


def test_years_can_be_the_items():
    assert names(items("!Rank|Year|Anomaly", "1|2016|1.0", "2|2020|0.9")) == ["2016", "2020"]


@pytest.mark.parametrize(
    ("markup", "name", "description"),
    [
        ("Ash †*", "Ash", None),
        ("Ash ''", "Ash", None),
        ("Ash¹", "Ash", None),
        ("Alien³", "Alien³", None),
        ("C#", "C#", None),
        ("🥇 Ash", "Ash", None),
        ("Ash<br><i>Fraxinus</i>", "Ash", "Fraxinus"),
        ("<span class=a>Mountain</span><span class=b>Ash</span>", "Mountain Ash", None),
        ("<span>Ash</span><span>ASH</span>", "Ash", "ASH"),
        ("<a href=a>Ash</a> <button>Buy</button>", "Ash", None),
        ("Mountain<br>Ash", "Mountain Ash", None),
        ("Bank of<br>Ely", "Bank of Ely", None),
        ("<a href=a>Great<br>Ash</a>", "Great Ash", None),
        ("<a href=a>Ash</a> (felled)", "Ash", "(felled)"),
        ("<a href=a>Guam</a> (US)", "Guam (US)", None),
        ("<p>Best overall</p><p>Ash</p>", "Ash", "Best overall"),
        ("<a href=a>Ash</a> <span>Best under $50</span>", "Ash", "Best under $50"),
        ("<a href=a>Best Buy</a><br>Retail", "Best Buy", "Retail"),
    ],
)
def test_the_name_within_its_cell(markup, name, description):
    first = items("!Name|Size", f"{markup}|30", "Oak|25")[0]
    assert (first.name, first.description) == (name, description)


def test_titles_may_be_numbers():
    assert names(items("!Artist|Album", "Ann|21", "Bo|1989", "Cy|Rain", concept="albums")) == ["21", "1989", "Rain"]


def test_first_and_last_name_are_one_name():
    assert names(items("!Surname|First name|Goals", "Lee|Ann|3", "Kim|Bo|2")) == ["Ann Lee", "Bo Kim"]


def test_a_flag_column_neither_names_nor_repeats_the_item():
    rows = (f"<img width=22 src=f.png alt={name}>|<a href=/{name}>{name}</a>|5" for name in ("Chad", "Peru"))
    first = items("!<colspan=2>Country|Size", *rows)[0]
    assert (first.url, first.attributes) == ("http://trees.test/Chad", {"Size": "5"})
