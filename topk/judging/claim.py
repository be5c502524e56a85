"""What a list says of itself: which things it holds, what orders them, under which conditions, and where it ends."""

import datetime
import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import product
from urllib.parse import unquote, urlsplit

from extraction.language import words as word_file
from extraction.records import Item, Order, Page, RankedList
from extraction.titles.criteria import meaning_of, ranked_by
from extraction.titles.grammar import LIST_NOUNS
from extraction.titles.noun_phrases import head_noun
from extraction.titles.parse import Parse
from extraction.titles.parser import parse_title
from extraction.titles.places import WORLD, is_demonym, place_key, place_name
from extraction.titles.times import years
from extraction.titles.vocabulary import Meaning, Vocabulary
from extraction.titles.words import lemmas, singular, split_words
from extraction.values import in_terms_of
from topk.judging.figures import Figures, falling_measure, figure_columns
from topk.judging.wording import Word, Wording, stem, synonyms_of
from topk.questions import Category, Threshold, conditions_in, is_praise

_SITE_NAME = re.compile(r"\s[-–—|·«»<]+\s((?:[^-–—|·«»<\s]\S*\s?){1,4})$")
_SAME_ROWS = 0.6  # of a list's rows that a table on its page must have, to be a table of the same things
_FEW_MENTIONS, _MENTIONS_A_ROW = 3, 0.5
_NEAR_THE_FLOOR = 1.5
_MOST_ROWS_JOINED = 100
_ROUND_LENGTHS = (100, 200, 250, 500, 1000)
_parse_heading = lru_cache(maxsize=2048)(parse_title)
_conditions_in = lru_cache(maxsize=2048)(conditions_in)


