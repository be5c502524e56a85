"""The library as JSON Lines, in the form that a harvest reads back."""

from collections.abc import Iterator

from django.apps import apps
from django.core import serializers
from django.core.serializers.base import DeserializationError
from django.db import DataError, IntegrityError, transaction

from extraction.archives.reading import Failure
from extraction.archives.stored_form import ExportedBlock, ExportedPage, ExportedRow, unpack_page
from topk.library.models import BlockedSite, StoredList

# Other rooms' tables, parents first. Each needs a natural key, so that restoring never overwrites an unrelated row.
EXPORTED_MODELS: tuple[str, ...] = ("watching.Watch", "watching.Snapshot")
ROWS_PER_READ = 50


def export_lines(with_html: bool = True) -> Iterator[str]:
    for blocked in BlockedSite.objects.all():
        yield ExportedBlock(format=1, blocked_site=blocked.site, note=blocked.note).model_dump_json()
    rows = StoredList.objects.select_related("content").defer("content__terms").order_by("pk")
    for row in (rows if with_html else rows.defer("content__html")).iterator(ROWS_PER_READ):
        yield ExportedPage(
            format=1,
            page=unpack_page(row.content.document),
            id=row.pk,
            fetched_at=row.fetched_at,
            extractor_version=row.extractor_version,
            searched=row.searched,
            hidden=row.hidden,
            evictable=bool(row.evictable_bytes),
            content_type=row.content.content_type,
            html=bytes(row.content.html) if with_html else b"",
        ).model_dump_json()
    for label in EXPORTED_MODELS:
        for other in apps.get_model(label).objects.order_by("pk").iterator(ROWS_PER_READ):
            [plain] = serializers.serialize(
                "python", [other], use_natural_foreign_keys=True, use_natural_primary_keys=True
            )
            yield ExportedRow(format=1, model=label, fields=plain["fields"]).model_dump_json()


def restore_row(row: ExportedRow, where: str) -> Failure | None:
    """Saves an exported row of another room's table. Returns the failure, if it cannot be saved."""
    if row.model not in EXPORTED_MODELS:
        return Failure(where, f"this topk has no table {row.model}; upgrade topk")
    try:
        with transaction.atomic():
            for restored in serializers.deserialize("python", [row.model_dump()], ignorenonexistent=True):
                if restored.object.pk is None:  # a row that is here may be newer than the export
                    restored.save()
    except (DeserializationError, DataError, IntegrityError) as error:
        return Failure(where, f"a row of {row.model} cannot be restored: {error}")
    return None
