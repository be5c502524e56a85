import io

import pytest
from django.core.management import CommandError

from topk.management.inputs import expand_inputs


class Trickle(io.BytesIO):
    """A pipe that gives one byte at a time."""

    def readinto(self, buffer):
        return super().readinto(memoryview(buffer)[:1])


@pytest.fixture
def lines_of(monkeypatch):
    def read(data):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BufferedReader(Trickle(data))))
        return list(expand_inputs(["-"]))

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("end", ["", "\r\n"])
def test_standard_input_is_decoded_however_it_arrives(lines_of, encoding, end):
    assert lines_of(f"\ufefftop 5 cafés\r\n\n上 3{end}".encode(encoding)) == ["top 5 cafés", "", "上 3"]


def test_damaged_utf16_is_refused(lines_of):
    with pytest.raises(CommandError, match="damaged UTF-16"):
        lines_of("top 5".encode("utf-16")[:-1])
