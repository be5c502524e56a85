"""Log lines that never hold a key."""

import logging

from django.conf import settings


def without_secrets(text: str) -> str:
    for secret in [*settings.TOPK.secrets, settings.SECRET_KEY]:
        text = text.replace(secret, "[hidden]")
    return text


class SecretFreeFormatter(logging.Formatter):
    """Works on the finished line, so that tracebacks and other libraries' messages are covered too."""

    def format(self, record: logging.LogRecord) -> str:
        return without_secrets(super().format(record))
