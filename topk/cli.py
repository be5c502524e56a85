"""The `topk` command: Django's own, on a data folder that it first makes ready."""

import atexit
import gc
import io
import os
import sys
from importlib.metadata import version

USAGE = """\
topk answers questions such as "top 10 tallest buildings" with the table and its sources.

usage: topk COMMAND [options]

  serve              run the site
  ask QUERY          search the web and print the list
  extract PAGE...    print the main list of saved pages or addresses
  parse TEXT         show how a query or a title is read
  mcp                serve ask and extract to an AI agent, over standard input and output
  harvest PATH...    add the lists in files, folders and WARC archives to the library
  watch add QUERY    watch a ranking change; also list, run, follow and remove
  export             write the library as JSON Lines
  reindex            bring the library's older lists up to date
  doctor             try each search provider and say what is wrong
  createsuperuser    make an account for /admin/

`topk COMMAND --help` lists a command's options, and `topk help --commands` Django's own commands.
Settings are environment variables named TOPK_*; see docs/settings.md."""

HELP = {"help", "--help", "-h"}
NEED_NO_DATABASE = {"check", "migrate", "makemigrations", "showmigrations", "sqlmigrate"}
RARE_COLLECTIONS = (200_000, 1, 1)  # new objects before a collection; then few collections before a deeper one
INTERRUPTED, BROKEN_PIPE = 130, 141  # as a shell reports SIGINT and SIGPIPE


def main() -> None:
    arguments = sys.argv[1:] or ["help"]
    _use_utf8()
    try:
        if len(arguments) == 1 and arguments[0] in HELP:
            print(USAGE)
        elif arguments in (["version"], ["--version"]):
            print("topk", version("topk"))
        else:
            _run(arguments)
        sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
        sys.exit(BROKEN_PIPE)


def _use_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")


def _run(arguments: list[str]) -> None:
    # Pages are small, so a thread for each core in the maths libraries costs memory and gains nothing.
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(variable, "1")
    os.environ["DJANGO_SETTINGS_MODULE"] = "topk.settings"

    # Start-up makes many objects that live to the end, and searching them for garbage takes a fifth of its time.
    gc.disable()
    atexit.register(gc.freeze)

    # Imported here, so that the help is instant and Ctrl-C during these imports is quiet.
    import django
    from django.core.management import execute_from_command_line, get_commands

    from topk.config import ConfigError
    from topk.serving.database import prepare_database

    try:
        django.setup()
        if arguments[0] in get_commands().keys() - NEED_NO_DATABASE and not {"--help", "-h"} & set(arguments):
            prepare_database()
        gc.freeze()
        gc.enable()
        if arguments[0] == "ask":  # which goes on to load spaCy, the models and the gazetteer
            gc.set_threshold(*RARE_COLLECTIONS)
        execute_from_command_line(["topk", *arguments])
    except ConfigError as error:
        sys.exit(f"topk: {error}")
