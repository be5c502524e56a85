from tests.support.library import harvest, search, shelve  # noqa: F401
