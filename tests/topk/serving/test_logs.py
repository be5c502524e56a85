import logging

from pydantic import SecretStr

from topk.serving.logs import SecretFreeFormatter


def test_no_key_reaches_the_log_even_in_a_traceback(configure, settings):
    configure(
        brave_key=SecretStr("brave-key"),
        database_url=SecretStr("postgres://topk:p%40ssword@127.0.0.1/topk"),
        searxng_url="http://user:searx-password@127.0.0.1",
    )
    error = ValueError(f"brave-key p@ssword searx-password {settings.SECRET_KEY}")
    record = logging.makeLogRecord({"msg": "sent %s", "args": ("brave-key",), "exc_info": (ValueError, error, None)})
    (formatter,) = [h.formatter for h in logging.root.handlers if isinstance(h.formatter, SecretFreeFormatter)]
    assert formatter.format(record).endswith("sent [hidden]\nValueError: [hidden] [hidden] [hidden] [hidden]")
