from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection


@pytest.fixture
def in_thread(transactional_db):
    """Runs a function as a request would, on a thread and a database connection of its own. Returns a future."""

    def run(function, *arguments):
        try:
            return function(*arguments)
        finally:
            connection.close()

    with ThreadPoolExecutor(32) as pool:
        yield lambda function, *arguments: pool.submit(run, function, *arguments)
