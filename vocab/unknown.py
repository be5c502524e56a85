"""Criteria that people asked for and the vocabulary lacks."""

from itertools import count

from django.db.models import QuerySet
from django.utils.text import slugify

from extraction.titles.criteria import meaning_of
from vocab.models import LONGEST_PHRASE, Criterion, Meaning, UnknownCriterion, unused_weight
from vocab.snapshot import current_vocabulary

_ROOM_FOR_A_NUMBER = 10  # characters, as in "steepest-2"


def still_unknown() -> QuerySet[UnknownCriterion]:
    """The noted criteria that the vocabulary still lacks."""
    vocabulary = current_vocabulary()
    phrases = UnknownCriterion.objects.values_list("pk", "phrase")
    return UnknownCriterion.objects.exclude(pk__in=[pk for pk, phrase in phrases if meaning_of(phrase, vocabulary)])


def adopt(phrase: str, direction: str) -> Criterion:
    """The phrase as a criterion, with a new meaning of its own unless it was listed already."""
    if known := Criterion.objects.filter(phrase=phrase).first():
        return known
    stem = slugify(phrase)[: LONGEST_PHRASE - _ROOM_FOR_A_NUMBER] or "meaning"
    keys = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
    key = next(key for key in keys if not Meaning.objects.filter(key=key).exists())
    meaning = Meaning.objects.create(key=key, weight=unused_weight(), direction=direction)
    return Criterion.objects.create(phrase=phrase, meaning=meaning)
