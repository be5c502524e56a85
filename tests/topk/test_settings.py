"""The admin's lock-out, which is all settings."""

from ipaddress import ip_network

import pytest


@pytest.fixture
def log_in(client, django_user_model, settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # the real one is slow by design
    django_user_model.objects.create_superuser("admin", password="right")

    def attempt(password, forwarded):
        form = {"username": "admin", "password": password}
        return client.post("/admin/login/", form, headers={"X-Forwarded-For": forwarded})

    return attempt


def test_guessing_locks_the_client_out_whatever_address_it_claims(log_in):
    assert [log_in("wrong", f"192.0.2.{number}").status_code for number in range(5)] == [200] * 4 + [429]
    locked = log_in("right", "192.0.2.99")
    assert locked.status_code == 429
    assert int(locked["Retry-After"]) <= 15 * 60


def test_behind_a_trusted_proxy_only_the_guesser_is_locked_out(log_in, configure):
    configure(trusted_proxies=[ip_network("127.0.0.1")])
    for _ in range(5):
        log_in("wrong", "192.0.2.1")
    assert log_in("right", "192.0.2.1").status_code == 429
    assert log_in("right", "192.0.2.2").status_code == 302
