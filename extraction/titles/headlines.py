"""Tells a news headline that counts something from the title of a list.

No one sign settles it: "3 men arrested" is news, "12 actors arrested before they were famous" is a list. So the signs
of each are given points, and the text is news if those of news lead clearly. A condition that is added to a sum
counts as one hint.
"""

from collections.abc import Sequence

from extraction import language
from extraction.titles import grammar, news_words
from extraction.titles.noun_phrases import criterion_length, is_strong_criterion
from extraction.titles.styles import is_start_case, is_title_case
from extraction.titles.tokens import Token, word_at
from extraction.titles.words import can_be, is_participle, is_plural, readings, singular

# What a sign is worth, for news or for a list.
_HINT, _SIGN, _STRONG_SIGN, _CLEAR_SIGN, _DECISIVE_SIGN = 1, 2, 3, 4, 5
_CLEAR_LEAD = _CLEAR_SIGN
_POINTS_BY_TOPICS = (0, _SIGN, _STRONG_SIGN)  # for none, one and several words of courts and disasters
_PAIR = 2  # hardly any list has two items, and many headlines do
_SHORT_LIST, _LONG_LIST, _LONGEST_LIST = 5, 60, 101  # counts outside these are ever more likely news
_BEFORE_THE_VERB = language.words("titles/before_the_verb")
_RELATIVES = language.words("titles/relatives")
_PERSONAL = grammar.PRONOUNS - {"he", "she", "they", "them"} | language.words("titles/personal")
_USUAL_LENGTHS = (10, 15, 20, 25, 30, 50, 100, 101)


def is_news(tokens: Sequence[Token], k: int, number: range, things: range, typed: bool) -> bool:
    """Whether the text reports an event of which the counted things are the subject: "3 men arrested"."""
    end = _subject_end(tokens, things)
    ranked = any(is_strong_criterion(tokens, index) for index in (number.start - 1, *things[:1]) if index >= 0)
    verb = _verb_points(tokens, end)
    story = _story_points(tokens, end) + _SIGN * (singular(word_at(tokens, end - 1)) in news_words.INCIDENTS)
    describes = is_participle(word_at(tokens, end)) and _verbs(word_at(tokens, end)).isdisjoint(news_words.EVENTS)
    if typed and (ranked or verb < _STRONG_SIGN or describes):
        return False  # whoever types a number nearly always wants that many
    if not verb and (ranked or not (story or k == _PAIR)):
        return False
    if ranked and k >= _SHORT_LIST and is_participle(word_at(tokens, end)):
        return False  # "top 10 states hit by tornadoes"
    news = verb + story + _subject_points(word_at(tokens, end - 1)) + _number_points(tokens[number.start], k)
    return news - _SIGN * ranked - _list_points(tokens, k, number, things, end) >= _CLEAR_LEAD


def _subject_points(head: str) -> int:
    noun = singular(head.rpartition("-")[2])
    return _SIGN if noun in news_words.SUBJECTS else _HINT * (noun.endswith(("er", "or", "ist", "ian", "ee", "ant")))


def _subject_end(tokens: Sequence[Token], things: range) -> int:
    """The index after the subject, leaving out a verb that was taken for a noun: "airlines | raise fares"."""
    for index in things[:-1]:
        word, following = tokens[index].word, tokens[index + 1].word
        modifies = word in grammar.MODIFYING_PLURALS or tokens[index].quoted
        if is_plural(word) and not modifies and following in _verbs(following):
            return index + 1
    first = word_at(tokens, things.start)
    if len(things) > 1 and news_words.SAID_OF_A_NUMBER & {first, f"{first} {word_at(tokens, things.start + 1)}"}:
        return things.start
    return things.stop


def _verbs(word: str) -> set[str]:
    return set(readings(word).get("VERB", ()))


