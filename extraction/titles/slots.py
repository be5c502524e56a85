"""One segment of a title, read into the slots."""

import re
from collections.abc import Sequence

from extraction import language
from extraction.titles import grammar
from extraction.titles.counts import Count
from extraction.titles.locations import location_after, location_before, location_ending
from extraction.titles.noun_phrases import criteria_end, criterion_length, is_countable, is_strong_criterion, phrase_end
from extraction.titles.parse import Parse
from extraction.titles.qualifiers import read_qualifiers
from extraction.titles.times import find_times
from extraction.titles.tokens import Token, word_at, written
from extraction.titles.words import singular

# Matched against folded tokens, each followed by a space.
_LEAD_IN = re.compile(
    rf"(?:(?:{language.pattern('titles/pointing_words')} (?:{language.pattern('titles/copulas')}|'s)"
    rf"|{language.pattern('titles/lead_ins')}"
    rf"|{language.pattern('titles/asking_verbs')}(?= the | top | \d)"
    r"|what(?! \w+ed )|(?:\w+ )?guide to(?= the (?:best|top) )|all(?! time)) )*"
)
_CHOOSING_VERBS = grammar.PRESENTING_VERBS | language.words("titles/choosing_verbs")
_KINDS_OF_TOP = language.words("titles/kinds_of_top")


def read_slots(tokens: Sequence[Token], count: Count | None, typed: bool) -> Parse:
    return _SlotReader(tokens, count, typed).read()


