"""The grammars of the languages other than English, and which of them a title is written in."""

import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from extraction.language import stop_words, table
from extraction.titles.places import unmistakable_place
from extraction.titles.words import fold, is_superlative, readings

LANGUAGES = ("es", "pt", "fr", "de")
_WORD = re.compile(r"[^\W\d_]+")
_LONGEST_PLACE = 3  # words: "Rio de Janeiro"
_NO_WORDS = re.compile(r"'s\b|\S*\w\.\w\S*|\S*\d\S*")  # possessives, sites' names and model numbers
# What a word counts towards its language.
_SUPERLATIVE = 2.0
_OWN = 1.0  # a word of its grammar
_LOAN = 0.5  # one that another language may have borrowed
_UNKNOWN = 0.2  # one that is not English
_SHARED = "top"  # every one of these languages has borrowed it


@dataclass(frozen=True, eq=False)
class Grammar:
    """The folded words of `titles/grammar.csv`, which explains each role."""

    language: str
    articles: frozenset[str]
    of: frozenset[str]
    before_places: frozenset[str]
    function_words: frozenset[str]  # with the three above
    lead_ins: frozenset[str]
    superlatives: frozenset[str]
    most: frozenset[str]
    praise: frozenset[str]
    units: frozenset[str]
    labels: frozenset[str]
    news: frozenset[str]
    particles: frozenset[str]
    plural_endings: tuple[str, ...]
    superlative_endings: tuple[str, ...]
    letters: frozenset[str]
    known: frozenset[str]  # the words of every role


@cache
def grammar_of(language: str) -> Grammar:
    written: defaultdict[str, list[str]] = defaultdict(list)
    for row in table("titles/grammar", language):
        written[row["role"]] += row["words"].lower().split()
    letters = frozenset(written.pop("letter"))
    plural, superlative = (tuple(written.pop(f"{kind} ending", ())) for kind in ("plural", "superlative"))
    role = defaultdict(frozenset, {name: frozenset(map(fold, entries)) for name, entries in written.items()})
    return Grammar(
        language=language,
        articles=role["article"],
        of=role["of"],
        before_places=role["in"],
        function_words=role["function"] | role["article"] | role["of"] | role["in"],
        lead_ins=role["lead-in"],
        superlatives=role["superlative"],
        most=role["most"],
        praise=role["praise"],
        units=role["unit"],
        labels=role["label"],
        news=role["news"],
        particles=role["particle"],
        plural_endings=plural,
        superlative_endings=superlative,
        letters=letters,
        known=frozenset().union(*role.values()),
    )


def foreign_grammar(text: str) -> Grammar | None:
    """The grammar of the language that the text's words speak for clearly more than for English; None for English."""
    found = _WORD.findall(_NO_WORDS.sub(" ", text))
    words = _without_places([word for word in found if word.lower() != _SHARED])
    leads = {grammar: _lead_over_english(words, grammar) for grammar in map(grammar_of, LANGUAGES)}
    best = max(leads, key=leads.__getitem__)
    return best if leads[best] >= _OWN else None


def _lead_over_english(words: list[str], grammar: Grammar) -> float:
    """The sum of the words' signs. Unknown words alone prove nothing, since names are unknown in every language."""
    pairs = zip_longest(words, words[1:], fillvalue="")
    signs = {word.lower(): _sign(word, following, grammar) for word, following in pairs}.values()
    return sum(signs) if max(signs, default=0) > _UNKNOWN else 0


def _sign(word: str, following: str, grammar: Grammar) -> float:
    """How much a word speaks for the language, or below zero for English."""
    lower, folded = word.lower(), fold(word)
    if lower in stop_words() or readings(lower):
        english = _SUPERLATIVE if is_superlative(lower) else _OWN if lower in stop_words() else _LOAN
        return 0 if folded in grammar.known else -english
    if folded in grammar.superlatives or (word.islower() and folded.endswith(grammar.superlative_endings)):
        return _SUPERLATIVE
    if (folded in grammar.particles and following[:1].isupper()) or (len(word) == 1 and word.isascii()):
        return 0  # "Leonardo da Vinci"
    if folded in grammar.known:
        return _LOAN if folded in grammar.function_words and not word.islower() else _OWN  # "Sans Serif"
    return _UNKNOWN if grammar.letters.isdisjoint(lower) else _LOAN


def _without_places(words: list[str]) -> list[str]:
    """The words outside names such as "Los Angeles" and "São Paulo", which say nothing of the language."""
    in_place = {
        index
        for start in range(len(words))
        for end in range(start + 1, min(start + _LONGEST_PLACE, len(words)) + 1)
        if unmistakable_place(fold(" ".join(words[start:end])))
        for index in range(start, end)
    }
    return [word for index, word in enumerate(words) if index not in in_place]
