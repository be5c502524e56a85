from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.models import F, Value
from django.db.models.functions import Concat

from topk.library.models import url_key

ROWS_PER_READ = 2000


def upgrade_rows(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """No row goes, and none becomes evictable."""
    lists = apps.get_model("library", "StoredList").objects
    last = 0
    while rows := list(lists.filter(pk__gt=last).order_by("pk").values_list("pk", "url")[:ROWS_PER_READ]):
        with schema_editor.connection.cursor() as cursor:
            keys = [(url_key(url), pk) for pk, url in rows]
            cursor.executemany("UPDATE library_storedlist SET url_key = %s WHERE id = %s", keys)
        last = rows[-1][0]
    lists.filter(title=F("url"), url__startswith="file:").update(title="An untitled page")
    searched = apps.get_model("library", "Content").objects.filter(stored_list__searched=True)
    searched.update(terms=Concat("terms", Value(" m_searched"), output_field=models.TextField()))


class Migration(migrations.Migration):
    dependencies = [
        ("library", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="storedlist",
            name="evictable_bytes",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="storedlist",
            name="url_key",
            field=models.CharField(db_index=True, max_length=32),
        ),
        migrations.AddIndex(
            model_name="storedlist",
            index=models.Index(
                condition=models.Q(("searched", True)),
                fields=["fetched_at", "evictable_bytes", "hidden"],
                name="library_searched",
            ),
        ),
        migrations.AddIndex(
            model_name="storedlist",
            index=models.Index(condition=models.Q(("hidden", True)), fields=["url_key"], name="library_hidden"),
        ),
        migrations.RunPython(upgrade_rows, migrations.RunPython.noop),
    ]
