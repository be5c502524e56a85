"""What all of topk's own commands share."""

from django.core.management.base import BaseCommand


class TopkCommand(BaseCommand):
    requires_system_checks = []
    # Django's options still work, but would bury a command's own in its help.
    suppressed_base_arguments = {
        *("--version", "--verbosity", "--settings", "--pythonpath"),
        *("--traceback", "--no-color", "--force-color"),
    }
