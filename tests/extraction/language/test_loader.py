import re

import pytest

from extraction import language


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Saves a file as a Windows editor would, in a language of its own, and returns that language."""
    monkeypatch.setattr(language, "_FOLDER", tmp_path)

    def write(name, text):
        path = tmp_path / tmp_path.name / name
        path.parent.mkdir(parents=True)
        path.write_text(text, encoding="utf-8-sig", newline="\r\n")
        return tmp_path.name

    return write


def test_entries_are_separated_by_commas_and_lines(write):
    code = write("titles/praise.txt", "# Praise, of any kind\nbest,  top   rated,\n\nc#\n")
    assert language.words("titles/praise", code) == {"best", "top rated", "c#"}


def test_a_pattern_prefers_the_longest_entry_and_takes_it_literally(write):
    code = write("marks.txt", "no, no.")
    assert re.findall(language.pattern("marks", code), "no. 1, not") == ["no.", "no"]


def test_the_pattern_of_an_empty_file_matches_nothing(write):
    assert re.search(language.pattern("none", write("none.txt", "# Not translated yet")), "text") is None


def test_a_table_is_keyed_by_its_header(write):
    code = write("counts.csv", '# Counts\nword,value\n"a, b",2\nfew\n')
    assert language.table("counts", code) == ({"word": "a, b", "value": "2"}, {"word": "few", "value": ""})
