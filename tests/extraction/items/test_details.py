import pytest

from tests.support.pages import NAMES, each, items_of


def column(name, form):
    return [item.attributes.get(name) for item in items_of(each(form))]


@pytest.mark.parametrize(
    "form",
    [
        "<h2>{name} (${n}9)</h2>{prose}",
        "<h2>{name}</h2>{prose}<a href='/buy'>${n}9 at Shopwell</a> <a href='/buy'>$400 at Mart</a>",
        "<h2>{name}</h2><div>Save $20</div><div class='strikethrough'>$400</div><div>Buy now for ${n}9</div>{prose}",
        "<h2>{name}</h2><p>It costs ${n}9, which is little for a walk like this, as its rival asks $80.</p>",
    ],
)
def test_a_picks_own_price(form):
    assert column("Price", form) == ["$19", "$29", "$39", "$49", "$59"]


@pytest.mark.parametrize(
    "line", ["${n}0 in instant savings", "Under ${n}00", "${n} million", "Towels ${n}",
             "It took ${n}00 to build and the town has not regretted it in all the years since."]
)  # fmt: skip
def test_other_sums_are_no_price(line):
    assert column("Price", f"<h2>{{name}}</h2><p>{line}</p>{{prose}}") == [None] * 5


@pytest.mark.parametrize(
    "review",
    [
        "<h3>Pros</h3><ul><li>Cool {n}</li><li>Near</li></ul><h3>Cons</h3><ul><li>Wet {n}</li></ul>",
        "<h2>Reasons to buy</h2><div>+ Cool {n}</div><div>+ Near</div><h2>Reasons to avoid</h2><div>- Wet {n}</div>",
        "<p><b>What we like:</b> Cool {n}; Near</p><p><b>Cons:</b> Wet {n}.</p>",
        "<table><tr><th>Pros</th><th>Cons</th></tr><tr><td>Cool {n}<br>Near</td><td>Wet {n}</td></tr></table>",
    ],
)
def test_pros_and_cons(review):
    last = items_of(each(f"<h2>{{n}}. {{name}}</h2>{review}{{prose}}"))[-1]
    assert last.attributes == {"Pros": "Cool 5; Near", "Cons": "Wet 5"}


@pytest.mark.parametrize("sign", ["*", "<sup>*</sup>"])
def test_a_signs_meaning_stays_with_its_item(sign):
    found = items_of(f"<ol>{each('<li>{name}</li>', [NAMES[0] + sign, *NAMES[1:]])}</ol><p>* dry in summer</p>")
    assert [(item.name, item.attributes) for item in found[:2]] == [
        (NAMES[0], {"Footnote": "dry in summer"}),
        (NAMES[1], {}),
    ]


def test_a_reduced_price_is_the_second():
    assert column("Price", "<h2>{name}</h2><p>$400 ${n}9</p>{prose}") == ["$19", "$29", "$39", "$49", "$59"]


def test_a_shops_name_is_no_word_for_a_limit():
    assert column("Price", "<h2>{name}</h2><p>${n}9 at Over Yonder</p>{prose}")[0] == "$19"
