import pytest

from extraction import extract

PROSE = "<p>It keeps contacts, deals and notes in one place, and a small team can set it up in an afternoon.</p>"


def sponsored(second):
    entries = [f"<h2>1. Alder</h2>{PROSE}", second, *(f"<h2>{n}. Cedar {n}</h2>{PROSE}" for n in (3, 4, 5))]
    html = f"<title>5 Best CRM Tools</title><h1>5 Best CRM Tools</h1>{''.join(entries)}"
    items = extract(html.encode()).main.items
    assert len(items) == 5
    return [item.rank for item in items if item.sponsored]


@pytest.mark.parametrize(
    "entry",
    [
        f"<h2>2. Birch (Sponsored)</h2>{PROSE}",
        f"<h2>2. Birch [Ad]</h2>{PROSE}",
        f"<h2>2. Birch – Promoted</h2>{PROSE}",
        f"<h2>2. Birch <span class='badge'>Sponsored</span></h2>{PROSE}",
        f"<h2>2. Birch</h2><p class='sponsored'>Sponsored by Birch Inc.</p>{PROSE}",
    ],
)
def test_a_label_beside_the_name_marks_the_entry(entry):
    assert sponsored(entry) == [2]


@pytest.mark.parametrize(
    "entry",
    [
        f"<h2>2. Ad Astra</h2>{PROSE}",
        f"<h2>2. Birch</h2>{PROSE}<div>Sponsored</div>",
        f"<h2>2. Birch</h2><p>It is widely promoted by its users.</p>{PROSE}",
    ],
)
def test_the_word_elsewhere_marks_nothing(entry):
    assert sponsored(entry) == []
