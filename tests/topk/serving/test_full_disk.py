"""A database that takes no more writes."""

import pytest
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection

from tests.support.archives import list_replies, write_warc
from tests.support.changing_web import KAYAKS, listicle, names, web  # noqa: F401
from tests.support.servers import network, server  # noqa: F401
from topk.library.models import StoredList

pytestmark = pytest.mark.django_db(transaction=True)


def refuse_writes(execute, sql, *arguments):
    if sql.startswith(("INSERT", "UPDATE", "DELETE")):
        raise OperationalError("database or disk is full")
    return execute(sql, *arguments)


def test_answers_go_on_and_health_says_what_is_wrong(web, client, configure):  # noqa: F811
    configure(rate_limit=20)
    web.publish({"/kayaks": listicle("The 10 Wobbliest Kayaks", KAYAKS[:10])})

    with connection.execute_wrapper(refuse_writes):
        assert names(web.ask("3 wobbliest kayaks")) == KAYAKS[:3]
        assert client.get("/", {"q": "4 wobbliest kayaks"}).status_code == 200
        health = client.get("/healthz")

    assert (health.status_code, "full" in health.text) == (503, True)
    assert client.get("/healthz").status_code == 200


def test_a_harvest_ends_with_one_line_and_can_be_resumed(tmp_path):
    archive = write_warc(tmp_path / "a.warc", list_replies(2))
    with connection.execute_wrapper(refuse_writes), pytest.raises(CommandError, match=r"disk is full.* again"):
        call_command("harvest", "--workers=1", archive)
    call_command("harvest", "--workers=1", archive)
    assert StoredList.objects.count() == 2
