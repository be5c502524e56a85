"""`topk.ask`: answers inside the caller's own process, which need know nothing of Django."""

import logging
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib import import_module
from typing import Any

import django
from django.apps import apps
from django.conf import ENVIRONMENT_VARIABLE, settings
from django.db import connections

from topk.config import ConfigError
from topk.public.errors import SetupError
from topk.public.options import Detail, Options
from topk.public.shapes import Answer
from topk.serving.logs import SecretFreeFormatter

_SETTINGS = "topk.settings"
# Django refuses database work on a thread that runs an event loop, as a notebook's does.
_threads = ThreadPoolExecutor(thread_name_prefix="topk-ask")
_starting = threading.Lock()


def ask(
    question: str, *, strict: bool = False, refresh: bool = False, detail: Detail = "full", **selection: Any
) -> Answer:
    """Returns the answer to a question, a page's address, or an address followed by a question about that page.

    The TOPK_* environment variables are read by the first call. `selection` takes the API's other parameters, such
    as `rows=25`. With no result, `refusal` is set and `items` is empty. Raises `InvalidQuestion`, `UnreadablePage`
    or `SetupError`.

    >>> ask("top 3 tallest buildings").items[0].name
    'Burj Khalifa'
    """
    options = Options.checked(strict=strict, refresh=refresh, detail=detail, **selection)

    def work() -> Answer:
        try:
            with _starting:
                _start()
            from topk.local import answer_here  # its models need Django to be ready

            return answer_here(question, options)
        finally:
            if settings.configured:
                connections.close_all()

    return _threads.submit(work).result()


@cache
def _start() -> None:
    try:
        if not settings.configured and os.environ.get(ENVIRONMENT_VARIABLE, _SETTINGS) == _SETTINGS:
            _set_up_django()
        if not apps.ready or not apps.is_installed("topk"):
            raise SetupError("Django is set up for another project in this process. Use topk.Client instead.")
        from topk.serving.database import prepare_database

        prepare_database()
    except ConfigError as error:
        raise SetupError(str(error)) from None


def _set_up_django() -> None:
    """Passes the settings as values: loaded as a module, they would take over the caller's logging and time zone."""
    own = {name: value for name, value in vars(import_module(_SETTINGS)).items() if name.isupper()}
    settings.configure(**own, LOGGING_CONFIG=None)
    django.setup()
    handler = logging.StreamHandler()
    handler.setFormatter(SecretFreeFormatter())
    logger = logging.getLogger("topk")
    logger.addHandler(handler)
    logger.propagate = False  # the caller's handlers would not hide the keys
