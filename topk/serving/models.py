"""What the nodes of one site share through the database, besides its content."""

from django.db import models


class Allowance(models.Model):
    """How many fresh searches one client has made in its current minute."""

    client = models.CharField(max_length=64, primary_key=True)
    ends_at = models.DateTimeField(db_index=True)
    used = models.IntegerField(default=0)

    def __str__(self) -> str:
        return self.client


class CacheEntry(models.Model):
    key = models.TextField(primary_key=True)
    stored_at = models.DateTimeField()
    expires_at = models.DateTimeField(null=True, db_index=True)
    size = models.IntegerField()
    value = models.BinaryField()

    class Meta:
        # Lets the cache be measured and trimmed without reading its values.
        indexes = [models.Index(fields=["stored_at", "size"], name="cache_age_and_size")]

    def __str__(self) -> str:
        return self.key
