"""Pages that each hold one fault that users reported against other extractors."""

import json
from pathlib import Path

import pytest

from extraction import extract

CASES = Path(__file__).with_name("cases")
EXPECTED = [json.loads(line) for line in (CASES / "expected.jsonl").read_text("utf-8").splitlines()]


@pytest.mark.parametrize("case", EXPECTED, ids=lambda case: case["file"])
def test_reported_fault(case):
    items = {item.name: item for item in extract((CASES / case["file"]).read_bytes()).main.items}
    assert list(items) == case["items"]
    for name, cells in case.get("cells", {}).items():
        assert set(cells) <= {
            text for value in items[name].attributes.values() for text in (value, value.removesuffix(" m"))
        }
    for name, image in case.get("images", {}).items():
        assert items[name].image.endswith(image)
