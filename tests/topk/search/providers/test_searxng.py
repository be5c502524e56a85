from topk.search.results import Hit


def test_hits(ask, server):
    rows = [
        {"url": "https://a.example/1", "title": "The <10> tallest\n towers\x1b", "content": "Text"},
        {"url": None, "title": "An answer box"},
        {"url": "javascript:alert(1)", "title": "Not a page"},
        {"url": "https://b.example/2", "title": "No snippet", "content": None},
    ]
    server.reply("/search", {"results": rows, "unresponsive_engines": [["google", "CAPTCHA"]]})
    assert ask("searxng").hits == (
        Hit("https://a.example/1", "The <10> tallest towers", "Text", ("searxng",)),
        Hit("https://b.example/2", "No snippet", "", ("searxng",)),
    )
    assert server.received[0].query == {"q": "tallest buildings", "format": "json", "language": "en"}


def test_words_are_never_sent_as_commands(ask, server, monkeypatch):
    monkeypatch.setattr("topk.questions.Plan.keywords", property(lambda plan: plan.text))
    ask("searxng", text="!!g top 5 :fr films <3 of 2001: wow!")
    assert server.received[0].query["q"] == "g top 5 fr films 3 of 2001: wow!"


def test_failed_engines_are_an_outage(problem, server):
    server.reply("/search", {"results": [], "unresponsive_engines": [["google", "timeout"]]})
    assert problem("searxng") == "its engines did not answer"


def test_json_may_be_switched_off(problem, server):
    server.reply("/search", "Forbidden", 403)
    assert problem("searxng") == "it refuses JSON searches (HTTP 403)"


def test_the_server_may_be_private_and_have_a_path_and_a_password(problem, configure, server):
    configure(fetch_from="public", searxng_url=server.url.replace("//", "//me:pw@") + "/searx/")
    server.reply("/searx/search", {"results": []})
    assert problem("searxng") is None
    assert server.received[0].headers["Authorization"] == "Basic bWU6cHc="
