import pytest


def refresh(content):
    return f'<html><head><META http-equiv="Refresh" content="{content}"></head><body>Moved</body></html>'.encode()


@pytest.mark.parametrize("by_meta_refresh", [False, True])
def test_a_cookie_lasts_for_one_chain(fetch, server, by_meta_refresh):
    def gate(handler):
        cookie = {"Set-Cookie": "seen=1; Path=/"}
        if handler.headers["Cookie"] == "seen=1":
            handler.answer(200, {}, b"welcome")
        elif by_meta_refresh:
            handler.answer(200, cookie, refresh("0; url=/gate?again"))
        else:
            handler.answer(302, cookie | {"Location": "/gate"}, b"")

    url = server.route("/gate", gate)
    assert [fetch(url).body, fetch(url).body] == [b"welcome", b"welcome"]
    assert [request.headers["Cookie"] for request in server.received[1:]] == [None, "seen=1", None, "seen=1"]


def test_a_cookie_does_not_go_to_another_host(fetch, server, other_server):
    target = other_server.reply("/page", b"ok").replace("127.0.0.1", "localhost")
    assert fetch(server.reply("/start", b"", 302, {"Location": target, "Set-Cookie": "seen=1"})).body == b"ok"
    assert {request.headers["Cookie"] for request in other_server.received} == {None}


@pytest.mark.parametrize("content", ["0;URL=/new", "3; url='new'"])
def test_a_meta_refresh_is_followed(fetch, server, content):
    new = server.reply("/new", b"here")
    page = fetch(server.reply("/old", refresh(content)))
    assert (page.url, page.final_url, page.body) == (f"{server.url}/old", new, b"here")


@pytest.mark.parametrize(
    "body",
    [
        *map(refresh, ["1", "0; url=/page#top", "300; url=/new", "0; url=app://open", "soon", "0; url=http://[broken"]),
        b"<noscript>" + refresh("0; url=/enable-javascript") + b"</noscript>",
    ],
)
def test_a_refresh_that_is_no_redirect_is_ignored(fetch, server, body):
    assert fetch(server.reply("/page", body)).body == body


def test_a_meta_refresh_obeys_robots_txt_and_the_limit(fetch, server):
    server.reply("/robots.txt", "User-agent: *\nDisallow: /private")
    assert fetch(server.reply("/old", refresh("0; url=/private"))).reason == "forbidden by robots.txt"
    server.redirect("/back", "/forth")
    assert fetch(server.reply("/forth", refresh("0; url=/back"))).reason == "more than 5 redirects"


def test_a_429_that_names_no_pause_still_brings_one(fetch, server):
    fetch(server.reply("/busy", status=429))
    assert fetch(server.reply("/page")).reason.startswith("blocked: the site asked for a pause")
    assert "/page" not in server.paths


def test_early_hints_are_not_the_reply(fetch, server):
    def after_hints(body):
        def respond(handler):
            handler.wfile.write(b"HTTP/1.1 103 Early Hints\r\nLink: </a.css>; rel=preload\r\n\r\n" * 2)
            handler.answer(200, {}, body)

        return respond

    server.route("/robots.txt", after_hints("User-agent: *\nDisallow: /private"))
    assert fetch(server.reply("/private")).reason == "forbidden by robots.txt"
    assert fetch(server.route("/page", after_hints("ok"))).body == b"ok"
