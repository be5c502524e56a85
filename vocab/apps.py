from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate


class VocabConfig(AppConfig):
    name = "vocab"
    verbose_name = "Vocabularies"

    def ready(self) -> None:
        post_migrate.connect(_seed_after_migrate, sender=self)


def _seed_after_migrate(**kwargs: Any) -> None:
    from vocab.seeding import seed_defaults

    # `migrate auth` and `migrate vocab zero` send the signal too, when the tables are not those of the models.
    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes("vocab")):
        seed_defaults()
