import gzip
import io
import plistlib
import quopri

import pytest

from extraction.archives.saved_pages import unpack_saved_page
from extraction.records import PageError
from extraction.titles.defaults import default_vocabulary
from tests.support.invented_web import KETTLES, kettles_page, rivers_page

ADDRESS = "https://tea.example/kettles"
HTML = kettles_page().replace("<meta charset='utf-8'>", "").replace("Tidy", "Tıdy")
NAMES = [name.replace("Tidy", "Tıdy") for name in KETTLES]


def mhtml(media_type="text/html", html=HTML):
    return (
        "From: <Saved by Blink>\r\nMIME-Version: 1.0\r\n"
        'Content-Type: multipart/related;\r\n\ttype="text/html";\r\n\tboundary="cut"\r\n\r\n'
        f"--cut\r\nContent-Type: {media_type}\r\nContent-Transfer-Encoding: quoted-printable\r\n"
        f"Content-Location: {ADDRESS}\r\n\r\n{quopri.encodestring(html.encode()).decode()}\r\n--cut--\r\n"
    ).encode()


def web_archive():
    page = {"WebResourceData": HTML.encode("cp1254"), "WebResourceURL": ADDRESS}
    page["WebResourceTextEncodingName"] = "windows-1254"
    return plistlib.dumps({"WebMainResource": page}, fmt=plistlib.FMT_BINARY)


SAVED = {
    "complete": f"<!-- saved from url=(0027){ADDRESS} -->\n{HTML}".encode(),
    "mhtml": mhtml(),
    "gzipped mhtml": gzip.compress(mhtml()),
    "web archive": web_archive(),
}
BROKEN = {
    "gzip file is damaged": gzip.compress(HTML.encode())[:-9],
    "MHTML file holds no page": mhtml("image/png"),
    "web archive is damaged": web_archive()[:-40],
    "holds no page": plistlib.dumps(["a setting"], fmt=plistlib.FMT_BINARY),
}


@pytest.mark.parametrize("form", SAVED)
def test_what_browsers_save_gives_the_list_and_its_address(form):
    page = unpack_saved_page(io.BytesIO(SAVED[form])).extract(default_vocabulary())
    assert [item.name for item in page.main.items] == NAMES
    assert page.url == ADDRESS


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_file_is_refused_with_its_cause(cause):
    with pytest.raises(PageError, match=cause):
        unpack_saved_page(io.BytesIO(BROKEN[cause]))


def test_the_styles_that_chrome_moves_out_of_the_page_still_hide_its_sort_keys():
    html = rivers_page().replace("</title>", '</title><link rel="stylesheet" href="cid:css-1@mhtml.blink" />')
    html = html.replace("<td>Norland", '<td><span class="k9">0007</span>Norland')
    style = "Content-Type: text/css\r\nContent-Location: cid:css-1@mhtml.blink\r\n\r\n.k9 { display: none; }"
    saved = mhtml(html=html).replace(b"--cut--", f"--cut\r\n{style}\r\n--cut--".encode())
    page = unpack_saved_page(io.BytesIO(saved)).extract(default_vocabulary())
    assert page.main.items[0].attributes["Country"] == "Norland"
