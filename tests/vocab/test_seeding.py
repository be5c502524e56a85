import pytest

from vocab import seeding, snapshot
from vocab.models import CountWord, Criterion, Meaning, NoiseWord, Revision, SynonymGroup
from vocab.snapshot import current_vocabulary


@pytest.fixture
def shipped(monkeypatch):
    """The next release's defaults, for a test to change."""
    rows = seeding.shipped_rows()
    monkeypatch.setattr(seeding, "shipped_rows", lambda: rows)
    return rows


def upgrade():
    """As after installing a release with other defaults and no migration: a new process asks for the vocabulary."""
    Revision.objects.update(defaults_version="the last release")
    snapshot._snapshot = None
    return current_vocabulary()


def test_an_upgrade_adds_changes_and_withdraws_untouched_defaults(shipped):
    shipped[Meaning]["steepest"] = {"weight": 500, "direction": "desc", "measures": "gradient"}
    shipped[Criterion]["steepest"] = {"meaning": "steepest"}
    shipped[Meaning]["deepest"]["measures"] = "depth, draught"
    del shipped[NoiseWord]["faq"]
    vocabulary = upgrade()
    assert vocabulary.criteria["steepest"].measures == ("gradient",)
    assert vocabulary.criteria["deepest"].measures == ("depth", "draught")
    assert "faq" not in vocabulary.noise_words


def test_an_upgrade_keeps_what_an_admin_edited(shipped):
    Meaning.objects.filter(key="deepest").update(weight=777)
    SynonymGroup.objects.filter(word="film").update(synonyms="talkie")
    CountWord.objects.create(word="score", number=20, weight=21)
    shipped[Meaning]["deepest"]["weight"] = 501
    del shipped[SynonymGroup]["film"]
    shipped[CountWord]["score"] = {"number": 20, "weight": 20}
    vocabulary = upgrade()
    assert vocabulary.criteria["deepest"].weight == 777
    assert {"film", "talkie"} in vocabulary.synonyms
    assert vocabulary.counts["score"].weight == 21


def test_no_upgrade_brings_back_what_an_admin_deleted(shipped):
    Meaning.objects.filter(key="deepest").delete()
    CountWord.objects.filter(word="dozen").delete()
    NoiseWord.objects.filter(word="faq").delete()
    shipped[Criterion]["most profound"] = {"meaning": "deepest"}
    shipped[CountWord]["dozen"]["weight"] = 13
    del shipped[NoiseWord]["faq"]
    upgrade()
    shipped[NoiseWord]["faq"] = {}
    vocabulary = upgrade()
    assert not {"deepest", "most profound"} & set(vocabulary.criteria)
    assert "dozen" not in vocabulary.counts
    assert "faq" not in vocabulary.noise_words


def test_seeding_again_changes_nothing():
    before = current_vocabulary()
    seeding.seed_defaults()
    assert current_vocabulary() is before


def test_every_default_would_pass_the_admins_own_checks():
    for model in seeding.shipped_rows():
        for entry in model.objects.all():
            stored = dict(vars(entry))
            entry.clean_fields(exclude=["meaning"])
            assert vars(entry) == stored
