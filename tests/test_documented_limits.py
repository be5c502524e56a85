import re
from datetime import timedelta
from pathlib import Path
from pkgutil import resolve_name

import pytest

from extraction import limits

PAGE = (Path(__file__).parents[1] / "docs" / "limits.md").read_text("utf-8")
ROWS = re.findall(r"\| ([\d,]+) ?(\w*) \| `([\w.]+)` \|$", PAGE, re.MULTILINE)
UNITS = {"MB": 10**6, "KiB": 2**10, "MiB": 2**20, "minutes": timedelta(minutes=1)}


@pytest.mark.parametrize(("number", "unit", "constant"), ROWS)
def test_the_documented_value_is_the_real_one(number, unit, constant):
    assert resolve_name(constant) == int(number.replace(",", "")) * UNITS.get(unit, 1)


def test_every_limit_on_a_page_is_documented():
    documented = {constant for _, _, constant in ROWS}
    assert {f"extraction.limits.{name}" for name in vars(limits) if name.startswith("MAX_")} <= documented
