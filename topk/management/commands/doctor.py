from typing import Any

from django.core.management.base import CommandError

from topk.management.base import TopkCommand
from topk.search.diagnosis import diagnose


class Command(TopkCommand):
    help = "Tries each configured search provider with one real query, and says what is wrong."

    def handle(self, *args: Any, **options: Any) -> None:
        styles = {"ok": self.style.SUCCESS, "note": self.style.WARNING, "problem": self.style.ERROR}
        problems = []
        for finding in diagnose():
            self.stdout.write(f"{styles[finding.level](finding.level.ljust(8))} {finding.subject}: {finding.message}")
            if finding.fix:
                self.stdout.write(f"{'':8} {finding.fix}")
            if finding.level == "problem":
                problems.append(finding.subject)
        if problems:
            raise CommandError(f"Not working: {', '.join(problems)}.")
