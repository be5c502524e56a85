import pytest

from tests.support.tables import items, names

TREES = {"Ash": 412, "Oak": 377, "Fir": 305, "Yew": 268}


def pairs(first, second):
    rows = enumerate(TREES.items(), start=1)
    return [form.format(n=n, name=name, votes=votes) for n, (name, votes) in rows for form in (first, second)]


@pytest.mark.parametrize(
    ("head", "first", "second"),
    [
        ([], "{n}.|{name}", "|A tall tree · {votes} votes"),
        ([], "{n}.|{name}", "<colspan=2>{votes} votes by Ann"),
        ([], '<a href="/{n}">{name}</a>', "Planted by Ann, {votes} votes"),
        ([], "<rowspan=2>{n}|<colspan=2>{name}", "{votes} votes|9 replies"),
        (["!#|Tree|Votes|Replies"], "{n}|{name}||", "||{votes}|9"),
        (["!#|Tree|Votes"], "{n}|<colspan=2>{name}", "|Tall|{votes}"),
        (["!Votes|Replies"], "<colspan=2>{n}. {name}", "{votes}|9"),
        (["!<rowspan=2>#|Tree|Wood", "!Votes|Replies"], "<rowspan=2>{n}|{name}|Hard", "{votes}|9"),
    ],
)
def test_an_items_second_row_gives_its_figures(head, first, second):
    found = items(*head, *pairs(first, second))
    assert {item.name: item.values["Votes"].value for item in found} == TREES


def test_rows_that_are_alike_stay_apart():
    rows = ["1|Ash|30", "|Elm|30", "3|Oak|25", "|Fir|25", "5|Yew|20", "|Box|20"]
    assert names(items("!#|Tree|Height", *rows)) == ["Ash", "Elm", "Oak", "Fir", "Yew", "Box"]
