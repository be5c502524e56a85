"""The resolver is faked and `network` stops every connection that is not to loopback, so nothing can get out."""

import socket

import pytest

from topk.fetching.addresses import NOT_LOOPBACK, NOT_PUBLIC, permitted_addresses
from topk.fetching.errors import AddressRefused

PUBLIC = "93.184.215.14"


@pytest.fixture
def public_site(configure, network, server):
    """A loopback server that plays http://public.example."""
    configure(fetch_from="public")
    network.names["public.example"] = PUBLIC
    network.stand_ins[PUBLIC] = server
    return server


@pytest.mark.parametrize(
    "address",
    [
        *["127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "224.0.0.1"],
        *["::1", "::", "fd00::1", "fe80::1", "fec0::1", "::ffff:10.1.2.3", "::10.1.2.3", "64:ff9b::a01:203"],
    ],
)
def test_a_name_that_resolves_to_a_private_address_is_refused(configure, network, address):
    configure(fetch_from="public")
    network.names["inside.example"] = address
    with pytest.raises(AddressRefused, match=NOT_PUBLIC):
        permitted_addresses("inside.example", 80)


def test_the_operators_own_server_may_be_private(configure, network):
    configure(fetch_from="public")
    network.names["searx.example"] = "10.1.2.3"
    assert permitted_addresses("searx.example", 80, own_server=True) == ["10.1.2.3"]


@pytest.mark.parametrize("own_server", [False, True])
@pytest.mark.parametrize("host", ["public.example", "127.0.0.1.example", "10.1.2.3", PUBLIC, "2130706433"])
def test_loopback_mode_refuses_other_hosts_without_a_look_up(network, host, own_server):
    with pytest.raises(AddressRefused) as refusal:
        permitted_addresses(host, 80, own_server=own_server)
    assert (str(refusal.value), network.lookups) == (NOT_LOOPBACK, [])


@pytest.mark.parametrize(("host", "address"), [("localhost", "127.0.0.1"), ("127.3.9.1", "127.3.9.1"), ("::1", "::1")])
def test_loopback_mode_allows_all_of_loopback(network, host, address):
    assert (permitted_addresses(host, 80), network.lookups) == ([address], [])


def test_a_page_comes_from_the_address_that_was_checked(fetch, network, public_site):
    public_site.reply("/robots.txt", "")
    public_site.reply("/page", b"public")
    assert fetch("http://public.example/page").body == b"public"
    assert network.lookups == ["public.example"]
    assert public_site.received[-1].headers["Host"] == "public.example"


@pytest.mark.parametrize("path", ["/page", "/robots.txt"])
def test_a_redirect_to_a_private_address_gets_no_request(fetch, public_site, other_server, path):
    public_site.redirect(path, other_server.reply("/secret"))
    assert fetch("http://public.example/page").reason == NOT_PUBLIC
    assert other_server.received == []


def test_a_name_that_turns_private_between_two_connections_is_refused(fetch, network, public_site, other_server):
    def turn_private(handler):
        network.names["public.example"] = "127.0.0.1"
        handler.answer(404, {"Connection": "close"}, b"")

    public_site.route("/robots.txt", turn_private)
    assert fetch(f"http://public.example:{other_server.server_port}/page").reason == NOT_PUBLIC
    assert other_server.received == []


def test_an_unknown_name_is_said_to_be_unknown(fetch, public_site):
    assert fetch("http://nowhere.example/").reason == "host name not found"


def test_a_proxy_in_the_environment_is_ignored(fetch, monkeypatch, public_site, other_server):
    monkeypatch.setenv("http_proxy", other_server.url)
    public_site.reply("/page", b"direct")
    assert fetch("http://public.example/page").body == b"direct"
    assert other_server.received == []


def test_the_next_address_is_tried_when_one_does_not_answer(fetch, monkeypatch, network, public_site):
    dead, connect, waits = "93.184.215.15", socket.socket.connect, []

    def time_out_at_the_dead_address(opened, address):
        if address[0] == dead:
            waits.append(opened.gettimeout())
            raise TimeoutError
        connect(opened, address)

    monkeypatch.setattr(socket.socket, "connect", time_out_at_the_dead_address)
    network.names["public.example"] = f"{dead} {PUBLIC}"
    public_site.reply("/page", b"ok")
    assert fetch("http://public.example/page").body == b"ok"
    assert waits and max(waits) < 5


def test_every_address_of_a_name_is_checked_and_the_families_take_turns(configure, network):
    configure(fetch_from="public")
    network.names["many.example"] = f"2606:2800::1 2606:2800::2 10.1.2.3 {PUBLIC}"
    assert permitted_addresses("many.example", 80) == ["2606:2800::1", PUBLIC, "2606:2800::2"]