@dataclass(frozen=True)
class Claim:
    page: Page
    ranked: RankedList
    vocabulary: Vocabulary
    today: datetime.date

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

    @cached_property
    def _title_and_site(self) -> tuple[str, str]:
        """A site's name says little of one page: "Money tips | CBC Bank" is no list of banks."""
        title, concept = self.page.title, self.page.parse.concept or ""
        found = _SITE_NAME.search(title)
        return (title[: found.start()], found[1]) if found and concept not in found[1] else (title, "")

    @property
    def title_texts(self) -> list[str]:
        return [self._title_and_site[0], self.page.heading, *self.own_titles]

    @cached_property
    def titles(self) -> Wording:
        return Wording.of(self.vocabulary, *self.title_texts, self.ranked.name_column)

    @property
    def summary_texts(self) -> list[str]:
        return [
            self.page.description,
            self.ranked.intro,
            self._title_and_site[1],
            unquote(urlsplit(self.page.url).path),
        ]

    @cached_property
    def summary(self) -> Wording:
        return Wording.of(self.vocabulary, *self.summary_texts)

    @cached_property
    def headers(self) -> Wording:
        return Wording.of(self.vocabulary, self.ranked.name_column, *self.columns)

    def mentions(self, word: Word) -> int:
        """How often the page's text uses the word, or its commonest synonym."""
        counts = dict.fromkeys({word.stem, *word.compounds, *synonyms_of(word, self.vocabulary)}, 0)
        beginnings = tuple(form[:2] for form in counts)  # stemming every keyword would take longer than all the rest
        for keyword, count in self.page.keywords.items():
            if keyword.startswith(beginnings) and (form := stem(singular(keyword))) in counts:
                counts[form] += count
        return max(counts.values())

    def uses_often(self, word: Word) -> bool:
        """Whether its text has the word about as often as it would if it were true of most rows."""
        return self.mentions(word) >= max(_FEW_MENTIONS, _MENTIONS_A_ROW * len(self.items))

    @cached_property
    def own_parse(self) -> Parse:
        return _parse_heading(self.own_titles[-1], self.vocabulary) if self.own_titles else Parse()

    @cached_property
    def parse(self) -> Parse:
        """The page's title speaks for its main list, a heading for any other."""
        page, own = self.page.parse, self.own_parse
        first, second = (page, own) if self.is_main else (own, page)
        criteria = [criterion for criterion in (first.criterion, second.criterion) if criterion]
        measurable = (each for each in criteria if (meaning := meaning_of(each, self.vocabulary)) and meaning.measures)
        return replace(
            first,
            k=first.k or (own.k if self.is_main else None),
            concept=page.concept or own.concept,
            criterion=next(measurable, criteria[0] if criteria else None),
            time=first.time or second.time,
            location=first.location or second.location,
            qualifiers=next((parse for parse in (first, second) if ranked_by(parse)), first).qualifiers,
        )

    @cached_property
    def meaning(self) -> Meaning | None:
        return meaning_of(self.parse.criterion, self.vocabulary)

    @cached_property
    def ranked_by(self) -> str | None:
        return ranked_by(self.parse)

    @cached_property
    def place(self) -> str | None:
        """The key of the place that it is limited to."""
        first = next(iter(split_words(self.parse.concept or "")), "")
        key = place_key(self.parse.location or (first if self.is_measured and is_demonym(first) else WORLD))
        return None if key == WORLD else key

    @property
    def place_name(self) -> str:
        return self.parse.location or place_name(self.place or WORLD)

    @property
    def written_on(self) -> datetime.date:
        """The day from which its "this year" and "right now" count."""
        return self.page.date or self.today

    @cached_property
    def years(self) -> tuple[int, int] | None:
        return years(self.parse.time, self.written_on)

    @cached_property
    def limits(self) -> list[Threshold | Category]:
        """The thresholds and exclusions in its titles: "under $500", "non-slip"."""
        found = (each for text in self.title_texts for each in _conditions_in(text, self.vocabulary, self.today))
        return [
            each
            for each in found
            if (isinstance(each, Threshold) and not (each.low and each.high))
            or (isinstance(each, Category) and each.negated)
        ]

    @cached_property
    def items(self) -> tuple[Item, ...]:
        """Its rows. A blog's picks gain the columns of the page's comparison table."""
        items = self.ranked.items
        if not self.is_table and len(items) <= _MOST_ROWS_JOINED:
            for other in self.page.lists:
                if other.layout == "table" and len(other.items) <= _MOST_ROWS_JOINED:
                    items = _with_columns_of(items, other.items)
        return items

    @cached_property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(column for item in self.items for column in item.attributes))

    @cached_property
    def figures(self) -> list[Figures]:
        return figure_columns(self.items)

    @cached_property
    def own_measure(self) -> Figures | None:
        return falling_measure(self.figures) if self.is_table else None

    @property
    def is_by_figures(self) -> bool:
        """Its rows are here as a matter of fact, not of an editor's taste."""
        measurable = self.meaning and self.meaning.measures and not is_praise(self.meaning, self.vocabulary)
        return self.is_table and bool(self.ranked_by or measurable or (not self.parse.criterion and self.figures))

    @property
    def is_measured(self) -> bool:
        """As `is_by_figures`, also for an article on the ten tallest. Nobody measures the "biggest myths"."""
        is_abstract = head_noun(self.parse.concept or "") in LIST_NOUNS - {"place"}
        is_measurable = self.meaning and self.meaning.measures and not is_praise(self.meaning, self.vocabulary)
        return self.is_by_figures or bool(is_measurable and not is_abstract)

    def _floor_in_intro(self) -> Threshold | None:
        """“Only stadiums that hold 40,000 or more”, where a column's figures do begin there."""
        found = _conditions_in(self.ranked.intro, self.vocabulary, self.today) if self.is_table else ()
        for limit, column in product(
            (each for each in found if isinstance(each, Threshold) and not each.high), self.figures
        ):
            least = min((value for value in column.values if value), key=lambda value: value.magnitude)
            floor = limit.low and in_terms_of(limit.low, least)
            if (
                floor
                and column.dimension != "date"
                and floor.magnitude <= least.magnitude < _NEAR_THE_FLOOR * floor.magnitude
            ):
                return limit
        return None

    @cached_property
    def extent(self) -> str | None:
        """What it is cut down to, such as "the 100 tallest"; None if it claims to hold all of its things."""
        size = len(self.items)
        if self.parse.criterion or self.parse.k:
            return f"the {size} {(self.parse.criterion or 'first').lower()}"
        if limit := next((each for each in self.limits if isinstance(each, Threshold) and each.low), None):
            return f"those {limit.text}"
        if floor := self._floor_in_intro():
            return f"those {floor.text}"
        title = f" {' '.join(lemmas(self.title_texts[0]))} "
        is_selection = any(f" {phrase} " in title for phrase in word_file("judging/selections"))
        is_round = size in _ROUND_LENGTHS and self.ranked.order in (Order.STATED, Order.SORTED)
        return f"its first {size}" if is_selection or is_round or self.page.next_url else None


def _with_columns_of(items: tuple[Item, ...], rows: tuple[Item, ...]) -> tuple[Item, ...]:
    names = [set(split_words(row.name)) for row in rows]
    partners = []
    for item in items:
        own = set(split_words(item.name))
        alike = [place for place, name in enumerate(names) if name and own and (name <= own or own <= name)]
        alike = [place for place in alike if names[place] == own] or alike
        partners.append(alike[0] if len(alike) == 1 else None)
    uses = Counter(partners)
    if sum(place is not None and uses[place] == 1 for place in partners) < _SAME_ROWS * len(items):
        return items
    return tuple(
        replace(item, attributes=rows[place].attributes | item.attributes, values=rows[place].values | item.values)
        if place is not None and uses[place] == 1
        else item
        for item, place in zip(items, partners, strict=True)
    )
