"""The `topk` command: Django's own, on a data folder that it first makes ready."""

import os
import sys

import django
from django.conf import settings
from django.core.management import call_command, execute_from_command_line
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

NEED_NO_DATABASE = {"help", "--help", "-h", "version", "--version", "check", "makemigrations", "migrate"}


def prepare_database() -> None:
    """Creates or upgrades the tables and adds the default vocabularies. Safe to repeat."""
    with FileLock(settings.TOPK.data_dir / "setup.lock"):
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0)
        call_command("createcachetable")


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "topk.settings"
    django.setup()
    if len(sys.argv) > 1 and sys.argv[1] not in NEED_NO_DATABASE:
        prepare_database()
    execute_from_command_line(["topk", *sys.argv[1:]])
