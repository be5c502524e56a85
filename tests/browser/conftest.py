"""The real server in its own process, an invented web on loopback, and Chromium."""

import os
import re
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.invented_web import kettles_page, offer, rivers_page
from tests.support.servers import Server

TOPK = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>'

expect.set_options(timeout=20_000)


@dataclass
class Site:
    url: str
    web: Server
    env: dict

    def run(self, *arguments, **env):
        subprocess.run([*TOPK, *map(str, arguments)], env=self.env | env, check=True, capture_output=True)


@pytest.fixture(scope="session")
def running_site(tmp_path_factory):
    with Server() as web:
        env = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"} | {
            "TOPK_DATA_DIR": str(tmp_path_factory.mktemp("site")),
            "TOPK_SEARCH": "searxng,samples",
            "TOPK_SEARXNG_URL": web.url,
            "TOPK_RATE_LIMIT": "0",
            "TOPK_DEADLINE": "30",
        }
        with subprocess.Popen([*TOPK, "serve", "--port", "0"], env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                yield Site(re.search(r"http://\S+", server.stdout.readline())[0], web, env)
            finally:
                server.terminate()


# By module, not by session: while Playwright's event loop is open, Django refuses database calls in other tests.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        candidates = ("chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path)
        path = next(filter(None, map(shutil.which, candidates)), None)
        if not path:
            pytest.skip("no browser: put Chromium on PATH, or run `playwright install chromium`")
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def site(browser, running_site):
    web = running_site.web
    web.reply("/rivers", rivers_page())
    web.reply("/kettles", kettles_page())
    for rank in range(1, 6):
        web.reply(f"/kettle-{rank}.svg", PICTURE, headers={"Content-Type": "image/svg+xml"})
    offer(web, {"/rivers": "Top 8 Longest Rivers", "/kettles": "The 5 Best Kettles"})
    web.received.clear()
    return running_site


@pytest.fixture
def open_page(browser, site):
    """Opens a tab with Playwright's context options. A script error or a policy violation fails the test."""
    contexts, faults = [], []

    def open_tab(**options):
        context = browser.new_context(base_url=site.url, **options)
        contexts.append(context)
        context.route(lambda url: urlsplit(url).hostname != "127.0.0.1", lambda route: route.abort())
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        return page

    yield open_tab
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    return open_page()
