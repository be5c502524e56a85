"""The library's tables."""

import hashlib
import zlib

from django.conf import settings
from django.db import models
from django.urls import reverse

from extraction.archives.reading import Capture
from topk.fetching.urls import canonical


def url_key(url: str) -> str:
    """Returns a hash that is the same for every spelling of an address, and short enough for an index."""
    return hashlib.blake2b(canonical(url).encode(errors="replace"), digest_size=16).hexdigest()


class StoredListQuerySet(models.QuerySet["StoredList"]):
    def answerable(self) -> "StoredListQuerySet":
        return self.filter(hidden=False, blocked=False)

    def browsable(self) -> "StoredListQuerySet":
        """Returns the lists on show. Those that searches stored reveal what was asked, so they need a setting."""
        return self.answerable() if settings.TOPK.show_searched_lists else self.answerable().filter(searched=False)


class StoredList(models.Model):
    """One copy of a page, with its lists. The bulk is in `Content`, so that scans stay quick.

    An address may have several harvested copies, such as the weeks of a chart, and one that a search stored.
    """

    url = models.TextField("address")
    url_key = models.CharField(max_length=32, db_index=True)
    fingerprint = models.CharField(max_length=32, db_index=True)
    site = models.CharField(max_length=255, blank=True, db_index=True)
    title = models.TextField()
    concept = models.CharField(max_length=100, blank=True)
    criterion = models.CharField(max_length=100, blank=True, db_index=True)
    place = models.CharField(max_length=100, blank=True, db_index=True)
    year = models.IntegerField(null=True, blank=True, db_index=True)
    size = models.PositiveIntegerField("items")
    fetched_at = models.DateTimeField("fetched")
    extractor_version = models.PositiveIntegerField()
    searched = models.BooleanField("found by a query", default=False)
    evictable_bytes = models.PositiveIntegerField(default=0)  # its share of TOPK_SEARCHED_MB; 0 is never evicted
    hidden = models.BooleanField(default=False, help_text="Keeps the page out of browsing and out of every answer.")
    blocked = models.BooleanField("site is blocked", default=False)  # mirrors BlockedSite, to keep filters cheap

    objects = StoredListQuerySet.as_manager()

    class Meta:
        verbose_name = "list"
        indexes = [
            # With the flags in it, counting the lists of each concept never touches the table.
            models.Index(
                fields=["concept", "criterion", "place", "fetched_at", "hidden", "blocked", "searched"],
                name="library_topic",
            ),
            models.Index(
                fields=["fetched_at", "evictable_bytes", "hidden"],
                condition=models.Q(searched=True),
                name="library_searched",
            ),
            models.Index(fields=["url_key"], condition=models.Q(hidden=True), name="library_hidden"),
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("library:list", args=[self.pk])

    def saved_page(self) -> Capture | None:
        """Returns the HTML that a harvest kept. A search keeps none."""
        html, content_type = self.content.html, self.content.content_type
        return Capture(self.url, zlib.decompress(html), self.fetched_at, content_type) if html else None


class Content(models.Model):
    """On SQLite, a migration that alters this table drops the full-text triggers and must create them again."""

    stored_list = models.OneToOneField(StoredList, models.CASCADE, primary_key=True, related_name="content")
    terms = models.TextField()  # what `fulltext` indexes
    document = models.BinaryField()  # see extraction.archives.stored_form
    content_type = models.TextField(blank=True)
    html = models.BinaryField()  # a harvested page, compressed, so that reindexing needs no archive

    def __str__(self) -> str:
        return f"Content of list {self.pk}"


class BlockedSite(models.Model):
    site = models.CharField(
        max_length=255, unique=True, help_text="Such as example.org. Its subdomains are blocked with it."
    )
    note = models.TextField(blank=True)

    class Meta:
        ordering = ["site"]

    def __str__(self) -> str:
        return self.site


class HarvestedPart(models.Model):
    """A stretch of a file whose lists are stored. It is written in the same transaction as they are."""

    key = models.CharField(max_length=32, primary_key=True)
    records = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.key


class Revision(models.Model):
    """One row, whose token changes whenever cached answers may have become wrong."""

    token = models.CharField(max_length=32)

    def __str__(self) -> str:
        return self.token
