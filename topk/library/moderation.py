"""What the admin has blocked, hidden or deleted."""

import uuid
from collections.abc import Iterable

from django.db import transaction
from django.db.models import Q, QuerySet

from topk.library.models import BlockedSite, Revision, StoredList


def revision() -> str:
    """Returns a token that changes with every block, hide, delete or harvest. Cached answers are keyed by it."""
    return Revision.objects.values_list("token", flat=True).first() or ""


def advance_revision() -> None:
    token = uuid.uuid4().hex
    if not Revision.objects.update(token=token):
        Revision.objects.get_or_create(pk=1, defaults={"token": token})


def blocked_sites() -> frozenset[str]:
    return frozenset(BlockedSite.objects.values_list("site", flat=True))


def lists_on(*sites: str) -> QuerySet[StoredList]:
    on_any = Q(site__in=sites)
    for site in sites:
        on_any |= Q(site__endswith=f".{site}")
    return StoredList.objects.filter(on_any)


@transaction.atomic
def set_hidden(lists: QuerySet[StoredList], hidden: bool) -> int:
    """Hides or shows the lists, the other copies at their addresses, and the same lists elsewhere. Returns how many."""
    advance_revision()
    copies = Q(url_key__in=lists.values("url_key")) | Q(fingerprint__in=lists.values("fingerprint"))
    return StoredList.objects.filter(copies).update(hidden=hidden)


@transaction.atomic
def delete_lists(lists: QuerySet[StoredList]) -> None:
    advance_revision()
    lists.delete()


@transaction.atomic
def block_site(site: str, note: str = "") -> None:
    BlockedSite.objects.get_or_create(site=site, defaults={"note": note})
    apply_block_list([site])


@transaction.atomic
def unblock_sites(sites: list[str]) -> None:
    BlockedSite.objects.filter(site__in=sites).delete()
    apply_block_list(sites)


@transaction.atomic
def apply_block_list(changed_sites: Iterable[str]) -> None:
    """Brings `StoredList.blocked` in line after these sites were put on the block list or taken off it."""
    advance_revision()
    for changed in changed_sites:
        lists_on(changed).update(blocked=False)
        for site in blocked_sites():
            if f".{site}".endswith(f".{changed}") or changed.endswith(f".{site}"):
                lists_on(site).update(blocked=True)
