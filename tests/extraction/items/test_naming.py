import pytest

from tests.support.pages import NAMES, PROSE, each, items_of, names_of

LAPTOPS = ["Quill Air 13", "Norvath Pro 16", "Acer Aspire 3", "Tern Flip 2", "Sallow Book Go"]
LABELS = ["Best overall", "Best for gaming", "Best budget", "Best convertible", "Best for students"]


@pytest.mark.parametrize(
    "form",
    [
        "<h2>{n}. {label}: {name} – great value</h2>",
        "<h2>{label}: {name}</h2>",
        "<h2>{n}. {name}: {label}</h2>",
        "<h2>{name} ({label})</h2>",
        "<h2>{label}</h2><h3>{name}</h3>",
    ],
)
def test_an_award_label_becomes_an_attribute(form):
    headings = (form.format(n=n, label=LABELS[n - 1], name=name) for n, name in enumerate(LAPTOPS, start=1))
    items = items_of(PROSE.join(headings) + PROSE, title="The 5 best laptops")
    assert [(item.name, item.attributes["Label"]) for item in items] == list(zip(LAPTOPS, LABELS, strict=True))


@pytest.mark.parametrize(
    "films",
    [
        ["12 Angry Men", "Star Trek: First Contact", "Crouching Tiger, Hidden Dragon", "Stand by Me", "Vertigo"],
        ["300", "1917", "Dr. Strangelove", "Best in Show", "Monsters, Inc."],
        ["Vertigo", "2001: A Space Odyssey", "Alien", "Heat", "Mission: Impossible"],
    ],
)
@pytest.mark.parametrize("form", ["<h2>{n}. {name}</h2>{prose}", "<h2>{name}</h2>{prose}", "<li>{name}</li>"])
def test_numbers_and_punctuation_within_a_name_stay(films, form):
    assert names_of(f"<ol>{each(form, films)}</ol>", title="The 5 best films") == films


def test_a_year_becomes_a_column():
    items = items_of(each("<h2>{n}. “{name}” (199{n})</h2>{prose}"), title="The 5 best films")
    assert [(item.name, item.attributes) for item in items] == [
        (name, {"Year": f"199{n}"}) for n, name in enumerate(NAMES, 1)
    ]
