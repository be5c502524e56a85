"""The database's vocabularies as the plain `Vocabulary` that the parser and the cleaner take."""

import threading

from django.db.models import F
from django.utils import timezone

from extraction.titles.defaults import default_vocabulary
from extraction.titles.vocabulary import CountWord, Meaning, Vocabulary
from vocab import models
from vocab.fields import split_list, tidy
from vocab.seeding import seed_defaults

MOST_UNKNOWN_CRITERIA = 1000  # anyone can add to this table by asking

_lock = threading.Lock()
_snapshot: Vocabulary | None = None


def current_vocabulary() -> Vocabulary:
    """The vocabularies as they are now. While nothing has changed, it costs one query and is the same object."""
    global _snapshot
    revision = models.Revision.objects.first()
    # Defaults can change with no migration. A process checks once, so that old and new workers don't take turns.
    if not revision or (not _snapshot and revision.defaults_version != default_vocabulary().version):
        seed_defaults()
        revision = models.Revision.objects.get()
    with _lock:
        if not _snapshot or _snapshot.version != revision.token.hex:
            # The token was read before the rows, so an edit in between only causes one more reload.
            _snapshot = _load(revision.token.hex)
        return _snapshot


def _load(version: str) -> Vocabulary:
    criteria = models.Criterion.objects.select_related("meaning")
    return Vocabulary(
        version=version,
        criteria={criterion.phrase: _plain(criterion.meaning) for criterion in criteria},
        counts={count.word: CountWord(count.number, count.weight) for count in models.CountWord.objects.all()},
        synonyms=tuple(
            frozenset((group.word, *split_list(group.synonyms))) for group in models.SynonymGroup.objects.all()
        ),
        noise_words=frozenset(models.NoiseWord.objects.values_list("word", flat=True)),
    )


def _plain(meaning: models.Meaning) -> Meaning:
    ascending = meaning.direction == models.Meaning.Direction.ASCENDING
    return Meaning(meaning.key, meaning.weight, "asc" if ascending else "desc", split_list(meaning.measures))


def note_unknown_criterion(phrase: str) -> None:
    """Counts one more query with a criterion that the vocabulary lacks."""
    phrase = tidy(phrase)
    if not phrase or len(phrase) > models.LONGEST_PHRASE:
        return
    unknown = models.UnknownCriterion.objects
    noted, created = unknown.get_or_create(phrase=phrase)
    unknown.filter(pk=noted.pk).update(count=F("count") + 1, last_asked=timezone.now())
    if created and (rarest := list(unknown.values_list("pk", flat=True)[MOST_UNKNOWN_CRITERIA:])):
        unknown.filter(pk__in=rarest).delete()