def _verb_points(tokens: Sequence[Token], start: int) -> int:
    """Points for news, from how much the word after the subject reads like a headline's verb."""
    index = start
    while word_at(tokens, index) in _BEFORE_THE_VERB:
        index += 1
    verb, after, helped = word_at(tokens, index), word_at(tokens, index + 1), index > start
    if verb == "to":  # "5 schools to close", but "5 films to watch"
        return _STRONG_SIGN * (after in news_words.PLANS)
    if verb in news_words.STATES or f"{verb} {after}" in news_words.STATES:
        return _CLEAR_SIGN
    if f"{verb} {after}" in news_words.LIST_IDIOMS:
        return 0
    bases = _verbs(verb)
    if not bases or verb in grammar.PHRASE_ENDS or verb.endswith("ing") or _opens_a_clause(tokens, index):
        return _SIGN if helped else _late_verb_points(tokens, index)
    if verb.endswith("s") and verb not in bases:
        return 0  # a plural subject takes no such verb
    sentence_case = _is_in_sentence_case(tokens, index)
    if bases & news_words.EVENTS:
        return _CLEAR_SIGN + sentence_case
    if bases & news_words.DESCRIBING:
        return _HINT + (helped or sentence_case)
    if helped or is_participle(verb):
        return _SIGN + helped + sentence_case
    return _CLEAR_SIGN if set(readings(verb)) == {"VERB"} or sentence_case else _SIGN + (not is_start_case(tokens))


def _is_in_sentence_case(tokens: Sequence[Token], verb: int) -> bool:
    """Whether the verb is in lower case, as in most headlines and few titles of lists."""
    return tokens[verb].text.islower() and not is_title_case(tokens)


def _late_verb_points(tokens: Sequence[Token], start: int) -> int:
    """Points for news from a verb after a phrase or a clause: "2 men who posed as agents are sentenced"."""
    for index in range(start + 2, len(tokens)):
        word, before = tokens[index].word, tokens[index - 1].word
        if before == "to" or before in _RELATIVES | grammar.DETERMINERS or word.endswith(("s", "ing")):
            continue
        if word in news_words.STATES or _verbs(word) & news_words.EVENTS:
            return _SIGN + _is_in_sentence_case(tokens, index) if is_participle(word) else _HINT
    return 0


def _opens_a_clause(tokens: Sequence[Token], index: int) -> bool:
    """Whether a seeming verb is a noun in the subject of a clause: "cat" in "5 plants cat owners should avoid"."""
    subject, verb = word_at(tokens, index + 1), word_at(tokens, index + 2)
    opens = is_plural(subject) and (verb in grammar.AUXILIARIES or verb in grammar.PRESENTING_VERBS)
    return can_be(tokens[index].word, "NOUN") and (opens or subject in grammar.AUXILIARIES)


def _story_points(tokens: Sequence[Token], start: int) -> int:
    """Points for news from words of courts, disasters and quoted sources in the rest of the text."""
    rest = [token.word for token in tokens[start:]]
    quotes_a_source = "," in rest and not news_words.SOURCING.isdisjoint(rest[rest.index(",") :])
    topics = sum(not news_words.TOPICS.isdisjoint((word, singular(word))) for word in rest)
    return _STRONG_SIGN * quotes_a_source + _POINTS_BY_TOPICS[min(topics, len(_POINTS_BY_TOPICS) - 1)]


def _number_points(number: Token, k: int) -> int:
    """Points for news from the number: two or three, spelled out, or a large total that is not round."""
    unusual = (not _SHORT_LIST <= k <= _LONG_LIST) + (k > _LONGEST_LIST)
    size = _CLEAR_SIGN if k == _PAIR else -_HINT if k in _USUAL_LENGTHS else unusual
    return size + (number.count > 0)


def _list_points(tokens: Sequence[Token], k: int, number: range, things: range, end: int) -> int:
    rest = [token.word for token in tokens[end:]]
    heads = {singular(word_at(tokens, index - 1)) for index in (end, things.stop)}
    signs = (
        (_DECISIVE_SIGN, not heads.isdisjoint(grammar.LIST_NOUNS)),
        (_SIGN, criterion_length(tokens, things.start) > 0 and not is_strong_criterion(tokens, things.start)),
        (_STRONG_SIGN, word_at(tokens, number.start - 1) == "these" and k > _PAIR),
        (_SIGN, word_at(tokens, number.stop) == "of"),
        (_SIGN, word_at(tokens, end) == "to" and bool(_verbs(word_at(tokens, end + 1)) - news_words.PLANS)),
        (_STRONG_SIGN, not _PERSONAL.isdisjoint(rest)),
        (_SIGN, word_at(tokens, end) in _RELATIVES),
        (_SIGN, not news_words.CHATTY.isdisjoint(rest)),
        (_HINT, "their" in rest),
        (_SIGN, any(singular(word) in grammar.CLAUSE_NOUNS for word in rest)),
        (_SIGN + (k >= _SHORT_LIST), is_start_case(tokens)),
    )
    return sum(points for points, present in signs if present)
