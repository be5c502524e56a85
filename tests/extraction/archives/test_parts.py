import gzip
from pathlib import Path

from extraction.archives.parts import MAX_PART_BYTES, Kind, plan, total_size
from tests.support.archives import list_html, list_replies, write_warc


def test_files_are_told_apart_by_name_or_content(tmp_path):
    files = {
        "A.HTML": (b"", Kind.PAGE),
        "b.html.gz": (gzip.compress(list_html(1)), Kind.PAGE),
        "index.php@id=7": (b"\xef\xbb\xbf\n<!-- cached -->\n" + list_html(1), Kind.PAGE),
        "crawl-00001": (list_replies(1)[0], Kind.WARC),
        "backup.txt": (b'{"format":1,"page":{}}\n', Kind.EXPORT),
        "script.js": (b'document.write("<html>")', Kind.OTHER),
        "log.jsonl": (b'{"event": "click"}\n', Kind.OTHER),
    }
    for name, (content, _) in files.items():
        (tmp_path / name).write_bytes(content)
    kinds = {Path(part.path).name: part.kind for part in plan([tmp_path])}
    assert kinds == {name: kind for name, (_, kind) in files.items()}


def test_one_archive_is_cut_into_many_parts_that_cover_it(tmp_path):
    path = write_warc(tmp_path / "a.warc", list_replies(200))
    parts = list(plan([path]))
    assert len(parts) > 8
    assert [part.start for part in parts] == [0, *(part.end for part in parts[:-1])]
    assert parts[-1].end == total_size([tmp_path])
    assert all(part.size <= MAX_PART_BYTES for part in parts)


def test_a_part_of_a_changed_file_has_another_key(tmp_path):
    [before] = plan([write_warc(tmp_path / "a.warc", list_replies(1))])
    [unchanged] = plan([tmp_path])
    [after] = plan([write_warc(tmp_path / "a.warc", list_replies(2))])
    assert before.key("") == unchanged.key("") != after.key("")


def test_a_folder_that_links_to_itself_is_read_once(tmp_path):
    (tmp_path / "a.html").write_bytes(list_html(1))
    (tmp_path / "loop").symlink_to(tmp_path)
    assert len(list(plan([tmp_path]))) == 1


def test_a_missing_file_is_a_failure_that_names_it(tmp_path):
    [failure] = plan([tmp_path / "gone.warc"])
    assert failure.where.endswith("gone.warc")
    assert failure.whole_input


def test_pages_without_a_suffix_are_known_and_the_side_files_of_macos_are_passed_over(tmp_path):
    (tmp_path / "._a.html").write_bytes(b"\0\5\x16\7")
    (tmp_path / "wide").write_bytes(list_html(1).decode().encode("utf-16"))
    (tmp_path / "single").write_bytes(b'From: <Saved by Blink>\r\nContent-Type: multipart/related; boundary="cut"')
    kinds = {Path(part.path).name: part.kind for part in plan([tmp_path])}
    assert kinds == {"._a.html": Kind.OTHER, "wide": Kind.PAGE, "single": Kind.PAGE}
