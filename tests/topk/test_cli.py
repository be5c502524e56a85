"""The `topk` command, run as a process on an empty data folder."""

import os
import re
import signal
import socket
import subprocess
from subprocess import PIPE

import pytest
from django.core.management import get_commands

from benchmarks.replay import TOPK, environment
from topk.cli import USAGE

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")


@pytest.fixture(scope="module")
def env():
    with environment() as env:
        yield env


def run(env, *arguments, **variables):
    return subprocess.run([*TOPK, *arguments], env=env | variables, capture_output=True, encoding="utf-8", timeout=120)


@pytest.mark.parametrize("arguments", [[], ["--help"]])
def test_help_needs_no_valid_settings(env, arguments):
    result = run(env, *arguments, TOPK_DEADLINE="soon")
    assert (result.returncode, result.stdout.strip()) == (0, USAGE)


def test_help_lists_every_command_of_the_product():
    listed = set(re.findall(r"^  (\w+)", USAGE, re.MULTILINE))
    assert listed == {name for name, app in get_commands().items() if app == "topk"} | {"createsuperuser"}


def test_a_bad_setting_is_one_line(env):
    result = run(env, "serve", TOPK_SEARCH="brave")
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr == "topk: TOPK_SEARCH names brave: set TOPK_BRAVE_KEY or take it out.\n"


def test_an_unreachable_database_is_one_line_without_the_password(env):
    pytest.importorskip("psycopg")
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        result = run(env, "serve", DATABASE_URL=f"postgres://topk:hush@127.0.0.1:{not_listening.getsockname()[1]}/topk")
    assert result.returncode == 1
    assert re.fullmatch(r"topk: DATABASE_URL: .+\n", result.stderr)
    assert "hush" not in result.stderr


def test_a_damaged_database_file_is_one_line(env, tmp_path):
    (tmp_path / "topk.sqlite3").write_text("not a database " * 100)
    assert re.fullmatch(r"topk: TOPK_DATA_DIR: .+\n", run(env, "serve", TOPK_DATA_DIR=str(tmp_path)).stderr)


def test_the_deployment_check_is_clean_behind_a_proxy(env):
    result = run(env, "check", "--deploy", "--fail-level", "WARNING", TOPK_HTTPS="true")
    assert (result.returncode, result.stderr) == (0, "")


def test_output_is_utf8_in_any_locale(env):
    result = run(env, "shell", "-v0", "-c", r"print('Z\u00fcrich \u6771')", LC_ALL="C", PYTHONIOENCODING="ascii")
    assert result.stdout == "Zürich 東\n"


@posix_only
@pytest.mark.parametrize(
    ("stop", "status"), [(lambda job: job.stdout.close(), 141), (lambda job: job.send_signal(signal.SIGINT), 130)]
)
def test_a_closed_pipe_and_ctrl_c_end_it_quietly(env, stop, status):
    # Python leaves SIGINT ignored if it was started so, as a background job is.
    script = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\nwhile True: print('row')"
    with subprocess.Popen([*TOPK, "shell", "-v0", "-c", script], env=env, stdout=PIPE, stderr=PIPE) as job:
        job.stdout.readline()
        stop(job)
        assert (job.communicate(timeout=60)[1], job.returncode) == (b"", status)
