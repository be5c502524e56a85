import pytest

from extraction.titles.defaults import default_vocabulary
from extraction.titles.parser import parse_query
from vocab import models, snapshot
from vocab.snapshot import current_vocabulary, note_unknown_criterion


def test_a_new_database_holds_the_defaults():
    stored, shipped = current_vocabulary(), default_vocabulary()
    assert (stored.criteria, stored.counts) == (shipped.criteria, shipped.counts)
    assert (set(stored.synonyms), stored.noise_words) == (set(shipped.synonyms), shipped.noise_words)


def test_an_unchanged_vocabulary_costs_one_query(django_assert_num_queries):
    first = current_vocabulary()
    with django_assert_num_queries(1):
        assert current_vocabulary() is first


def _bulk_update():
    ten = models.CountWord.objects.get(word="ten")
    ten.number = 11
    models.CountWord.objects.bulk_update([ten], ["number"])


@pytest.mark.parametrize(
    ("edit", "query", "k"),
    [
        (lambda: models.CountWord.objects.create(word=" Umpteen", number=17, weight=17), "top umpteen lakes", 17),
        (lambda: models.CountWord.objects.filter(word="ten").update(number=9), "top ten lakes", 9),
        (lambda: models.CountWord.objects.filter(word="ten").delete(), "top ten lakes", None),
        (
            lambda: models.CountWord.objects.bulk_create([models.CountWord(word="gross", number=144, weight=144)]),
            "top gross lakes",
            144,
        ),
        (_bulk_update, "top ten lakes", 11),
    ],
)
def test_an_edit_by_any_route_changes_the_next_query(edit, query, k):
    before = current_vocabulary()
    edit()
    assert current_vocabulary().version != before.version
    assert parse_query(query, current_vocabulary()).k == k != parse_query(query, before).k


def test_deleting_a_meaning_takes_its_phrases_along():
    models.Meaning.objects.get(key="deepest").delete()
    assert "deepest" not in current_vocabulary().criteria


def test_unknown_criteria_are_counted_without_renewing_the_vocabulary():
    before = current_vocabulary()
    for phrase in ("Most Zany", "most  zany", "steepest"):
        note_unknown_criterion(phrase)
    assert list(models.UnknownCriterion.objects.values_list("phrase", "count")) == [("most zany", 2), ("steepest", 1)]
    assert current_vocabulary() is before


def test_the_rarest_unknown_criterion_makes_room(monkeypatch):
    monkeypatch.setattr(snapshot, "MOST_UNKNOWN_CRITERIA", 2)
    for phrase in ("most a", "most a", "most b", "most c"):
        note_unknown_criterion(phrase)
    assert [str(unknown) for unknown in models.UnknownCriterion.objects.all()] == ["most a", "most c"]
