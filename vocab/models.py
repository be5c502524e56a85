"""The vocabularies' tables. Every write to one renews `Revision`, which is how all workers learn of it."""

import contextlib
import uuid
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator
from django.db import models, transaction
from django.db.models.signals import post_delete, post_save

from vocab.fields import PhraseField, PhraseListField

LONGEST_PHRASE = 100
FIRST_OWN_WEIGHT = 1001  # shipped weights stay below this, so an upgrade never gives one to a second meaning


class Revision(models.Model):
    """The vocabularies' version, in one row. It is random, so that a restored database cannot repeat an old one."""

    token = models.UUIDField(default=uuid.uuid4)
    defaults_version = models.CharField(max_length=64, blank=True)

    def __str__(self) -> str:
        return self.token.hex


def renew_revision(**signal_arguments: Any) -> None:
    Revision.objects.update(token=uuid.uuid4())


@contextlib.contextmanager
def locked_revision() -> Iterator[str]:
    """Yields the revision's token, in a transaction that other writers of the vocabularies wait for."""
    with transaction.atomic():
        yield Revision.objects.select_for_update().get_or_create(pk=1)[0].token.hex


class EntryQuerySet(models.QuerySet):
    """Renews the revision on the writes that send no signal. `bulk_update` goes through `update`."""

    @transaction.atomic
    def update(self, **values: Any) -> int:
        renew_revision()
        return super().update(**values)

    @transaction.atomic
    def bulk_create(self, *args: Any, **kwargs: Any) -> list[Any]:
        renew_revision()
        return super().bulk_create(*args, **kwargs)


class Entry(models.Model):
    key_field: str  # names a row in CSV files and in the shipped defaults

    objects = EntryQuerySet.as_manager()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return str(getattr(self, self.key_field))

    def refuse_other_spellings(self) -> None:
        """Raises if "best selling" is listed and this is "best-selling": the parser reads them alike."""
        phrase = str(self)
        spellings = {phrase.replace("-", " "), phrase.replace(" ", "-")} - {phrase}
        if twin := type(self).objects.filter(**{f"{self.key_field}__in": spellings}).exclude(pk=self.pk).first():
            raise ValidationError(f"“{twin}” is already listed, and a hyphen counts as a space.")


def unused_weight() -> int:
    return max(FIRST_OWN_WEIGHT, (Meaning.objects.aggregate(top=models.Max("weight"))["top"] or 0) + 1)


class Meaning(Entry):
    class Direction(models.TextChoices):
        DESCENDING = "desc", "largest or best first"
        ASCENDING = "asc", "smallest or worst first"

    key_field = "key"

    key = models.SlugField(max_length=LONGEST_PHRASE, unique=True, help_text="Its name in CSV files. It never changes.")
    weight = models.PositiveIntegerField(
        validators=[MinValueValidator(1)], help_text="Meanings of one weight mean the same."
    )
    direction = models.CharField(max_length=4, choices=Direction)
    measures = PhraseListField(
        max_length=500,
        blank=True,
        help_text="The columns that it ranks by, best first: height, elevation. May be empty.",
    )

    class Meta:
        ordering = ["key"]

    def clean(self) -> None:
        self.key = self.key.lower()


class Criterion(Entry):
    key_field = "phrase"

    phrase = PhraseField(max_length=LONGEST_PHRASE, unique=True, help_text="Such as “tallest” or “most visited”.")
    meaning = models.ForeignKey(Meaning, on_delete=models.CASCADE, related_name="criteria")

    class Meta:
        ordering = ["phrase"]
        verbose_name_plural = "criteria"

    def clean(self) -> None:
        self.refuse_other_spellings()


class CountWord(Entry):
    key_field = "word"

    word = PhraseField(max_length=LONGEST_PHRASE, unique=True, help_text="Such as “ten” or “a dozen”.")
    number = models.PositiveIntegerField(validators=[MinValueValidator(1)])
    weight = models.PositiveIntegerField(
        validators=[MinValueValidator(1)], help_text="Usually the number. Counts of one weight match each other."
    )

    class Meta:
        ordering = ["number", "word"]
        verbose_name = "k word"

    def clean(self) -> None:
        digits = self.word.replace(",", "")
        if digits.isdecimal() and self.number and digits.lstrip("0") != str(self.number):
            raise ValidationError(f"“{self.word}” cannot mean {self.number}: digits always mean their own number.")
        self.refuse_other_spellings()


class SynonymGroup(Entry):
    key_field = "word"

    word = PhraseField(max_length=LONGEST_PHRASE, unique=True, help_text="In the singular, such as “film”.")
    synonyms = PhraseListField(max_length=500, help_text="With commas between them: movie, motion picture.")

    class Meta:
        ordering = ["word"]
        verbose_name = "concept synonym"


class NoiseWord(Entry):
    key_field = "word"

    word = PhraseField(max_length=LONGEST_PHRASE, unique=True, help_text="Menu text, such as “about us”.")

    class Meta:
        ordering = ["word"]


for _model in (Meaning, Criterion, CountWord, SynonymGroup, NoiseWord):
    post_save.connect(renew_revision, sender=_model)
    post_delete.connect(renew_revision, sender=_model)


class ShippedEntry(models.Model):
    """A default as it was last shipped. A row that differs from it, or is gone, was changed by an admin."""

    table = models.CharField(max_length=30)
    key = models.CharField(max_length=LONGEST_PHRASE)
    values = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "key"], name="vocab_shipped_once")]

    def __str__(self) -> str:
        return f"{self.table}: {self.key}"


class UnknownCriterion(models.Model):
    phrase = PhraseField(max_length=LONGEST_PHRASE, unique=True)
    count = models.PositiveIntegerField("times asked", default=0)
    last_asked = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-count", "-last_asked"]
        verbose_name_plural = "unknown criteria"

    def __str__(self) -> str:
        return self.phrase


class TryIt(Revision):
    """Holds nothing: it gives the "try it" page a line in the admin's index."""

    class Meta:
        proxy = True
        default_permissions = ()
        verbose_name = verbose_name_plural = "try it"
