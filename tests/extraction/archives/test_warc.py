import gzip
from dataclasses import replace
from functools import partial

import brotli
import pytest

from extraction.archives import warc
from extraction.archives.parts import plan
from extraction.archives.reading import Capture, Failure, Skipped
from extraction.limits import MAX_PAGE_BYTES
from tests.support.archives import MARCH, list_html, list_replies, warc_record, warc_reply, write_warc

both_forms = pytest.mark.parametrize("name", ["crawl.warc", "crawl.warc.gz"])


def read(path, step=None):
    parts = list(plan([path]))
    if step:
        size = path.stat().st_size
        parts = [replace(parts[0], start=start, end=min(start + step, size)) for start in range(0, size, step)]
    return [record for part in parts for record in warc.read_warc(part)]


def outline(records):
    return [record.url.rsplit("/", 1)[1] if isinstance(record, Capture) else "failed" for record in records]


@both_forms
@pytest.mark.parametrize("step", [1, 97, 1000, 10**6])
def test_each_record_is_read_once_wherever_the_file_is_cut(tmp_path, name, step):
    assert outline(read(write_warc(tmp_path / name, list_replies(5)), step)) == list("01234")


@both_forms
def test_an_archive_as_wget_writes_it(tmp_path, name):
    body = list_html(1)
    packed = gzip.compress(body)
    chunked = b"%x\r\n%s\r\n0\r\n\r\n" % (len(packed), packed)
    headers = ["Content-Type: text/html; charset=utf-8", "Transfer-Encoding: chunked", "Content-Encoding: gzip"]
    records = [
        warc_record(b"software: Wget", "", "warcinfo"),
        warc_record(b"GET /a HTTP/1.1\r\n\r\n", "<http://example.test/a>", "request"),
        warc_reply(chunked, "<http://example.test/a>", headers),
        warc_record(b"log", "<metadata://gnu.org/software/wget/warc/wget.log>", "resource"),
    ]
    assert read(write_warc(tmp_path / name, records)) == [
        Capture("http://example.test/a", body, MARCH, "text/html; charset=utf-8")
    ]


def test_what_is_not_an_html_page_is_skipped(tmp_path):
    records = [
        warc_reply(b"%PDF-1.7", headers=["Content-Type: application/pdf"]),
        warc_reply(b"\x89PNG", headers=[]),
        warc_reply(list_html(1), status="404 Not Found"),
        warc_reply(b"", kind="revisit"),
    ]
    assert read(write_warc(tmp_path / "a.warc.gz", records)) == [Skipped()] * 4


@pytest.mark.parametrize("step", [50, 700, 10**6])
@pytest.mark.parametrize("place", [0, 12, 200, -6])
def test_a_damaged_gzip_member_is_counted_once_and_reading_goes_on(tmp_path, place, step):
    members = [bytearray(gzip.compress(record)) for record in list_replies(4)]
    members[1][place] ^= 0xFF
    path = tmp_path / "a.warc.gz"
    path.write_bytes(b"".join(members))
    assert outline(read(path, step)) == ["0", "failed", "2", "3"]


@both_forms
@pytest.mark.parametrize(
    "damage",
    [
        lambda record: b"this is no record\r\n\r\n",
        lambda record: record.replace(b"Content-Length: ", b"Content-Length: 1"),
        lambda record: record.replace(b"Content-Length: 1", b"Content-Length: "),
        lambda record: record.replace(b"Content-Length: ", b"Content-Length: x"),
        lambda record: record.replace(b"Content-Length", b"Length"),
        lambda record: record.replace(b"WARC-Target-URI", b"Address"),
        lambda record: record.replace(b"2026-03-01", b"March"),
    ],
)
def test_a_malformed_record_costs_only_itself(tmp_path, name, damage):
    records = list_replies(4)
    records[1] = damage(records[1])
    assert outline(read(write_warc(tmp_path / name, records))) == ["0", "failed", "2", "3"]


@both_forms
def test_an_unfinished_download_gives_its_whole_records(tmp_path, name):
    path = write_warc(tmp_path / name, list_replies(3))
    path.write_bytes(path.read_bytes()[:-100])
    assert outline(read(path)) == ["0", "1", "failed"]


def test_an_archive_gzipped_whole_is_read(tmp_path):
    assert outline(read(write_warc(tmp_path / "a.warc.gz", [b"".join(list_replies(3))]), step=100)) == list("012")


def test_gzip_bombs_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(warc, "MAX_MEMBER_BYTES", 2**20)
    records = [
        warc_reply(gzip.compress(b" " * (MAX_PAGE_BYTES + 1)), headers=["Content-Encoding: gzip"]),
        warc_reply(b" " * 2**21),
        *list_replies(1),
    ]
    in_reply, in_archive, page = read(write_warc(tmp_path / "a.warc.gz", records))
    assert "larger than" in in_reply.reason
    assert "unpacks to more than 1 MB" in in_archive.reason
    assert page.body == list_html(0)


def test_a_file_that_is_no_archive_fails_whole(tmp_path):
    path = write_warc(tmp_path / "a.warc", [b"plain text\n" * 5000])
    assert read(path) == [Failure(f"{path} at byte 0", "not a WARC record", whole_input=True)]


@pytest.mark.parametrize("encoding", ["br", "zstd"])
def test_brotli_and_zstandard_replies_are_read_within_the_limit(tmp_path, encoding):
    pack = {"br": partial(brotli.compress, quality=1), "zstd": warc.zstd.compress}[encoding]
    bodies = [pack(list_html(1)), pack(list_html(1))[:-20], b"no such thing", pack(b" " * (MAX_PAGE_BYTES + 1))]
    records = [warc_reply(body, headers=[f"Content-Encoding: {encoding}"]) for body in bodies]
    page, cut, damaged, bomb = read(write_warc(tmp_path / "a.warc", records))
    assert page.body == list_html(1)
    assert "cut short" in cut.reason
    assert "damaged" in damaged.reason
    assert "larger than" in bomb.reason
