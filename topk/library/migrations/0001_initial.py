import django.db.models.deletion
from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

FULL_TEXT_INDEX = {
    "sqlite": [
        """CREATE VIRTUAL TABLE library_fulltext USING fts5(
            terms, content=library_content, content_rowid=stored_list_id,
            detail=none, columnsize=0, tokenize="ascii tokenchars '_'")""",
        """CREATE TRIGGER library_fulltext_insert AFTER INSERT ON library_content BEGIN
            INSERT INTO library_fulltext (rowid, terms) VALUES (new.stored_list_id, new.terms);
        END""",
        """CREATE TRIGGER library_fulltext_delete AFTER DELETE ON library_content BEGIN
            INSERT INTO library_fulltext (library_fulltext, rowid, terms)
                VALUES ('delete', old.stored_list_id, old.terms);
        END""",
        """CREATE TRIGGER library_fulltext_update AFTER UPDATE ON library_content WHEN old.terms != new.terms BEGIN
            INSERT INTO library_fulltext (library_fulltext, rowid, terms)
                VALUES ('delete', old.stored_list_id, old.terms);
            INSERT INTO library_fulltext (rowid, terms) VALUES (new.stored_list_id, new.terms);
        END""",
    ],
    "postgresql": [
        """ALTER TABLE library_content ADD COLUMN lexemes tsvector
            GENERATED ALWAYS AS (array_to_tsvector(string_to_array(terms, ' '))) STORED""",
        # Every search reads the list of pending entries whole, so it is kept short.
        "CREATE INDEX library_fulltext ON library_content USING gin (lexemes) WITH (gin_pending_list_limit = 256)",
    ],
}


def create_full_text_index(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    for statement in FULL_TEXT_INDEX[schema_editor.connection.vendor]:
        schema_editor.execute(statement)


def drop_full_text_index(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    if schema_editor.connection.vendor == "sqlite":  # all the rest goes with library_content
        schema_editor.execute("DROP TABLE library_fulltext")


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="BlockedSite",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "site",
                    models.CharField(
                        help_text="Such as example.org. Its subdomains are blocked with it.",
                        max_length=255,
                        unique=True,
                    ),
                ),
                ("note", models.TextField(blank=True)),
            ],
            options={
                "ordering": ["site"],
            },
        ),
        migrations.CreateModel(
            name="StoredList",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("url", models.TextField(verbose_name="address")),
                ("url_key", models.CharField(max_length=32, unique=True)),
                ("fingerprint", models.CharField(db_index=True, max_length=32)),
                ("site", models.CharField(blank=True, db_index=True, max_length=255)),
                ("title", models.TextField()),
                ("concept", models.CharField(blank=True, max_length=100)),
                ("criterion", models.CharField(blank=True, db_index=True, max_length=100)),
                ("place", models.CharField(blank=True, db_index=True, max_length=100)),
                ("year", models.IntegerField(blank=True, db_index=True, null=True)),
                ("size", models.PositiveIntegerField(verbose_name="items")),
                ("fetched_at", models.DateTimeField(verbose_name="fetched")),
                ("extractor_version", models.PositiveIntegerField()),
                ("searched", models.BooleanField(default=False, verbose_name="found by a query")),
                (
                    "hidden",
                    models.BooleanField(
                        default=False, help_text="Keeps the page out of browsing and out of every answer."
                    ),
                ),
                ("blocked", models.BooleanField(default=False, verbose_name="site is blocked")),
            ],
            options={
                "verbose_name": "list",
            },
        ),
        migrations.CreateModel(
            name="HarvestedPart",
            fields=[
                ("key", models.CharField(max_length=32, primary_key=True, serialize=False)),
                ("records", models.PositiveIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("token", models.CharField(max_length=32)),
            ],
        ),
        migrations.CreateModel(
            name="Content",
            fields=[
                (
                    "stored_list",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="content",
                        serialize=False,
                        to="library.storedlist",
                    ),
                ),
                ("terms", models.TextField()),
                ("document", models.BinaryField()),
                ("content_type", models.TextField(blank=True)),
                ("html", models.BinaryField()),
            ],
        ),
        migrations.AddIndex(
            model_name="storedlist",
            index=models.Index(
                fields=["concept", "criterion", "place", "fetched_at", "hidden", "blocked", "searched"],
                name="library_topic",
            ),
        ),
        migrations.RunPython(create_full_text_index, drop_full_text_index),
    ]
