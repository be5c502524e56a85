"""Inputs that a coverage-guided fuzzer (atheris) found, cut down to their cause."""

import pytest

from extraction import extract, page_title


@pytest.mark.parametrize("ending", [b"<meta", b"<META"])
def test_a_page_cut_off_after_the_name_of_a_meta_tag_is_read(ending):
    # The encoding detector panics here, and a Rust panic is not an `Exception`, so it would end a whole harvest.
    page = b"<title>Lakes</title>" + ending
    assert extract(page).title == page_title(page) == "Lakes"
