from tests.support.watched_site import network, server, site, watch  # noqa: F401
