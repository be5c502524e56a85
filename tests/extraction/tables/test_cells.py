import pytest

from tests.support.tables import items


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ('<span style="display:none">00030</span>30', "30"),
        ('<span class="sortkey">7001300000000000000♠</span>30', "30"),
        ("7001300000000000000♠30", "30"),
        ('30<sup class="reference"><a href="#n">[1]</a></sup>', "30"),
        ("30 [2][note 1]", "30"),
        ('<span class="d-md-none">Size: </span>30', "30"),
        ('<b class="tablesaw-cell-label">Size</b>30', "30"),
        ('30<div class="tooltip-text">How we measure</div>', "30"),
        ("30 km<sup>2</sup>", "30 km²"),
        ("<del>$99</del> $79", "$79"),
        ('30<span style="display: block">metres</span>', "30 metres"),
        ("30<br>metres", "30 metres"),
        ("<ul><li>Nepal</li><li>China</li></ul>", "Nepal, China"),
        ('<img src="f.png" width="23" alt="France">', "France"),
    ],
)
def test_text_is_what_a_desktop_reader_sees(markup, text):
    assert items("!Tree|Size", f"Ash|{markup}", "Oak|25")[0].attributes == {"Size": text}
