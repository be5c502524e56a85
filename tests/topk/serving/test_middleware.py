import pytest
from django.db import OperationalError

from topk.serving.models import Allowance

pytestmark = pytest.mark.django_db


def test_health_is_answered_under_any_name_and_without_https(client, settings):
    settings.SECURE_SSL_REDIRECT = True
    reply = client.get("/healthz", headers={"Host": "10.0.0.7:8000"})
    assert (reply.status_code, reply.json()) == (200, {"status": "ok"})


def test_health_fails_with_the_database(client, monkeypatch):
    def fail():
        raise OperationalError("gone")

    monkeypatch.setattr(Allowance.objects, "exists", fail)
    assert client.get("/healthz").status_code == 503


def test_an_unknown_host_is_told_the_setting(client):
    reply = client.get("/", headers={"Host": "lists.example"})
    assert reply.status_code == 400
    assert "TOPK_ALLOWED_HOSTS" in reply.text


def test_pages_allow_nothing_inline_and_send_no_referrer_elsewhere(client):
    headers = client.get("/admin/login/").headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Referrer-Policy"] == "same-origin"
