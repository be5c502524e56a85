"""Tells a news headline that opens with a number from the title of a list."""

from collections.abc import Sequence

from extraction.titles import grammar
from extraction.titles.tokens import Token, is_title_case, word_at
from extraction.titles.words import is_plural, readings, singular

_BEFORE_THE_VERB = ("are", "were", "still", "now", "have", "reportedly")


def is_news(tokens: Sequence[Token], things: range, praised: bool) -> bool:
    """The counted things are the subject of an event: "3 men arrested", "six countries agree to a truce".

    Things that are `praised` ("best", "great") or typical of lists are news only if they are people who come to harm.
    """
    people = singular(word_at(tokens, things.stop - 1)) in grammar.PERSON_NOUNS
    index = things.stop + (word_at(tokens, things.stop) in _BEFORE_THE_VERB)
    verb = word_at(tokens, index)
    bases = set(readings(verb).get("VERB", ()))
    if (praised and not people) or verb.endswith("ing") or is_plural(verb) or verb in grammar.PHRASE_ENDS:
        return False
    if verb in grammar.NEWS_STATES or bases & grammar.NEWS_VERBS:
        return not _opens_a_clause(tokens, index)
    if praised or not bases or bases & grammar.PRESENTING_VERBS - grammar.MILD_NEWS_VERBS:
        return False
    if people:
        return not _opens_a_clause(tokens, index)
    is_finite = verb in bases and set(readings(verb)) == {"VERB"}
    return is_finite or (bool(bases & grammar.MILD_NEWS_VERBS) and not is_title_case(tokens))


def _opens_a_clause(tokens: Sequence[Token], index: int) -> bool:
    """The word is a noun after all, in the subject of a clause: "5 habits fire fighters should keep"."""
    return (
        index + 2 < len(tokens) and is_plural(tokens[index + 1].word) and tokens[index + 2].word in grammar.AUXILIARIES
    )
