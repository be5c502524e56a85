from collections.abc import Iterable
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from topk.library.export import export_lines
from topk.management.base import TopkCommand


class Command(TopkCommand):
    help = "Writes the library and the block list as JSON Lines, which `topk harvest` reads back."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="default: standard output")
        parser.add_argument(
            "--no-html", action="store_true", help="leave out the saved pages, which are most of the size"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        lines = export_lines(with_html=not options["no_html"])
        if options["file"] == "-":
            for line in lines:
                self.stdout.write(line)
            return
        try:
            _write_whole(Path(options["file"]), lines)
        except OSError as error:
            raise CommandError(f"Cannot write {options['file']}: {error.strerror or error}") from error


def _write_whole(path: Path, lines: Iterable[str]) -> None:
    """An export that is cut off never takes the place of an earlier one."""
    if path.exists() and not path.is_file():
        raise OSError("not a regular file")
    draft = path.with_name(f"{path.name}.part")
    with draft.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(f"{line}\n" for line in lines)
    draft.replace(path)
