"""The per-client limit on fresh searches, counted in the database so that all nodes share it."""

import datetime
import math

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from topk.serving.models import Allowance
from topk.serving.refusal import Refused
from topk.writes import optional_write

WINDOW = datetime.timedelta(minutes=1)


@optional_write()
def charge(client: str) -> None:
    """Counts one search, or raises `Refused`. A client's minute starts with its first search."""
    limit = settings.TOPK.rate_limit
    if not limit:
        return
    now = timezone.now()
    Allowance.objects.filter(ends_at__lte=now).delete()
    Allowance.objects.bulk_create([Allowance(client=client, ends_at=now + WINDOW)], ignore_conflicts=True)
    allowance = Allowance.objects.filter(client=client)
    # Test and count in one statement, so that simultaneous requests cannot both take the last search.
    if allowance.filter(used__lt=limit).update(used=F("used") + 1):
        return
    if spent := allowance.filter(used__gte=limit).first():
        wait = max(1, math.ceil((spent.ends_at - timezone.now()).total_seconds()))
        message = f"Too many new searches: the limit is {limit} a minute. Try again in {wait} s."
        raise Refused(message, status=429, retry_after=wait)


@optional_write()
def refund(client: str) -> None:
    if settings.TOPK.rate_limit:
        Allowance.objects.filter(client=client, used__gt=0).update(used=F("used") - 1)
