import pytest

from tests.support.tables import items


@pytest.mark.parametrize(
    ("yes", "no"),
    [
        ('<img src="/t.svg" alt="Yes">', '<img src="/c.svg" alt="No">'),
        ('<i title="Yes"></i>', '<i aria-label="No"></i>'),
        ("<svg><title>Yes</title></svg>", '<svg aria-label="No"></svg>'),
        ('<svg></svg><span class="sr-only">Yes</span>', '<svg></svg><span class="visually-hidden">No</span>'),
        ('<i class="fa fa-check"></i>', '<i class="fa fa-times"></i>'),
    ],
)
def test_ticks_and_crosses(yes, no):
    found = items("!#|App|Offline", f"1|Yesware|{yes}", f"2|Notewell|{no}")
    assert [item.attributes for item in found] == [{"Offline": "Yes"}, {"Offline": "No"}]


@pytest.mark.parametrize(
    "flag",
    [
        '<img src="/flags/ke.png" alt="Flag of Kenya">',
        '<span class="flagicon"><a href="/k" title="Kenya"><img src="/k.png" alt=""></a></span>',
        '<span class="fi fi-ke"></span>',
    ],
)
def test_a_flag_alone_names_its_country(flag):
    assert items("!#|Runner|Nation", f"1|Ash|{flag}", "2|Oak|Peru")[0].attributes == {"Nation": "Kenya"}


def test_a_column_of_like_controls_is_left_out():
    rows = (f'{n}|{name}|<span title="Add to list"></span>' for n, name in enumerate(("Ash", "Oak", "Fir"), 1))
    assert not any(item.attributes for item in items("!#|Tree|", *rows))
