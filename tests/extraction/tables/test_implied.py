import pytest

from tests.support.tables import items, read, table


@pytest.mark.parametrize("flags", [['<img class="flag" alt="Kenya">', '<img class="flag" alt="Peru">'], ["🇰🇪", "🇵🇪"]])
def test_a_flag_beside_a_name_gives_its_country(flags):
    found = items("!#|Runner", f"1|{flags[0]} Ash", f"2|{flags[1]} Oak")
    assert [(item.name, item.attributes) for item in found] == [
        ("Ash", {"Country": "Kenya"}),
        ("Oak", {"Country": "Peru"}),
    ]


@pytest.mark.parametrize("places", [("Texas", "Ohio"), ("Ash", "Oak")])
def test_other_flags_give_no_country(places):
    rows = (f'1|<img class="flag" alt="{places[0]}"> Ash', f'2|<img class="flag" alt="{places[1]}"> Oak')
    assert not any(item.attributes for item in items("!#|Runner", *rows))


@pytest.mark.parametrize("sign", ["*", " *", "<sup>*</sup>"])
@pytest.mark.parametrize(
    "page",
    [
        "{}<p>* under construction</p>",
        "{}<p>† demolished; * = under construction.</p>",
        "{}<p><sup>†</sup> demolished<br><sup>*</sup> under construction</p>",
        "<p>Towers. An asterisk (*) indicates under construction. Masts are left out.</p><div>{}</div>",
        "<table><tr><td>*</td><td>under construction</td></tr></table>{}",
    ],
)
def test_a_signs_meaning_stays_with_its_row(page, sign):
    found = read(page.format(table("!#|Tower|Floors", f"1|Aura{sign}|78", "2|M*A*S*H|60")))[-1]
    assert [(item.name, item.attributes.get("Footnote")) for item in found.items] == [
        ("Aura", "under construction"),
        ("M*A*S*H", None),
    ]
