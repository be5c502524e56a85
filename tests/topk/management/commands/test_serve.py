import socket
from io import StringIO
from unittest.mock import MagicMock, Mock

import pytest
from django.core.management import CommandError, call_command

from topk.management.commands import serve


@pytest.fixture
def printed_by_serve(monkeypatch, settings):
    """Runs the command with no socket and no server."""
    settings.ALLOWED_HOSTS = []
    monkeypatch.setattr(socket, "create_server", Mock(return_value=Mock(getsockname=lambda: ("", 8000))))
    for name in ("warmed_up", "checking_in_background", "create_server", "signal"):
        monkeypatch.setattr(serve, name, MagicMock())

    def run(*arguments):
        call_command("serve", *arguments, stdout=(printed := StringIO()))
        return printed.getvalue()

    return run


def test_it_prints_its_address_and_asks_for_a_contact_until_there_is_one(printed_by_serve, configure):
    assert "TOPK_CONTACT" in printed_by_serve()
    configure(contact="operator@example.org")
    assert printed_by_serve() == "topk is at http://127.0.0.1:8000/ (Ctrl-C stops it)\n"


def test_the_address_that_it_listens_on_is_an_allowed_host(printed_by_serve, settings):
    assert "http://[2001:db8::1]:8000/" in printed_by_serve("--host", "2001:db8::1")
    assert settings.ALLOWED_HOSTS == ["[2001:db8::1]"]


def test_on_every_address_it_names_the_setting_for_other_machines(printed_by_serve, settings):
    assert "TOPK_ALLOWED_HOSTS" in printed_by_serve("--host", "0.0.0.0")
    assert {"0.0.0.0", socket.gethostname()} <= set(settings.ALLOWED_HOSTS)


def test_an_impossible_port_is_refused(printed_by_serve):
    with pytest.raises(CommandError, match="0 to 65535"):
        printed_by_serve("--port", "80000")
