"""Reads a Spanish, Portuguese, French or German title: "Las 10 ciudades más grandes de España".

The count is what extraction depends on. The other slots are read more roughly than in English.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from babel import Locale
from text_to_num import text2num

from extraction.titles.counts import LONGEST_PLAIN_LIST
from extraction.titles.languages import Grammar
from extraction.titles.parse import Parse
from extraction.titles.places import known_place
from extraction.titles.segments import Segment
from extraction.titles.times import is_year
from extraction.titles.tokens import Token, word_at, written
from extraction.titles.words import phrase_key
from extraction.values import is_unit_word, read_month

_TOP = "top"
_LONGEST_PLACE = 3  # words
_LONGEST_MODIFIER = 2  # words between a count and its noun: "13 pädagogisch wertvolle Ideen"


def read_foreign(segments: Sequence[Segment], grammar: Grammar) -> Parse:
    """The slots of the first segment that has a count, or else of the first. Others may give the things or the year."""
    parses = [_Reader(segment.tokens, grammar).read() for segment in segments]
    main = next((parse for parse in parses if parse.k), parses[0])
    if not main.concept:
        topic = next((parse for parse in parses if parse.concept), main)
        main = replace(topic, k=main.k, criterion=topic.criterion or main.criterion)
    return replace(main, time=main.time or next((parse.time for parse in parses if parse.time), None))


class _Reader:
    def __init__(self, tokens: Sequence[Token], grammar: Grammar) -> None:
        self.tokens, self.grammar = tokens, grammar
        self.opening = grammar.articles | grammar.of | grammar.lead_ins

    def read(self) -> Parse:
        counted = next(filter(self._is_count, range(len(self.tokens))), None)
        start = self._skip(0, self.opening) if counted is None else self._skip(counted + 1, self.opening)
        criterion = range(start, self._criterion_end(start))
        things = self._things(self._skip(criterion.stop, self.grammar.articles | self.grammar.of))
        late = self._skip(things.stop, self.grammar.articles)  # "les villes les plus peuplées"
        end = things.stop
        if not criterion and self._word(late) in self.grammar.most:
            criterion = range(late, end := self._criterion_end(late))
        if not criterion and counted and self._is_superlative(counted - 1):
            criterion = range(counted - 1, counted)
        place = self._place(end)
        rest = [token for index, token in enumerate(self.tokens) if index >= end and index not in place]
        narrows = any(t.is_word and t.word not in self.grammar.function_words and not is_year(t.word) for t in rest)
        return Parse(
            k=None if counted is None else self._number(counted),
            concept=self._text(things),
            criterion=self._text(criterion),
            time=next((token.text for token in self.tokens if is_year(token.word)), None),
            location=self._text(place),
            qualifiers=(written(rest),) if narrows else (),
        )

    def _word(self, index: int) -> str:
        """The folded word; of an elided pair such as "d'été", the first."""
        return word_at(self.tokens, index).partition("'")[0]

    def _text(self, span: range) -> str | None:
        return written(self.tokens[span.start : span.stop]) or None

    def _skip(self, index: int, words: frozenset[str]) -> int:
        while word_at(self.tokens, index) in words:
            index += 1
        return index

    def _number(self, index: int) -> int | None:
        token = self.tokens[index]
        if (digits := token.word.removesuffix("+")).isdecimal():
            return int(digits)
        if not token.word.isalpha() or token.word in self.grammar.function_words:
            return None
        try:
            return text2num(token.text.lower(), self.grammar.language)
        except ValueError:
            return None

    def _is_count(self, index: int) -> bool:
        number, before, after = self._number(index), self._word(index - 1), self._word(index + 1)
        if not number or not 1 < number <= LONGEST_PLAIN_LIST or before in self.grammar.labels:
            return False
        if before == _TOP:  # but not a place in one: "entra en el top 10"
            article = index - 2
            return not (self._word(article) in self.grammar.function_words and not self._is_presented(article + 1))
        if after in self.grammar.units | self.grammar.news or (is_unit_word(after) and not self._is_plural(index + 1)):
            return False
        first = self._skip(index + 1, self.grammar.articles | self.grammar.of)
        if self._is_superlative(first) or (self._is_superlative(index - 1) and before not in self.grammar.most):
            return True
        if first > index + 1 or not after or read_month(self.tokens[index + 1].text, self.grammar.language):
            return False  # "3 de mayo"
        things = self._things(self._criterion_end(first))
        names_things = any(map(self._is_plural, things[: _LONGEST_MODIFIER + 1]))
        is_ranked = self._word(self._skip(things.stop, self.grammar.articles)) in self.grammar.most
        return names_things and (self._is_presented(index) or (is_ranked and before in self.grammar.articles))

    def _is_presented(self, index: int) -> bool:
        """Whether only articles, or words such as "descubre los", lead up to `index`."""
        while self._word(index - 1) in self.grammar.articles | self.grammar.of:
            index -= 1
        before = self._word(index - 1)
        return before in ("", ",") or before in self.grammar.lead_ins or is_year(before)

    def _is_plural(self, index: int) -> bool:
        word = word_at(self.tokens, index)
        return word.endswith(self.grammar.plural_endings) and word not in self.grammar.function_words

    def _is_superlative(self, index: int) -> bool:
        word = self._word(index)
        if word in self.grammar.most:
            return self._word(index + 1).isalpha() and self._word(index + 1) not in self.grammar.function_words
        # A German noun has a capital, and may end as a superlative does: "Kosten", "Künste".
        by_ending = word.endswith(self.grammar.superlative_endings) and self.tokens[index].text.islower()
        return word == _TOP or word in self.grammar.superlatives or by_ending

    def _criterion_end(self, index: int) -> int:
        if self._is_superlative(index):
            return index + 1 + (self._word(index) in self.grammar.most)
        return index + (self._word(index) in self.grammar.praise)

    def _things(self, start: int) -> range:
        """The noun with its adjectives and what "de" joins to it: "juegos de guerra online"."""
        end = start
        while self._is_content(end) or (end > start and self._joins_noun(end)):
            end += 1
        return range(start, end)

    def _is_content(self, index: int) -> bool:
        word = self._word(index)
        is_closed = word in self.grammar.function_words or word in self.grammar.most or word == _TOP
        return any(map(str.isalpha, word)) and not is_closed

    def _joins_noun(self, index: int) -> bool:
        if self._word(index) not in self.grammar.of or self._place(index).start == index + 1:
            return False
        return "'" in self.tokens[index].word or self._is_content(index + 1)

    def _place(self, start: int) -> range:
        """The first known place after a preposition, from `start` on."""
        for index in range(start, len(self.tokens)):
            if self._word(index) in self.grammar.before_places:
                first = self._skip(index + 1, self.grammar.articles)
                for end in range(min(len(self.tokens), first + _LONGEST_PLACE), first, -1):
                    name = phrase_key(written(self.tokens[first:end]))
                    is_capitalised = not self.tokens[first].text.islower()
                    if name in _territories(self.grammar.language) or (is_capitalised and known_place(name)):
                        return range(first, end)
        return range(0)


@cache
def _territories(language: str) -> frozenset[str]:
    """The language's names for the world, its regions and its countries."""
    return frozenset(map(phrase_key, Locale(language).territories.values()))
