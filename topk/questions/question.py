"""What someone typed, checked and split into words and operators."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass

from extraction.titles.defaults import default_vocabulary
from extraction.titles.parser import parse_query
from topk.fetching.urls import on_site, site_of
from topk.public.errors import InvalidQuestion
from topk.questions.plan import Plan

MAX_QUERY_LENGTH = 300
MAX_K = 1000

_SITE_OPERATOR = re.compile(r"(?<!\S)(-?)site:(?:https?://)?([^\s/]+)\S*", re.IGNORECASE)
_STATED_COUNT = re.compile(r"\btop[\s-]*(\d{1,3}(?:,\d{3})+|\d+)\b", re.IGNORECASE)
_THOUSANDS = re.compile(r"\d,?\d{3}|thousand|million", re.IGNORECASE)
_YEARS = range(1900, 2100)


class QuestionError(InvalidQuestion):
    """The query is empty or past a limit. The message says what to change."""


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    strict: bool = False
    refresh: bool = False
    plan: Plan | None = None  # one that was edited, to be used in place of reading the text

    def __post_init__(self) -> None:
        check_length(self.text)
        printable = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in self.text)
        object.__setattr__(self, "text", " ".join(printable.split()))
        if not any(character.isalnum() for character in self.words):
            raise QuestionError("The query is empty. Say what to rank, such as “top 10 tallest buildings”.")
        if (k := _large_count(self.words)) > MAX_K:
            raise QuestionError(f"The query asks for {k:,} rows; the limit is {MAX_K:,}.")

    @property
    def words(self) -> str:
        return " ".join(_SITE_OPERATOR.sub("", self.text).split())

    @property
    def key(self) -> str:
        return hashlib.sha256(f"{self.strict:d}{self.text}{self.plan or ''}".encode()).hexdigest()

    @property
    def only_sites(self) -> list[str]:
        return self._sites(sign="")

    def excludes(self, url: str) -> bool:
        if any(on_site(url, site) for site in self._sites(sign="-")):
            return True
        return bool(self.only_sites) and not any(on_site(url, site) for site in self.only_sites)

    def _sites(self, sign: str) -> list[str]:
        return [site_of(f"http://{site}") for minus, site in _SITE_OPERATOR.findall(self.text) if minus == sign]


def check_length(text: str) -> None:
    if len(text) > MAX_QUERY_LENGTH:
        raise QuestionError(f"The text is too long: {len(text):,} characters, and the limit is {MAX_QUERY_LENGTH}.")


def _large_count(words: str) -> int:
    if (stated := _STATED_COUNT.search(words)) and (count := int(stated[1].replace(",", ""))) not in _YEARS:
        return count
    # Only the parser can tell "5000 best films" from "5000 mAh power banks"; most queries need not wait for it.
    return (parse_query(words, default_vocabulary()).k or 0) if _THOUSANDS.search(words) else 0
