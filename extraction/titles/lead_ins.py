"""Whether the words before a number lead into a list. "Here are 9 ..." does; "Police find 9 ..." does not."""

from collections.abc import Sequence

from extraction import language
from extraction.titles import grammar
from extraction.titles.styles import has_list_style
from extraction.titles.times import is_year
from extraction.titles.tokens import Token, word_at
from extraction.titles.words import is_participle, is_plural, readings, singular

_OPENING_WORDS = language.words("titles/opening_words") | {","}
_DEFINITE = language.words("titles/definite") | {","}
_LINKS = language.words("titles/count_links")
_POINTERS = language.words("titles/pointers")
_PRESENTING_PHRASES = language.words("titles/presenting_phrases")
_TELLING_VERBS = language.words("titles/telling_verbs")
_ILLUSTRATIONS = language.words("titles/illustrations")


def may_start_list(tokens: Sequence[Token], index: int, things: range, listy: bool, typed: bool) -> bool:
    """Whether the words before `index` can lead into a list. `listy`: its things are typical of lists ("tips")."""
    before = word_at(tokens, index - 1)
    if before in ("only", "just", "all") and word_at(tokens, index - 2) in ("the", "are", "literally", "here's"):
        return True
    if index <= 2 and all(token.word in _OPENING_WORDS for token in tokens[:index]):
        return True
    if before in (",", "'") and word_at(tokens, things.stop) == "to":
        return True  # "From Alien to Zodiac, 10 films to stream"
    if before in _DEFINITE or is_year(before):
        return index <= 1 or listy or before in ("these", "+") or _is_presented(tokens, index - 1, listy)
    if _is_presented(tokens, index, listy):
        return True
    if index == 1 and word_at(tokens, things.stop) == ",":
        return False  # "With 3 picks, Knicks look ahead"
    if before in _LINKS:
        return listy or (before == "in" and singular(tokens[things[-1]].word) in _ILLUSTRATIONS)
    if index > 1 and (verbs := readings(before).get("VERB")) and before.endswith(("s", "ed", "ing")):
        return listy and (before.endswith("ing") or not _TELLING_VERBS.isdisjoint(verbs))
    return listy and typed and index >= 3 and before not in grammar.PREPOSITIONS


def _is_presented(tokens: Sequence[Token], index: int, listy: bool) -> bool:
    """Whether the words before `index` present a list: "here are", "list of", "we tested"."""
    before, subject = word_at(tokens, index - 1), word_at(tokens, index - 2)
    if f"{subject} {before}" in _PRESENTING_PHRASES:
        return True
    if tokens[0].word in ("how", "why") and subject in ("i", "we"):
        return False  # a story: "How I read 52 books"
    if before in ("of", "me", "out", "us", "you"):
        before = subject
    elif _is_noun(subject) and before in readings(before).get("NOUN", ()):
        return False  # "Galaxy Watch 6 bands"
    if before.endswith("s") and index > 1 and before not in ("here's", "is"):
        return False  # "NASA picks 3 firms"
    if before in ("is", "are"):
        return index == 1 or subject in _POINTERS
    if before in ("need", "want"):
        return subject == "i"
    verbs = set(readings(before).get("VERB", ()))
    if _has_other_subject(tokens, index - 1):
        sounds_like_a_list = listy or has_list_style(tokens) or bool(verbs & {"share", "recommend"})
        return sounds_like_a_list and bool(verbs & _TELLING_VERBS)
    return before == "here" or bool(verbs & grammar.PRESENTING_VERBS) or (listy and subject in ("i", "we"))


def _has_other_subject(tokens: Sequence[Token], verb: int) -> bool:
    """Whether the verb's subject is someone other than the writer or the reader: "judges pick"."""
    before, first = word_at(tokens, verb - 1), tokens[0].word
    if before == "to":
        return first not in grammar.CLAUSE_OPENERS
    return is_plural(before) or (first in ("a", "an", "this") and is_participle(word_at(tokens, verb)))


def _is_noun(word: str) -> bool:
    return set(readings(word)) == {"NOUN"} and not is_plural(word) and word not in grammar.PHRASE_ENDS
