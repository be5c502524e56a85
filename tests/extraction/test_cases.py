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
        texts = items[name].attributes.values()
        assert set(cells) <= {*texts, *(text.removesuffix(" m") for text in texts)}
    for name, image in case.get("images", {}).items():
        assert items[name].image.endswith(image)
    for name, numbers in case.get("values", {}).items():
        assert set(numbers) <= {quantity.value for quantity in items[name].values.values()}
    for name, parts in case.get("contains", {}).items():
        text = " ".join([*items[name].attributes.values(), items[name].description or ""])
        assert all(part in text for part in parts)
