import pytest

from tests.support.pages import NAMES, PROSE, each, items_of


def test_a_countdown_comes_rank_one_first():
    items = items_of(f"<ol reversed>{each('<li>{name}</li>')}</ol>")
    assert [(item.rank, item.name) for item in items] == list(enumerate(reversed(NAMES), start=1))


def test_ties_keep_their_rank():
    content = "".join(f"<h2>{rank}. {name}</h2>{PROSE}" for rank, name in zip((1, 2, 2, 4, 5), NAMES, strict=True))
    assert [item.rank for item in items_of(content)] == [1, 2, 2, 4, 5]


@pytest.mark.parametrize(
    "form",
    [
        '<h2>{name}</h2><img src="/{n}.jpg">{prose}',
        '<img src="/{n}.jpg"><h2>{name}</h2>{prose}',
        '<div><img src="/{n}.jpg"><h2>{name}</h2>{prose}</div>',
        '<h2>{name}</h2><img src="/blank.gif" data-lazy-src="/{n}.jpg">{prose}',
        '<h2>{name}</h2><img src="data:," data-srcset="/{n}.jpg 400w, /big.jpg 800w">{prose}',
        '<h2>{name}</h2><img src="/grey.gif" data-echo="/{n}.jpg">{prose}',
        '<h2>{name}</h2><img src="/spacer.gif"><noscript><img src="/{n}.jpg"></noscript>{prose}',
        '<h2>{name}</h2><picture><source srcset="/{n}.jpg"><img src="data:,"></picture>{prose}',
    ],
)
def test_each_item_gets_its_own_picture(form):
    assert [item.image for item in items_of(each(form))] == [f"https://almanac.example/{n}.jpg" for n in range(1, 6)]


@pytest.mark.parametrize(
    "form",
    [
        '<h2><a href="/{n}">{name}</a></h2>{prose}',
        '<a href="/{n}"><div><h2>{name}</h2></div></a>{prose}',
        '<h2><a href="#s{n}">{name}</a></h2>{prose}<p><a href="/shop">Boots</a> <a href="/{n}">Visit {name}</a></p>',
    ],
)
def test_links(form):
    assert [item.url for item in items_of(each(form))] == [f"https://almanac.example/{n}" for n in range(1, 6)]


@pytest.mark.parametrize(
    "fields",
    [
        "<p><b>Price:</b> ${n}9</p><p><b>Height:</b> {n}0 m</p>",
        "<p>Price: ${n}9 | Height: {n}0 m</p>",
        "<p><b>Price:</b> ${n}9 <b>Height:</b> {n}0 m</p>",
        "<ul><li>Price: ${n}9</li><li>Height: {n}0 m</li></ul>",
        "<dl><dt>Price</dt><dd>${n}9</dd><dt>Height</dt><dd>{n}0 m</dd></dl>",
        "<table><tr><th>Price</th><td>${n}9</td></tr><tr><th>Height</th><td>{n}0 m</td></tr></table>",
    ],
)
def test_recurring_fields_become_columns(fields):
    item = items_of(each("<h2>{n}. {name}</h2>" + fields + "{prose}"))[4]
    assert item.attributes == {"Price": "$59", "Height": "50 m"}
    assert item.values["Price"].value == 59
    assert item.description.startswith("The river drops")


def test_a_field_of_one_item_is_no_column():
    assert items_of(each("<h2>{n}. {name}</h2>{prose}") + "<p>Note: closed in winter</p>")[4].attributes == {}


def test_a_picture_that_every_item_has_is_not_its_own():
    items = items_of(each("<h2>{name}</h2><img src=/stars.png><img src=/{n}.jpg>{prose}"))
    assert items[1].image == "https://almanac.example/2.jpg"
