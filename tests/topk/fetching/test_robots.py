import pytest

from topk.fetching.robots import MAX_BYTES

FORBIDDEN = "forbidden by robots.txt"


@pytest.mark.parametrize(
    "rules",
    [
        "User-agent: *\nDisallow: /",
        "\ufeffUser-agent: *\nDisallow: /",
        "User-agent: *\nAllow: /\n\nUser-agent: topkbot\nDisallow: /lists",
        "User-agent: bot\nAllow: /\n\nUser-agent: *\nDisallow: /",
        "User-agent: *\nAllow: /lists\nDisallow: /*.html$",
        pytest.param("#" * 500 * 1024 + "\nUser-agent: *\nDisallow: /\n" + "#" * MAX_BYTES, id="long"),
    ],
)
def test_a_forbidden_page_gets_no_request(fetch, server, rules):
    server.reply("/robots.txt", rules)
    assert fetch(server.reply("/lists/a.html")).reason == FORBIDDEN
    assert server.paths == ["/robots.txt"]


def test_rules_for_a_word_of_the_contact_do_not_apply(fetch, configure, server):
    configure(contact="https://example.org/crawler")
    server.reply("/robots.txt", "User-agent: crawler\nDisallow: /")
    assert fetch(server.reply("/page", b"ok")).body == b"ok"


@pytest.mark.parametrize("status", [401, 403, 404])
def test_a_client_error_allows_everything(fetch, server, status):
    server.reply("/robots.txt", "User-agent: *\nDisallow: /", status)
    assert fetch(server.reply("/page", b"ok")).body == b"ok"


@pytest.mark.parametrize("status", [429, 500, 503])
def test_a_server_error_allows_nothing(fetch, server, status):
    server.reply("/robots.txt", "", status)
    assert fetch(server.reply("/page")).reason.startswith("robots.txt could not be read")
    assert server.paths == ["/robots.txt"]


def test_a_network_failure_allows_nothing_and_is_not_remembered(fetch, server):
    server.reply("/robots.txt", "", headers={"Content-Length": 99, "Connection": "close"})
    url = server.reply("/page", b"ok")
    assert fetch(url).reason == "connection broke off"
    assert server.paths == ["/robots.txt"]
    server.reply("/robots.txt", "")
    assert fetch(url).body == b"ok"


def test_five_redirects_to_the_file_are_followed(fetch, server):
    target = server.reply("/rules", "User-agent: *\nDisallow: /")
    for path in ["/4", "/3", "/2", "/1", "/robots.txt"]:
        target = server.redirect(path, target)
    assert fetch(server.reply("/page")).reason == FORBIDDEN


def test_a_file_that_redirects_for_ever_counts_as_absent(fetch, server):
    server.redirect("/robots.txt", "/robots.txt")
    assert fetch(server.reply("/page", b"ok")).body == b"ok"


def test_each_hop_of_a_redirect_is_checked(fetch, server, other_server):
    other_server.reply("/robots.txt", "User-agent: *\nDisallow: /private")
    assert fetch(server.redirect("/page", other_server.reply("/private"))).reason == FORBIDDEN
    assert other_server.paths == ["/robots.txt"]


@pytest.mark.parametrize("path", ["/open/../private", "/%70rivate", "/open/%2e%2e/private"])
def test_another_spelling_of_a_forbidden_path_is_forbidden(fetch, server, path):
    server.reply("/robots.txt", "User-agent: *\nDisallow: /private")
    assert fetch(server.url + path).reason == FORBIDDEN


def test_the_file_is_read_once_for_several_pages(fetch, server):
    fetch(server.reply("/a"))
    fetch(server.reply("/b"))
    assert server.paths == ["/robots.txt", "/a", "/b"]
