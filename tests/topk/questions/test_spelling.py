import pytest

from extraction.titles.defaults import default_vocabulary
from topk.questions import corrected


@pytest.mark.parametrize(
    ("typed", "suggestion"),
    [
        ("top 10 talest buildings", "top 10 tallest buildings"),
        ("top 10 tallest biuldings", "top 10 tallest buildings"),
        ("longest rivres site:exmaple.org", "longest rivers site:exmaple.org"),
        ("top 10 tallest buildings in Tallinn", None),
        ("best Figma alternatives", None),
        ("smelliest cheeses", None),
        ("sixth longest river", None),
        ("tenth longest river versus the eighth", None),
        ("longest rivers in Costa Rica in june", None),
        ("who is richer, Larry or Carl", None),
        ("longest Rivres", "longest rivers"),
    ],
)
def test_corrects_only_typos(typed, suggestion):
    assert corrected(typed, default_vocabulary(), ["The longest rivers"]) == suggestion
