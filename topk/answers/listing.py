"""One list in its page, with the texts that say what it is."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from urllib.parse import unquote, urlsplit

from extraction.records import Page, RankedList
from extraction.titles.criteria import meaning_of, ranked_by
from extraction.titles.parse import Parse
from extraction.titles.parser import parse_title
from extraction.titles.vocabulary import Meaning, Vocabulary
from extraction.titles.words import singular
from topk.answers.columns import Column, numeric_columns
from topk.answers.intent import Intent
from topk.answers.wording import Word, Wording, stem, synonyms_of

_SITE_NAME = re.compile(r"\s[-–—|·«»<]+\s((?:[^-–—|·«»<\s]\S*\s?){1,4})$")
_parse_heading = lru_cache(maxsize=2048)(parse_title)


@dataclass(frozen=True)
class Listing:
    page: Page
    ranked: RankedList
    intent: Intent

    @property
    def is_main(self) -> bool:
        """Extraction doubts a table among several, or amid prose; the likeliest is still what the title means."""
        return self.ranked is self.page.main or (self.is_table and self.ranked is self.page.lists[0])

    @property
    def is_table(self) -> bool:
        return self.ranked.layout == "table" or bool(self.ranked.name_column)

    @cached_property
    def own_titles(self) -> list[str]:
        """Its caption and the headings that it stands under, less the page's own."""
        titles = dict.fromkeys((*self.ranked.sections, self.ranked.title))
        return [title for title in titles if title and title not in (self.page.title, self.page.heading)]

    @property
    def titles(self) -> list[str]:
        return [self._title_and_site[0], self.page.heading, *self.own_titles]

    @cached_property
    def _title_and_site(self) -> tuple[str, str]:
        """A site's name says little of one page: "Money tips | CBC Bank" is no list of banks."""
        title, concept = self.page.title, self.page.parse.concept or ""
        found = _SITE_NAME.search(title)
        return (title[: found.start()], found[1]) if found and concept not in found[1] else (title, "")

    @cached_property
    def title_wording(self) -> Wording:
        return self.intent.wording(*self.titles, self.ranked.name_column)

    @cached_property
    def summaries(self) -> list[str]:
        path = unquote(urlsplit(self.page.url).path)
        return [self.page.description, self.ranked.intro, *self.ranked.columns, self._title_and_site[1], path]

    @cached_property
    def summary_wording(self) -> Wording:
        return self.intent.wording(*self.summaries)

    def mentions(self, word: Word) -> int:
        """How often the page's text uses the word, or its commonest synonym."""
        counts = dict.fromkeys({word.stem, *word.compounds, *synonyms_of(word, self.intent.vocabulary)}, 0)
        beginnings = tuple(form[0] for form in counts)  # stemming every keyword would take longer than all the rest
        for keyword, count in self.page.keywords.items():
            if keyword.startswith(beginnings) and (form := stem(singular(keyword))) in counts:
                counts[form] += count
        return max(counts.values())

    @cached_property
    def own_parse(self) -> Parse:
        return _parse_heading(self.own_titles[-1], self.intent.vocabulary) if self.own_titles else Parse()

    @cached_property
    def offered(self) -> Parse:
        """What the list claims to be. The page's title speaks for its main list, a heading for any other."""
        page, own = self.page.parse, self.own_parse
        first, second = (page, own) if self.is_main else (own, page)
        measured = next((parse for parse in (first, second) if ranked_by(parse)), first)
        return replace(
            first,
            k=page.k if self.is_main else own.k,
            concept=page.concept or own.concept,
            criterion=_criterion(first, second, self.intent.vocabulary),
            time=first.time or second.time,
            location=first.location or second.location,
            qualifiers=measured.qualifiers,
        )

    @cached_property
    def meaning(self) -> Meaning | None:
        return meaning_of(self.offered.criterion, self.intent.vocabulary)

    @cached_property
    def ranked_by(self) -> str | None:
        return ranked_by(self.offered)

    @cached_property
    def columns(self) -> list[Column]:
        return numeric_columns(self.ranked.items)


def _criterion(first: Parse, second: Parse, vocabulary: Vocabulary) -> str | None:
    """“Top 10” over a table says less than the page's "tallest"."""
    stated = [criterion for criterion in (first.criterion, second.criterion) if criterion]
    measured = (
        criterion for criterion in stated if (meaning := meaning_of(criterion, vocabulary)) and meaning.measures
    )
    return next(measured, stated[0] if stated else None)
