"""Keeps an answer that a page showed, so that its exports hold the same rows whatever the web does meanwhile."""

import re
from dataclasses import replace

from django.core.cache import cache
from django.utils.crypto import salted_hmac

from topk.answers.answer import Answer
from topk.answers.asking import CACHE_FORMAT
from topk.library.bans import Bans
from topk.search.registry import PROVIDERS
from topk.web.errors import Problem

KEPT_SECONDS = 24 * 3600
_TOKEN = re.compile(r"[0-9a-f]{64}")


def keep_shown(answer: Answer) -> str:
    """Returns the token for `shown_answer`. All views of one answer share a token and one stored copy."""
    token = salted_hmac(__name__, f"{answer.answered_at.isoformat()} {answer.text}", algorithm="sha256").hexdigest()
    if not cache.has_key(_key(token)):
        may_keep_hits = all(PROVIDERS[report.name].storable for report in answer.providers)
        cache.set(_key(token), answer if may_keep_hits else replace(answer, links=()), KEPT_SECONDS)
    return token


def shown_answer(token: str) -> Answer:
    """Returns the kept answer, unless it has expired or the operator has since hidden or blocked one of its pages."""
    answer = cache.get(_key(token)) if _TOKEN.fullmatch(token) else None
    bans = Bans()
    if answer is None or _is_banned(answer, bans):
        raise Problem(410, "The answer on that page is no longer kept. Ask again, and export the rows that you see.")
    return replace(answer, suggested=tuple(link for link in answer.suggested if not bans.covers(link.url)))


def _is_banned(answer: Answer, bans: Bans) -> bool:
    """Whether any rows or cells are from a page that is now hidden or blocked, or from a copy of a hidden list."""
    by_confidence = sorted(answer.lists, key=lambda judged: judged.extracted.confidence)
    # A judgement's page has no lists, so each page is given back its first.
    pages = {judged.page.url: replace(judged.page, main=judged.extracted) for judged in by_confidence}
    before_redirects = (link.url for link in answer.links if link.kept)
    addresses = {*pages, *before_redirects, *(lent.origin.url for lent in answer.borrowed)}
    return any(map(bans.covers, addresses)) or any(map(bans.covers_list_of, pages.values()))


def _key(token: str) -> str:
    return f"shown:{CACHE_FORMAT}:{token}"
