"""`topk.ask`, each time in a fresh interpreter on an empty data folder."""

import subprocess
import sys

from benchmarks.replay import ROOT, environment


def run(script, **variables):
    with environment(**{"TOPK_SEARCH": "samples"} | variables) as env:
        env.pop("DJANGO_SETTINGS_MODULE", None)
        done = subprocess.run([sys.executable, "-c", script], env=env, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.splitlines()


def test_it_works_in_an_event_loop_and_from_threads_and_leaves_the_process_alone():
    script = """
import asyncio, logging, os, time, topk
from concurrent.futures import ThreadPoolExecutor

def state():
    return time.tzname, list(logging.root.handlers), logging.root.level

async def cell():
    return topk.ask("top 3 tallest buildings")

before = state()
with ThreadPoolExecutor() as threads:
    print(*(len(answer.items) for answer in threads.map(topk.ask, ["2 largest oceans", "4 largest planets"])))
print(asyncio.run(cell()).items[0].name)
print(state() == before, os.environ["TZ"])
print(os.environ.get("DJANGO_SETTINGS_MODULE"))
"""
    assert run(script, TZ="EST5") == ["2 4", "Burj Khalifa", "True EST5", "None"]


def test_a_bad_setting_is_a_named_error():
    script = "import topk\ntry: topk.ask('rivers')\nexcept topk.SetupError as error: print(error)"
    assert "TOPK_DEADLINE" in run(script, TOPK_DEADLINE="soon")[0]


def test_in_another_django_project_it_points_to_the_client():
    script = """
import django, django.conf, topk
django.conf.settings.configure()
django.setup()
try: topk.ask('rivers')
except topk.SetupError as error: print(error)"""
    assert "topk.Client" in run(script)[0]
