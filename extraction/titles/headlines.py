"""Tells a news headline that opens with a number from the title of a list."""

from collections.abc import Sequence

from extraction.titles import grammar
from extraction.titles.tokens import Token, is_title_case, word_at
from extraction.titles.words import can_be, is_participle, is_plural, readings, singular

_BEFORE_THE_VERB = ("are", "were", "still", "now", "have", "reportedly")


def is_news(tokens: Sequence[Token], things: range, praised: bool) -> bool:
    """The counted things are the subject of an event: "3 men arrested", "six countries agree to a truce".

    Things that are `praised` ("best", "great") or typical of lists are news only if they are people who come to harm.
    """
    people = singular(word_at(tokens, things.stop - 1)) in grammar.PERSON_NOUNS
    index = things.stop
    while word_at(tokens, index) in _BEFORE_THE_VERB:
        index += 1
    verb = word_at(tokens, index)
    bases = set(readings(verb).get("VERB", ()))
    if (praised and not people) or verb.endswith("ing") or is_plural(verb) or verb in grammar.PHRASE_ENDS:
        return verb == "missing"
    if _opens_a_clause(tokens, index):
        return False
    if verb in grammar.NEWS_STATES or bases & grammar.NEWS_VERBS:
        return True
    if praised or not bases or bases & grammar.PRESENTING_VERBS - grammar.MILD_NEWS_VERBS - {"introduce"}:
        return False
    return people or _is_event(tokens, index, bases)


def _is_event(tokens: Sequence[Token], index: int, bases: set[str]) -> bool:
    """Headlines are mostly in sentence case, where a word that may be a noun or a verb is taken for the verb."""
    verb = tokens[index].word
    in_sentence_case = tokens[index].text.islower() and not is_title_case(tokens)
    if is_participle(verb) or verb == "found":
        return in_sentence_case and bool(bases & grammar.MILD_NEWS_VERBS)
    return set(readings(verb)) == {"VERB"} or (in_sentence_case and not can_be(verb, "ADJ"))


def _opens_a_clause(tokens: Sequence[Token], index: int) -> bool:
    """The word is a noun after all, in the subject of a clause: "5 plants cat owners should avoid"."""
    subject, verb = word_at(tokens, index + 1), word_at(tokens, index + 2)
    return is_plural(subject) and (verb in grammar.AUXILIARIES or verb in grammar.PRESENTING_VERBS)
