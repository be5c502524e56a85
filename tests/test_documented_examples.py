"""The manual's examples for programs, run on the sample pages."""

import doctest
import gzip
import io
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from django.core.management import call_command

import topk
from tests.support.invented_web import rivers_page
from tests.support.manual import ROOT, examples
from topk.judging import CautionCode, RefusalCode
from topk.public.errors import CODE_OF_STATUS
from topk.public.options import Options

USUAL_ADDRESS = "http://127.0.0.1:8000"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    """The files that the examples name."""
    monkeypatch.chdir(tmp_path)
    Path("saved.html").write_text(rivers_page())
    Path("lakes.html.gz").write_bytes(gzip.compress(rivers_page().encode()))
    Path("queries.txt").write_text("top 3 tallest buildings\n5 largest oceans\n")


def command_lines(page):
    return [shlex.split(line, comments=True) for block in examples(page, "sh") for line in block.splitlines()]


def test_python(live_server):
    text = "".join(examples("docs/python.md", "pycon")).replace(USUAL_ADDRESS, live_server.url)
    test = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert attempted and not failed


def test_readme(transactional_db, capsys):
    exec(*examples("README.md", "python"), {})
    assert capsys.readouterr().out.startswith("Burj Khalifa https://")


@pytest.mark.skipif(not shutil.which("curl"), reason="needs curl")
@pytest.mark.parametrize("words", command_lines("docs/api.md") + command_lines("docs/exports.md"), ids=" ".join)
def test_curl(live_server, words):
    command = [word.replace(USUAL_ADDRESS, live_server.url) for word in words]
    output = subprocess.run([*command, "--fail", "--noproxy", "*"], capture_output=True, check=True).stdout
    assert b"Burj Khalifa" in output or b"Aldwater" in output


@pytest.mark.parametrize("words", command_lines("docs/commands.md"), ids=" ".join)
def test_commands(db, words, monkeypatch, capsysbinary):
    if ">" in words:
        words = words[: words.index(">")]
    if "<" in words:
        *words, _, name = words
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(Path(name).read_bytes())))
    call_command(*words[1:])
    assert capsysbinary.readouterr().out


def test_every_public_name_field_and_code_is_in_the_manual():
    python, api = ((ROOT / "docs" / page).read_text("utf-8") for page in ("python.md", "api.md"))
    assert [name for name in topk.__all__ if f"`topk.{name}`" not in python] == []
    names = [*Options.model_fields, *topk.Answer.model_fields, *CODE_OF_STATUS.values()]
    assert [name for name in names if f"`{name}`" not in api] == []


def rows_under(header):
    table = (ROOT / "docs/using.md").read_text("utf-8").partition(header)[2].partition("\n\n")[0]
    rows = [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in table.splitlines()[2:]]
    assert rows
    return rows


@pytest.mark.parametrize(("kind", "question", "start"), rows_under("| To get | Type |"))
def test_what_can_be_asked(transactional_db, kind, question, start):
    answer = topk.ask(question)
    assert (answer.direct.text if answer.direct else answer.items[0].name).startswith(start)


@pytest.mark.parametrize(("question", "code", "because"), rows_under("| Type | Refused as |"))
def test_what_is_refused(transactional_db, question, code, because):
    answer = topk.ask(question)
    assert (list(answer.items), answer.refusal.code) == ([], code)


def test_every_refusal_and_warning_is_in_the_manual():
    manual = (ROOT / "docs/answers.md").read_text("utf-8")
    assert [code for code in (*RefusalCode, *CautionCode) if f"`{code}`" not in manual] == []
