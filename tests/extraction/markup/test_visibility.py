import pytest

from tests.support.pages import NAMES, each, names_of

ITEMS = each("<li>{name}</li>")
OLD = each("<li>Old {n} Fall</li>")
FOLDED = ITEMS.replace("<li>Otter", "<li hidden>Otter").replace("<li>Pewter", "<li hidden>Pewter")


@pytest.mark.parametrize(
    "content",
    [
        f"<ol>{FOLDED}</ol><button>Show all</button>",
        f"<ol>{each('<li style=visibility:hidden>{name}</li>')}</ol>",
        f"<ol style='font-size: 0'>{ITEMS}</ol>",
        f"<p>Loading</p><div hidden id=S:0><ol>{ITEMS}</ol></div>",
        each("<div class=slide hidden><b>{n}. {name}</b>{prose}</div>"),
    ],
    ids=["show more", "fading in", "no gaps", "streamed", "slides"],
)
def test_what_a_script_is_about_to_show_is_read(content):
    assert names_of(content) == NAMES


@pytest.mark.parametrize(
    "content",
    [
        f"<ol>{ITEMS}<li hidden>Template</li></ol>",
        f"<ol hidden>{OLD}</ol><ol>{ITEMS}</ol>",
        f"<style>.spare {{ display: none }}</style><ol>{ITEMS}<li class=spare>Template</li></ol>",
        each("<h2><span>{name}</span><span aria-hidden=true>{name}</span></h2>{prose}"),
    ],
    ids=["template row", "old list", "row by class", "decorative copy"],
)
def test_what_stays_hidden_is_not_read(content):
    assert names_of(content) == NAMES
