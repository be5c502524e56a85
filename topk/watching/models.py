"""The tables of watches and their snapshots."""

import datetime
import secrets
from functools import cached_property

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.urls import reverse
from django.utils import timezone
from pydantic import TypeAdapter

from topk.questions import Plan
from topk.watching.intervals import DEFAULT_INTERVAL, MAX_INTERVAL, MIN_INTERVAL, describe_interval
from topk.watching.ranking import Ranking

SECOND_LOOK = datetime.timedelta(hours=1)  # after a new problem
PLAN: TypeAdapter[Plan | None] = TypeAdapter(Plan | None)
_RANKING = TypeAdapter(Ranking)


def new_token() -> str:
    return secrets.token_urlsafe(16)


class WatchManager(models.Manager["Watch"]):
    def get_by_natural_key(self, token: str) -> "Watch":
        return self.get(token=token)


class Watch(models.Model):
    token = models.SlugField(unique=True, default=new_token, editable=False)  # the secret in its address
    query = models.TextField()
    plan = models.TextField(blank=True)  # JSON; see `kept_plan`
    source_url = models.TextField("source")
    source_rows = models.PositiveIntegerField()  # at the last good check, which may be later than the last snapshot
    interval = models.DurationField(
        default=DEFAULT_INTERVAL, validators=[MinValueValidator(MIN_INTERVAL), MaxValueValidator(MAX_INTERVAL)]
    )
    created_at = models.DateTimeField("created", default=timezone.now)
    checked_at = models.DateTimeField("last check", default=timezone.now)
    confirmed_at = models.DateTimeField("last good check", default=timezone.now)
    problem = models.TextField(blank=True)
    problem_code = models.CharField(max_length=20, blank=True)
    problem_since = models.DateTimeField(null=True, blank=True)
    offered_url = models.TextField("source on offer", blank=True)

    objects = WatchManager()

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "watches"

    def __str__(self) -> str:
        return self.query

    def get_absolute_url(self) -> str:
        return reverse("watching:watch", args=[self.token])

    def natural_key(self) -> tuple[str]:
        return (self.token,)

    @property
    def every(self) -> str:
        return describe_interval(self.interval)

    @property
    def due_at(self) -> datetime.datetime:
        """Returns the time of the next check.

        Counted from its creation: counted from the last check, a daily cron job would miss it by seconds.
        """
        regular = self.created_at + self.interval * ((self.checked_at - self.created_at) // self.interval + 1)
        return min(regular, self.checked_at + SECOND_LOOK) if self.problem_since == self.checked_at else regular

    @property
    def kept_plan(self) -> Plan | None:
        """Returns the question's plan, or None for a watch of an address alone, which follows the main list."""
        return PLAN.validate_json(self.plan)

    def add_snapshot(self, ranking: Ranking) -> None:
        last = self.snapshots.values_list("number", flat=True).last() or 0
        self.snapshots.create(number=last + 1, document=_RANKING.dump_json(ranking).decode())


class SnapshotManager(models.Manager["Snapshot"]):
    def get_by_natural_key(self, token: str, number: int) -> "Snapshot":
        return self.get(watch__token=token, number=number)


class Snapshot(models.Model):
    watch = models.ForeignKey(Watch, models.CASCADE, related_name="snapshots")
    number = models.PositiveIntegerField()  # from 1 in each watch
    document = models.TextField()  # not a JSONField: PostgreSQL would reorder the columns

    objects = SnapshotManager()

    class Meta:
        ordering = ["watch", "number"]
        get_latest_by = "number"
        constraints = [models.UniqueConstraint(fields=["watch", "number"], name="watching_one_of_each_number")]

    def __str__(self) -> str:
        return f"Snapshot {self.number}"

    def natural_key(self) -> tuple[str, int]:
        return (self.watch.token, self.number)

    @cached_property
    def ranking(self) -> Ranking:
        return _RANKING.validate_json(self.document)
