"""/healthz, for monitors and load balancers."""

import logging
import os
import shutil

from django.conf import settings
from django.db import DatabaseError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from topk import writes
from topk.serving.models import Allowance, CacheEntry

PROBE_BYTES = 2**20  # about what one search writes; a smaller write may still fit into a file's slack

logger = logging.getLogger(__name__)


@never_cache
def healthz(request: HttpRequest) -> HttpResponse:
    try:
        Allowance.objects.exists()
    except DatabaseError as error:
        logger.error("The database does not answer: %s", error)
        return JsonResponse({"status": "the database does not answer"}, status=503)
    if not _can_write():
        return JsonResponse({"status": "the database cannot be written; its disk may be full"}, status=503)
    return JsonResponse({"status": "ok"})


def _can_write() -> bool:
    """Whether the database takes writes.

    Tries a write only after one has failed, since a probe would otherwise queue behind a harvest.
    """
    if connection.vendor == "sqlite" and shutil.disk_usage(settings.TOPK.data_dir).free < PROBE_BYTES:
        return False
    if writes.failing.is_set():
        now = timezone.now()
        probe = CacheEntry("probe", stored_at=now, expires_at=now, size=PROBE_BYTES, value=os.urandom(PROBE_BYTES))
        try:
            probe.save()
            probe.delete()
        except OperationalError:
            return False
        writes.failing.clear()
    return True
