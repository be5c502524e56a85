import pytest

from extraction.markup.document import read_document
from extraction.markup.style_blocks import hiding_classes


@pytest.mark.parametrize(
    ("rules", "hidden"),
    [
        ("td .key, tr.old, #promo { display: none }", {"key", "old"}),
        (".tab { display: none } .tab.open { display: block }", set()),
        (".short { display: none } @media (max-width: 40em) { .short { display: inline } }", {"short"}),
        (".wide { display: none } @media (min-width: 40em) { .wide { display: inline } }", set()),
        ("@media (min-width: 40em) { .short { display: none } }", {"short"}),
        ("@media print { .menu { display: none } }", set()),
    ],
)
def test_what_is_hidden_at_a_desktop(rules, hidden):
    assert hiding_classes(read_document(f"<style>{rules}</style>".encode())) == hidden
