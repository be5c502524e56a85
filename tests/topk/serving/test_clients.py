from ipaddress import ip_network

import pytest

from topk.serving.clients import client_address


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "client"),
    [
        ([], "192.0.2.1", "", "192.0.2.1"),
        ([], "127.0.0.1", "198.51.100.7", "127.0.0.1"),
        (["127.0.0.1"], "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (["127.0.0.1"], "127.0.0.1", "198.51.100.7", "198.51.100.7"),
        (["127.0.0.1"], "127.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        (["10.0.0.0/8"], "10.0.0.1", "203.0.113.9, 198.51.100.7, 10.2.3.4", "198.51.100.7"),
        (["127.0.0.1"], "::ffff:127.0.0.1", "198.51.100.7:5123", "198.51.100.7"),
        (["127.0.0.1"], "127.0.0.1", "198.51.100.7, unknown", "127.0.0.1"),
        (["127.0.0.1"], "127.0.0.1", "", "127.0.0.1"),
        (["::1"], "::1", "[2001:db8:1:2:3::4]:443", "2001:db8:1:2::"),
        ([], "2001:db8:1:2:ffff::1", "", "2001:db8:1:2::"),
        ([], "", "", "0.0.0.0"),
    ],
)
def test_the_client_is_the_nearest_address_that_is_no_trusted_proxy(rf, configure, proxies, peer, forwarded, client):
    configure(trusted_proxies=[ip_network(proxy) for proxy in proxies])
    assert client_address(rf.get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)) == client
