import pytest

from tests.support.pages import NAMES, PROSE, each, names_of


@pytest.mark.parametrize(
    "forms",
    [
        [f"{numeral}. {{}}" for numeral in ("V", "IV", "III", "II", "I")],
        [f"{word}: {{}}" for word in ("Five", "Four", "Three", "Two", "One")],
        [f"{sign} {{}}" for sign in "⑤④③②①"],
        [f"{digit}．{{}}" for digit in "５４３２１"],
        [f"{{}} (#{n})" for n in "54321"],
        [f"{n}</h2><h3>{{}}</h3><h2>" for n in "54321"],
    ],
    ids=["roman", "words", "circled", "full width", "trailing", "own heading"],
)
def test_a_countdown_in_any_numerals(forms):
    headings = (f"<h2>{form.format(name)}</h2>{PROSE}" for form, name in zip(forms, NAMES[::-1], strict=True))
    assert names_of("".join(headings)) == NAMES


def test_initials_are_no_numerals():
    writers = ["I. M. Orrin", "V. S. Naidu", "X. J. Kenway", "Ann Lee", "Bo Kim"]
    assert names_of(each("<h2>{name}</h2>{prose}", writers), title="The 5 best writers") == writers
