"""Starting a watch, checking it, and moving it to another source."""

import datetime
import logging
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from django.db import transaction
from django.utils import timezone

from topk.watching.changes import Change, changes_between
from topk.watching.locking import exclusively
from topk.watching.models import PLAN, SECOND_LOOK, Watch
from topk.watching.problems import Code, WatchError, doubt
from topk.watching.ranking import Ranking
from topk.watching.sources import first_ranking, other_source, read_ranking

GONE_AFTER = datetime.timedelta(days=7)  # without a good check
_PROBLEM_FIELDS = ["checked_at", "problem", "problem_code", "problem_since", "offered_url"]

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Report:
    watch: Watch  # its `problem` is this check's
    changes: list[Change] = field(default_factory=list)

    def __str__(self) -> str:
        return self.watch.problem or ", ".join(map(str, self.changes)) or "No change."


def add_watch(query: str, interval: datetime.timedelta | None = None, strict: bool = False) -> Watch:
    """A new watch with its first snapshot, or the one that this query already has."""
    query = " ".join(query.replace("\0", " ").split())
    watch = Watch.objects.filter(query=query).first() or _start(query, strict)
    if interval:
        watch.interval = interval
        watch.save(update_fields=["interval"])
    return watch


def _start(query: str, strict: bool) -> Watch:
    plan, ranking = first_ranking(query, strict)
    fields = {"plan": PLAN.dump_json(plan).decode(), "source_url": ranking.url, "source_rows": ranking.source_rows}
    with transaction.atomic():
        watch = Watch.objects.filter(query=query).first()  # a double click may have got here first
        if not watch:
            watch = Watch.objects.create(query=query, **fields)
            watch.add_snapshot(ranking)
    return watch


def due_watches() -> list[Watch]:
    now = timezone.now()
    return [watch for watch in Watch.objects.all() if watch.due_at <= now]


def check_watches(watches: list[Watch]) -> Iterator[Report]:
    """A report for each, but for those that another process is checking or has checked since they were loaded."""
    for loaded in watches:
        with exclusively(loaded.pk) as free:
            watch = Watch.objects.filter(pk=loaded.pk, checked_at=loaded.checked_at).first() if free else None
            report = _check(watch) if watch else None
        if report:
            yield report


def follow(watch: Watch, url: str = "") -> Report:
    """Believes the page at `url` as it stands, and watches it from now on.

    The default is the source on offer, or else the present one, whose shorter list is thereby accepted.
    """
    with exclusively(watch.pk) as free:
        if not free:
            raise WatchError(Code.FAULT, "The watch is being checked. Try again in a few seconds.")
        last = watch.snapshots.latest().ranking
        url = url or watch.offered_url or watch.source_url
        return _keep(watch, last, read_ranking(watch.query, watch.kept_plan, url, last.items))


def _check(watch: Watch) -> Report:
    try:
        last = watch.snapshots.latest().ranking
        ranking = read_ranking(watch.query, watch.kept_plan, watch.source_url, last.items)
        error = doubt(replace(last, source_rows=watch.source_rows), ranking)
        if not error or _is_confirmed(error, watch):
            return _keep(watch, last, ranking)
    except WatchError as raised:
        error = raised
    except Exception:  # one watch must not stop the others
        logger.exception("Could not check watch %s", watch.pk)
        error = WatchError(Code.FAULT, "The check failed. The fault is ours, and it has been logged.")
    return _note(watch, error)


def _is_confirmed(error: WatchError, watch: Watch) -> bool:
    """Whether a wholly new list, as a weekly chart may be, is still there at the second look."""
    lasted = timezone.now() - (watch.problem_since or timezone.now())
    return error.code == watch.problem_code == Code.REPLACED and lasted >= SECOND_LOOK


def _keep(watch: Watch, last: Ranking, ranking: Ranking) -> Report:
    changes = changes_between(last, ranking)
    watch.checked_at = watch.confirmed_at = timezone.now()
    watch.source_url, watch.source_rows = ranking.url, ranking.source_rows
    watch.problem, watch.problem_code, watch.problem_since, watch.offered_url = "", "", None, ""
    with transaction.atomic():  # a kill leaves the watch due, with its history as it was
        if _save(watch, [*_PROBLEM_FIELDS, "confirmed_at", "source_url", "source_rows"]) and (
            changes or ranking.url != last.url
        ):
            watch.add_snapshot(ranking)
    return Report(watch, changes)


def _note(watch: Watch, error: WatchError) -> Report:
    watch.checked_at, watch.problem, watch.offered_url = timezone.now(), str(error), ""
    if watch.problem_code != error.code:
        watch.problem_code, watch.problem_since = error.code, watch.checked_at
    is_repeated = watch.problem_since != watch.checked_at  # a monthly watch is a week old at its first failure
    is_lasting = is_repeated and watch.checked_at - watch.confirmed_at >= GONE_AFTER
    if is_lasting and error.code in (Code.UNREACHABLE, Code.NO_LIST, Code.OTHER_LIST):
        watch.problem += f" It last gave its list on {watch.confirmed_at:%Y-%m-%d}, so it seems gone for good."
    if error.code is Code.GONE or (is_lasting and error.code is not Code.FAULT):
        watch.offered_url = _offer(watch)
        offer = f"Another source is {watch.offered_url}" if watch.offered_url else "No other source was found."
        watch.problem += f" {offer}"
    _save(watch, _PROBLEM_FIELDS)
    return Report(watch)


def _offer(watch: Watch) -> str:
    try:
        return other_source(watch.query, watch.kept_plan, watch.snapshots.latest().ranking)
    except Exception:  # the problem itself must still be reported
        logger.exception("Could not search for another source for watch %s", watch.pk)
        return ""


def _save(watch: Watch, fields: list[str]) -> bool:
    """Stores the outcome of a check.

    False if the watch was removed during its check. Other fields may have been edited meanwhile.
    """
    return bool(Watch.objects.filter(pk=watch.pk).update(**{name: getattr(watch, name) for name in fields}))
