"""The library as JSON Lines, in the form that a harvest reads back."""

from collections.abc import Iterator

from extraction.archives.stored_form import ExportedBlock, ExportedPage, unpack_page
from topk.library.models import BlockedSite, StoredList


def export_lines(with_html: bool = True) -> Iterator[str]:
    for blocked in BlockedSite.objects.all():
        yield ExportedBlock(format=1, blocked_site=blocked.site, note=blocked.note).model_dump_json()
    rows = StoredList.objects.select_related("content").defer("content__terms").order_by("pk")
    for row in (rows if with_html else rows.defer("content__html")).iterator(chunk_size=50):
        yield ExportedPage(
            format=1,
            page=unpack_page(row.content.document),
            fetched_at=row.fetched_at,
            extractor_version=row.extractor_version,
            searched=row.searched,
            hidden=row.hidden,
            content_type=row.content.content_type,
            html=bytes(row.content.html) if with_html else b"",
        ).model_dump_json()
