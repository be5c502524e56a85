import doctest
from pathlib import Path

import extraction

MANUAL = Path(__file__).parents[2] / "docs" / "library-api.md"


def test_the_manuals_examples_run():
    failed, attempted = doctest.testfile(str(MANUAL), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_every_public_name_is_in_the_manual():
    manual = MANUAL.read_text("utf-8")
    assert [name for name in extraction.__all__ if f"`{name}" not in manual] == []
