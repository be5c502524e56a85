"""Whether two sources name the same thing. A missed match costs one vote, a false one misreports a source."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz.distance import OSA

from extraction.titles.places import known_place, place_key
from extraction.titles.words import lemmas, singular, split_words

_FILLER = frozenset({"the", "a", "an", "and", "of"})
# Words that say what kind of thing it is, not which one: "HubSpot CRM", "Alamo Rent a Car", "Apple Inc."
_KIND_WORDS = frozenset(
    lemmas(
        "inc incorporated corp corporation co company ltd limited llc plc ag sa nv group holdings com io "
        "app software platform suite tool service system solution online cloud crm erp cms vpn "
        "accounting analytics marketing email website builder hosting storage agency car rent rental "
        "hotel resort airline airport mount mt lake river national park"
    )
)
_MAKERS = frozenset(
    {"adobe", "amazon", "apache", "apple", "atlassian", "cisco", "google", "ibm", "intuit", "microsoft"}
)
_NUMBER = re.compile(r"\d|^(?:ii|iii|iv|vi|vii|viii|ix)$")
_ASIDE = re.compile(r"\(([^()]*)\)")
_LETTERS_FOR_A_TYPO = 12

Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Name:
    words: Words  # without what stands in brackets
    aside: Words
    subtitle: Words
    place: str


def same_item(a: str, b: str, topic: Set[str] = frozenset()) -> bool:
    """`topic` holds the lemmas of what the lists are about, which a name may repeat: "Key" and "Key Tower"."""
    x, y = _read(a), _read(b)
    if x.aside and y.aside and x.aside != y.aside and _numbers(x.aside) and _numbers(y.aside):
        return False  # Dune (1984) and Dune (2021)
    if x.place == y.place or _same_words(x.words, y.words, topic):
        return True
    return any(len(one.words) > 1 and one.words in (other.aside, other.subtitle) for one, other in ((x, y), (y, x)))


@lru_cache(maxsize=8192)
def _read(name: str) -> _Name:
    bare = _ASIDE.sub(" ", name)
    return _Name(
        words=_words(bare) or (name.casefold(),),
        aside=_words(" ".join(_ASIDE.findall(name))),
        subtitle=_words(bare.partition(": ")[2]),
        place=key if "," not in name and known_place(key := place_key(name)) else name,
    )


def _words(text: str) -> Words:
    return tuple(
        word for word in split_words(text.replace("+", " plus ").replace("#", " sharp ")) if word not in _FILLER
    )


def _numbers(words: Words) -> list[str]:
    return [word for word in words if _NUMBER.search(word)]


def _same_words(a: Words, b: Words, topic: Set[str]) -> bool:
    joined_a, joined_b = "".join(a), "".join(b)
    if joined_a == joined_b:
        return True
    short, long = sorted((a, b), key=len)
    if len(short) == len(long):
        if len(joined_a) < _LETTERS_FOR_A_TYPO or OSA.distance(joined_a, joined_b, score_cutoff=1) > 1:
            return False
        # One letter in a long word is a spelling (Center, Centre); in a short one it is another model (Pro S, Pro X).
        return all(u == v or (min(len(u), len(v)) > 4 and not _numbers((u, v))) for u, v in zip(a, b, strict=True))
    core = [word for word in long if word in short]
    extra = [singular(word) for word in long if word not in short]
    if tuple(core) != short or _MAKERS.issuperset(short):
        return False
    return all(word in _KIND_WORDS or word in topic or (word in _MAKERS and word == long[0]) for word in extra)
