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
    if answer is None or any(map(bans.covers, {judged.page.url for judged in answer.lists})):
        raise Problem(410, "The answer on that page is no longer kept. Ask again, and export the rows that you see.")
    return answer


def _key(token: str) -> str:
    return f"shown:{CACHE_FORMAT}:{token}"