class _SlotReader:
    """Each step takes the tokens that it understands; what is left over becomes the qualifiers."""

    def __init__(self, tokens: Sequence[Token], count: Count | None, typed: bool) -> None:
        self.tokens, self.count, self.typed = tokens, count, typed
        self.times = find_times(tokens)
        self.in_time = {index for time in self.times for index in time}
        self.taken: set[int] = set()
        self.criterion: range | None = None
        self.location: range | None = None

    def read(self) -> Parse:
        start = self._skip_lead_in()
        if self.count:
            self._read_before_count(start, self.count)
            start = self.count.number.stop
        start = self._read_modifiers(start)
        concept = self._read_concept(start)
        self._read_late_criterion(concept.stop)
        time = self._read_time(start)
        return Parse(
            k=self.count.k if self.count else None,
            concept=self._text(concept),
            criterion=self._text(self.criterion),
            time=self._text(time),
            location=self._text(self.location),
            qualifiers=tuple(read_qualifiers(self.tokens, self.taken)),
        )

    def _word(self, index: int) -> str:
        return word_at(self.tokens, index)

    def _text(self, span: range | None) -> str | None:
        return written(self.tokens[span.start : span.stop]) if span else None

    def _take(self, span: range, with_preposition: bool = False) -> range:
        start = span.start
        if with_preposition:
            start -= self._word(start - 1) == "the"
            start -= self._word(start - 1) in grammar.PLAIN_PREPOSITIONS
        self.taken.update(range(start, span.stop))
        return span

    def _skip_lead_in(self) -> int:
        lead_in = _LEAD_IN.match("".join(f"{token.word.replace(' ', '')} " for token in self.tokens))
        end = lead_in[0].count(" ") if lead_in else 0
        if self.count:
            end = min(end, self.count.start)
        return self._take(range(end)).stop

    def _read_before_count(self, start: int, count: Count) -> None:
        """Reads "Asia's" in "Asia's 50 best restaurants", and "top" in "top 10"."""
        self._take(range(count.start, count.number.stop))
        if count.start < count.number.start:
            self.criterion = range(count.start, count.number.start)
        for first in range(start, count.start):
            place = location_before(self.tokens, first, count.start + 1)
            if place and all(
                self._word(at) in ("'s", "'", "the") or at in self.in_time for at in range(place.stop, count.start)
            ):
                self.location = self._take(place, with_preposition=True)
                break
        if not self.typed and any(self._word(index) in grammar.PHRASE_ENDS for index in range(start, count.start)):
            self._take(range(start, count.start))  # the writer's own words: "we tested"
        elif self._word(count.start - 1) in grammar.PREPOSITIONS | {"just", "only"}:
            self.taken.add(count.start - 1)

    def _read_modifiers(self, index: int) -> int:
        """Takes the words before the noun phrase, and returns its start: "of the world's all-time greatest"."""
        while index < len(self.tokens):
            word = self._word(index)
            has_criterion = self._has_criterion()
            if index in self.in_time:
                index += 1
            elif (
                (word in grammar.DETERMINERS and self._word(index + 1) != "in")
                or word in ("of", "'s", "'", ",")
                or self._intensifies(index)
            ):
                index = self._take(range(index, index + 1)).stop
            elif (end := criteria_end(self.tokens, index)) > index and (not has_criterion or word in ("top", "best")):
                if not has_criterion:
                    self.criterion = range(index, end)
                index = self._take(range(index, end)).stop
            elif (owner := self._owner_end(index)) and not has_criterion:
                place = location_before(self.tokens, index, owner + 1)
                if place and not self.location:
                    self.location = self._take(place)
                index = owner
            else:
                break
        return index

    def _has_criterion(self) -> bool:
        """Whether a criterion has been read, other than a bare "top", which any other replaces."""
        return [self._word(index) for index in self.criterion or ()] not in ([], ["top"])

    def _intensifies(self, index: int) -> bool:
        word = self._word(index)
        if word == "ultimate":
            return is_strong_criterion(self.tokens, index + 1)
        return (
            word in grammar.INTENSIFIERS
            and not self.tokens[index].criterion
            and criterion_length(self.tokens, index + 1) > 0
        )

    def _owner_end(self, start: int) -> int | None:
        """The index of a superlative that follows its owner, or None: "Canada's largest", "IMDb top"."""
        for index in range(start + 1, min(start + 5, len(self.tokens))):
            if index in self.in_time and self.typed:
                continue  # "Arsenal all time top scorers"
            if self._word(index - 1) in grammar.PHRASE_ENDS or index in self.in_time:
                break
            if is_strong_criterion(self.tokens, index):
                following = self._word(index + criterion_length(self.tokens, index))
                is_owned = self._word(index - 1) in ("'s", "'") or location_before(self.tokens, start, index + 1)
                is_a_top = self._word(index) == "top" and (not self.typed or self._word(index - 1) in _KINDS_OF_TOP)
                is_noun = is_a_top or following in ("practices", "sellers")
                return (
                    index if following and following not in grammar.PHRASE_ENDS and (is_owned or not is_noun) else None
                )
        return None

    def _read_concept(self, start: int) -> range:
        end = max(phrase_end(self.tokens, start, self.in_time), self.count.name_end if self.count else 0)
        after = location_after(self.tokens, end, self.in_time) or location_ending(self.tokens, start, end)
        if after and not self.location:
            self.location = self._take(after, with_preposition=True)
            end = min(end, after.start)
        if not self.location and (place := location_before(self.tokens, start, end)):
            self.location = self._take(place)
            start = self._read_modifiers(place.stop)
        while (further := self._complement_end(start, end)) > end:
            end = further
        return self._take(range(start, max(start, end)))

    def _complement_end(self, start: int, end: int) -> int:
        """The end of the concept with the words that complete its noun: "types of pipe", "alternatives to Trello"."""
        link, head = self._word(end), singular(self._word(end - 1))
        if end <= start or end in self.taken:
            return end
        if self._word(end + 1) in grammar.DETERMINERS:
            # Only a singular goes on through an article: "Lord of the Rings characters".
            further = phrase_end(self.tokens, end + 2, self.in_time | self.taken)
            is_name = link == "of" and not is_countable(self._word(end - 1)) and is_countable(self._word(further - 1))
            return further if is_name and further > end + 2 else end
        words = [token.word for token in self.tokens[start:end]]
        completes = (
            link in ("of", "like")
            or (link == "to" and head in grammar.RIVAL_NOUNS and self._word(end + 1) not in _CHOOSING_VERBS)
            or (link == "in" and singular(words[0]) in grammar.TOPIC_NOUNS and "in" not in words)
        )
        further = phrase_end(self.tokens, end + 1, self.in_time | self.taken) if completes else end
        return further if further > end + 1 else end

    def _read_late_criterion(self, start: int) -> None:
        """Reads "countries with the highest GDP" and "which mattress is best"."""
        if self._has_criterion():
            return
        for index in range(start + 1, len(self.tokens)):
            link = index - 1 - (self._word(index - 1) == "the")
            links = ("with", "have", "has", "is", "are") if link == start else ("with", "have", "has")
            if is_strong_criterion(self.tokens, index) and self._word(link) in links:
                if self._word(link) in ("is", "are"):
                    self.criterion = range(index, criteria_end(self.tokens, index))
                    self._take(range(link, self.criterion.stop))
                else:  # the phrase stays whole as a qualifier, since it names the measure
                    self.criterion = range(index, index + 1)
                return

    def _read_time(self, start: int) -> range | None:
        """The tokens of the time, or None. A year is preferred, then a time that follows the count."""
        times = [time for time in self.times if not self._is_aside(time)]
        if not times:
            return None
        time = min(times, key=lambda time: (not any(map(str.isdigit, self._text(time) or "")), time.stop <= start))
        if self._word(time.start - 1) in grammar.OPEN_ENDED:
            return None  # "since 2000" is no year; it stays a qualifier
        return self._take(time, with_preposition=True)

    def _is_aside(self, time: range) -> bool:
        """Whether a word of time belongs to a clause and not to the list: "tips that you'll ever need"."""
        in_clause = any(token.word in grammar.PRONOUNS or token.word == "that" for token in self.tokens[: time.start])
        return in_clause and self._word(time.start) in ("ever", "today", "right")
