"""Whether two pages name the same thing. A missed match costs one vote; a false one misreports a source."""

import re
from collections import Counter
from collections.abc import Iterable, Set
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from extraction.language import stop_words, table, words
from extraction.titles.parse import Parse
from extraction.titles.places import known_place, place_key
from extraction.titles.words import singular, split_words

_NUMBER = re.compile(r"\d|^(?:ii|iii|iv|vi|vii|viii|ix)$")
_ENDS_IN_INITIALS = re.compile(r"[A-Z][a-z]\w* ([A-Z]{3})")
_NAMES_OF_A_KIND = 3
_ASIDE = re.compile(r"\(([^()]*)\)")
_LETTERS_FOR_A_TYPO = 12  # of the whole name
_SHORTEST_MISSPELT_WORD = 5  # in a shorter word, one letter makes another model: "Pro S", "Pro X"
_SHORTEST_ROOT = 4  # letters with which a word stands for a longer one of the topic: "rent", "rental"

Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Name:
    words: Words  # without what stands in brackets
    aside: Words
    subtitle: Words
    key: str  # one for all spellings of these words, and for all names of a place
    is_place: bool


@lru_cache(maxsize=8192)
def read_name(text: str) -> Name:
    """The parts of a name: "The U.S.A. (mainland)" has the key "unitedstates" and the aside ("mainland",)."""
    bare = _ASIDE.sub(" ", text).strip()
    own = _words(bare) or (text.casefold(),)
    is_place = "," not in bare and known_place(place_key(bare))
    key = "".join(_words(place_key(bare)) or own if is_place else own)
    return Name(own, _words(" ".join(_ASIDE.findall(text))), _words(bare.partition(": ")[2]), key, is_place)


def topic_of(parses: Iterable[Parse]) -> frozenset[str]:
    """The words with which titles say what their lists hold: "Best CRM tools for startups" gives crm, tool, startup."""
    phrases = (phrase for parse in parses for phrase in (parse.concept or "", *parse.qualifiers))
    found = {singular(word) for phrase in phrases for word in _words(phrase) if not _NUMBER.search(word)}
    return frozenset(found - stop_words() - words("sources/editions"))


def shared_initials(names: Iterable[str]) -> frozenset[str]:
    """Initials that end the names of several products, and so say their kind: "crm" from "Zoho CRM" and its like."""
    endings = Counter(found[1].lower() for name in set(names) if (found := _ENDS_IN_INITIALS.fullmatch(name)))
    return frozenset(word for word, count in endings.items() if count >= _NAMES_OF_A_KIND and not _NUMBER.search(word))


def same_item(a: str, b: str, topic: Set[str] = frozenset()) -> bool:
    """Whether the names are one thing. Either may repeat the lists' topic: among towers, "Key" is "Key Tower"."""
    x, y = read_name(a), read_name(b)
    if x.aside and y.aside and not (set(x.aside) <= set(y.aside) or set(y.aside) <= set(x.aside)):
        return False  # Dune (1984) and Dune (2021)
    if x.key == y.key:
        return True
    if x.is_place and y.is_place:
        return False
    if _misspelt(x.words, y.words) or _lengthened(x.words, y.words, topic) or _lengthened(y.words, x.words, topic):
        return True
    return _is_second_name(a, y) or _is_second_name(b, x)


def _words(text: str) -> Words:
    spelt_out = text.replace("+", " plus ").replace("#", " sharp ")
    return tuple(word for word in split_words(spelt_out) if word not in words("sources/fillers"))


def _is_second_name(text: str, of: Name) -> bool:
    """Whether the text is the other name that `of` gives.

    As "Sears Tower" is of "Willis Tower (Sears Tower)". A single word or a place in brackets says where or whose.
    """
    name = read_name(text)
    return " " in text and not name.is_place and name.words in (of.aside, of.subtitle)


def _misspelt(a: Words, b: Words) -> bool:
    """Whether one letter of a long word differs: "Finance Center", "Finance Centre"."""
    if len(a) != len(b) or len("".join(a)) < _LETTERS_FOR_A_TYPO or OSA.distance("".join(a), "".join(b)) > 1:
        return False
    differing = [word for pair in zip(a, b, strict=True) if pair[0] != pair[1] for word in pair]
    return all(len(word) >= _SHORTEST_MISSPELT_WORD and not _NUMBER.search(word) for word in differing)


def _lengthened(short: Words, long: Words, topic: Set[str]) -> bool:
    """Whether `long` is `short` with a maker before it, an ending such as "Inc." or words of the topic."""
    makers = words("sources/makers")
    if short[0] in makers and long[0] not in makers:
        short = short[1:] or short
    if tuple(word for word in long if word in short) != short:
        return False
    return all(
        word in short
        or (place == 0 and word in makers)
        or (place > 0 and word in words("sources/name_endings"))
        or (_is_of_topic(word, topic) and not makers.issuperset(short))  # "Google Analytics" is not Google
        for place, word in enumerate(long)
    )


def _is_of_topic(word: str, topic: Set[str]) -> bool:
    kinds = (row["kind"] for row in table("sources/kinds") if row["word"] == word)
    if any(each in topic for each in (singular(word), *kinds)):
        return True
    return len(word) >= _SHORTEST_ROOT and any(each[: len(word)] == word for each in topic)
