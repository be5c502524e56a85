import gzip
import subprocess
import sys

import pytest

import extraction
from extraction.archives.parts import plan
from extraction.archives.stored_form import unpack_page
from extraction.archives.worker import harvest_parts
from extraction.limits import MAX_PAGE_BYTES
from extraction.titles.defaults import default_vocabulary
from tests.support.archives import invented_names, list_html, list_replies, warc_reply, write_warc


def outcome_of(path, topk_only=False):
    [outcome] = harvest_parts(list(plan([path])), default_vocabulary(), topk_only)
    return outcome


@pytest.mark.parametrize(
    ("head", "address"),
    [
        ('<link rel="Canonical" href=" https://example.test/towers ">', "https://example.test/towers"),
        ('<meta property="og:url" content="https://example.test/og">', "https://example.test/og"),
        ('<link rel="canonical" href="https://example.test/">', None),
        ('<link rel="canonical" href="/towers">', None),
        ('<link rel="canonical" href="javascript:alert(1)">', None),
    ],
)
def test_a_saved_page_goes_by_its_own_address(tmp_path, head, address):
    path = tmp_path / "page.html.gz"
    path.write_bytes(gzip.compress(list_html(1, head=head)))
    [entry] = outcome_of(path).entries
    assert entry.url == (address or path.as_uri())
    assert [item.name for item in unpack_page(entry.document).main.items] == invented_names(1)
    assert entry.extractor_version == extraction.VERSION


def test_a_saved_gzip_bomb_is_refused(tmp_path):
    path = tmp_path / "page.html.gz"
    path.write_bytes(gzip.compress(b" " * (MAX_PAGE_BYTES + 1), 1))
    [failure] = outcome_of(path).failures
    assert "larger than" in failure.reason


def test_the_title_switch_decides_before_the_body_is_parsed(tmp_path):
    unparsable = b"<title>About us</title>" + b"<div>" * 2500
    path = write_warc(tmp_path / "a.warc", [warc_reply(unparsable), *list_replies(1)])
    assert len(outcome_of(path).failures) == 1
    filtered = outcome_of(path, topk_only=True)
    assert (filtered.pages, filtered.skipped, filtered.failures) == (1, 1, [])


def test_a_page_cut_short_by_the_crawler_is_kept_only_if_its_list_is_whole(tmp_path):
    body = list_html(1)
    cuts = [body[: body.index(b"<h2>10.")], body[:-30]]
    records = [warc_reply(cut, f"http://example.test/{len(cut)}", fields=["WARC-Truncated: length"]) for cut in cuts]
    outcome = outcome_of(write_warc(tmp_path / "a.warc", records))
    assert [entry.size for entry in outcome.entries] == [10]
    assert "cut the page short" in outcome.failures[0].reason


def test_bad_lines_of_an_export_are_named(tmp_path):
    path = tmp_path / "library.jsonl"
    path.write_text('{"format":2,"page":{}}\nnonsense\n\n{"format":1,"blocked_site":"spam.test"}\r\n')
    outcome = outcome_of(path)
    assert "upgrade topk" in outcome.failures[0].reason
    assert outcome.failures[1].where.endswith("at byte 23")
    assert [block.blocked_site for block in outcome.blocks] == ["spam.test"]


def test_a_worker_needs_only_the_extraction_package():
    script = "import sys, extraction.archives.worker; print({'django', 'topk', 'vocab'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
