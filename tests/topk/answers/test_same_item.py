import pytest

from topk.answers.same_item import same_item


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("HubSpot", "HubSpot CRM"),
        ("Teams", "Microsoft Teams"),
        ("Nestlé", "NESTLE"),
        ("Procter & Gamble", "Procter and Gamble Co."),
        ("The Hobbit", "Hobbit"),
        ("Mail Chimp", "Mailchimp"),
        ("Mount Kenya", "Kenya"),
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
        ("???", "!!!"),
    ],
)
def test_different_things(a, b):
    assert not same_item(a, b)
    assert not same_item(b, a)


def test_a_name_may_repeat_what_the_lists_are_about():
    assert same_item("Fellow Stagg", "Fellow Stagg Kettle", topic={"kettle"})
    assert not same_item("Fellow Stagg", "Fellow Stagg Kettle")
