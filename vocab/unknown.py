"""Criteria that people asked for and the vocabulary lacks."""

from itertools import count

from django.db.models import QuerySet
from django.utils.text import slugify

from extraction.titles.criteria import meaning_of
from vocab.models import LONGEST_PHRASE, Criterion, Meaning, UnknownCriterion, unused_weight
from vocab.snapshot import current_vocabulary


def still_unknown() -> QuerySet[UnknownCriterion]:
    """Leaves out those that have been added since, by whatever route."""
    vocabulary = current_vocabulary()
    phrases = UnknownCriterion.objects.values_list("pk", "phrase")
    return UnknownCriterion.objects.exclude(pk__in=[pk for pk, phrase in phrases if meaning_of(phrase, vocabulary)])


def adopt(phrase: str) -> Criterion:
    """Makes the phrase a criterion with a meaning of its own."""
    if known := Criterion.objects.filter(phrase=phrase).first():
        return known
    stem = slugify(phrase)[: LONGEST_PHRASE - 10] or "meaning"
    keys = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    meaning = Meaning.objects.create(
        key=next(key for key in keys if not Meaning.objects.filter(key=key).exists()),
        weight=unused_weight(),
        direction=Meaning.Direction.ASCENDING
        if phrase.startswith(("least", "worst"))
        else Meaning.Direction.DESCENDING,
    )
    return Criterion.objects.create(phrase=phrase, meaning=meaning)
