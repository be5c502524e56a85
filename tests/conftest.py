import pytest
from hypothesis import settings as hypothesis_settings

hypothesis_settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
hypothesis_settings.load_profile("seeded")


@pytest.fixture
def configure(settings):
    """Changes the operator's settings for one test: configure(search=["searxng"], deadline=2)."""

    def change(**values):
        settings.TOPK = settings.TOPK.model_copy(update=values)

    return change
