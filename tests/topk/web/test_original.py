from bs4 import BeautifulSoup

from topk.web.original import sanitised


def test_prose_structure_and_pictures_stay():
    html = BeautifulSoup(
        sanitised(
            '<h1>Kettles</h1><ol start="5" reversed><li><a href="https://shop.example/a">Tidy</a> boils.</li></ol>'
            '<img src="https://shop.example/a.png">'
        ),
        "lxml",
    )
    assert html.h2.text == "Kettles"
    assert html.ol["start"] == "5"
    assert html.a.attrs == {"href": "https://shop.example/a", "rel": ["nofollow", "noreferrer"]}
    assert html.img.attrs == {
        "src": "https://shop.example/a.png",
        "alt": "",
        "loading": "lazy",
        "referrerpolicy": "no-referrer",
    }


def test_nothing_can_run_style_or_point_at_our_site():
    clean = sanitised(
        '<p id="why" class="notice" style="color:red" onclick="x()">Text</p><script>x()</script><style>p{}</style>'
        '<a href="javascript:x()">one</a><a href="/admin/">two</a><img src="/healthz"><form><input name="q"></form>'
        '<iframe src="https://ads.example/"></iframe>'
    )
    assert clean == "<div><p>Text</p>onetwo</div>"
