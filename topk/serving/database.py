"""Makes the database ready, so that no command needs a set-up step."""

from contextlib import nullcontext

from django.conf import settings
from django.core.cache import cache
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from topk.config import ConfigError
from topk.serving.logs import without_secrets

MIGRATION_LOCK = 0x746F706B  # names the PostgreSQL advisory lock; "topk" in ASCII


def prepare_database() -> None:
    """Creates or upgrades the tables and the default vocabularies. Safe to repeat, to race and to kill."""
    try:
        # SQLite does not wait for a lock while it switches a new file to WAL mode, so processes take turns.
        with FileLock(settings.TOPK.data_dir / "setup.lock"):
            if _is_behind():
                _migrate()
    except DatabaseError as error:
        cause = without_secrets(str(error).partition("\n")[0])
        if settings.TOPK.database_url:
            raise ConfigError(f"DATABASE_URL: check the address, user and password ({cause}).") from None
        path = connection.settings_dict["NAME"]
        raise ConfigError(f"TOPK_DATA_DIR: cannot use {path} ({cause}); repair it or name another folder.") from None


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _migrate() -> None:
    """All or nothing, so a kill cannot leave tables without their default rows."""
    on_sqlite = connection.vendor == "sqlite"
    # SQLite changes tables only with foreign keys off, and cannot switch them off inside a transaction.
    with connection.constraint_checks_disabled() if on_sqlite else nullcontext(), transaction.atomic():
        if not on_sqlite:
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])  # other nodes wait here
        call_command("migrate", verbosity=0, skip_checks=True)
        cache.clear()  # it holds the last version's classes, pickled
