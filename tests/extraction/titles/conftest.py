import pytest

from extraction.titles.defaults import default_vocabulary


@pytest.fixture
def vocabulary():
    return default_vocabulary()
