import pytest

from extraction.titles.parse import Parse
from topk.sources.names import same_item, topic_of


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Teams", "Microsoft Teams"),
        ("Nestlé", "NESTLE"),
        ("Procter & Gamble", "Procter and Gamble Co."),
        ("The Hobbit", "Hobbit"),
        ("Mail Chimp", "Mailchimp"),
        ("Ping An Finance Centre", "Ping An Finance Center"),
        ("Willis Tower (Sears Tower)", "Sears Tower"),
        ("Mad Max: Fury Road", "Fury Road"),
        ("USA", "United States"),
    ],
)
def test_one_thing_under_two_names(a, b):
    assert same_item(a, b)
    assert same_item(b, a)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("Oral-B iO Series 10", "Oral-B iO Series 5"),
        ("Pixel 9", "Pixel 9 Pro"),
        ("Surface Laptop Pro S", "Surface Laptop Pro X"),
        ("Rocky II", "Rocky III"),
        ("Alien", "Aliens"),
        ("Dune (1984)", "Dune (2021)"),
        ("Austria", "Australia"),
        ("Sudan", "South Sudan"),
        ("Google", "Google Analytics"),
        ("Zoho CRM", "Zoho Books"),
        ("C", "C++"),
        ("C#", "C++"),
        ("Portland, Maine", "Portland, Oregon"),
        ("Washington", "Mount Washington"),
        ("Victoria", "Lake Victoria"),
        ("Georgia (country)", "Georgia (U.S. state)"),
        ("Hong Kong", "Bank of China Tower (Hong Kong)"),
        ("???", "!!!"),
    ],
)
def test_different_things(a, b):
    assert not same_item(a, b)
    assert not same_item(b, a)


@pytest.mark.parametrize(
    ("a", "b", "concept"),
    [
        ("Fellow Stagg", "Fellow Stagg Kettle", "electric kettles"),
        ("Kenya", "Mount Kenya", "mountains"),
        ("Cisco Webex", "Webex Meet", "online meetings"),
        ("Harbor", "Harbor Rent-A-Van", "van rentals"),
    ],
)
def test_a_name_may_repeat_what_the_lists_are_about(a, b, concept):
    assert same_item(a, b, topic_of([Parse(concept=concept)]))
    assert not same_item(a, b, topic_of([Parse(concept="things")]))


@pytest.mark.parametrize(
    ("a", "b", "concept"), [("Mac", "Mac mini", "mini PCs"), ("Google", "Google Analytics", "analytics tools")]
)
def test_the_topic_joins_neither_two_models_nor_a_maker_and_its_product(a, b, concept):
    assert not same_item(a, b, topic_of([Parse(concept=concept)]))
