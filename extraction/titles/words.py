"""Single words: folding, singulars and parts of speech, from lemminflect's dictionary."""

import re
import unicodedata
from functools import lru_cache

from extraction import language
from extraction.titles.dictionary import readings

_WORD = re.compile(r"[^\W_]+(?:\+\+|#)?")
_POSSESSIVE = re.compile(r"'s\b|'")
_DOTTED_INITIALS = re.compile(r"\b(?:[a-z]\.)+[a-z]\b\.?")
_PLAIN = str.maketrans({"’": "'", "‘": "'", "‐": "-", "‑": "-", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae"})
_ACCENT = re.compile("[\u0300-\u036f]")

_SINGULARS = {row["plural"]: row["singular"] for row in language.table("titles/singulars")}
_NOT_PLURAL = language.words("titles/not_plural")
_PLURAL_PARTICLES = language.words("titles/plural_particles")
_CLOSED_IN_S = language.words("titles/not_nouns_in_s")
_LONGEST_PET_NAME = 8  # letters
_SHORTEST_SUPERLATIVE = 6  # letters; "guest" and "quest" are none


def fold(text: str) -> str:
    """Lower case, without accents or typographic apostrophes."""
    if text.isascii():
        return text.lower()
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_PLAIN)


def split_words(text: str) -> list[str]:
    """The folded words, without punctuation: "U.S. Children's Sci-Fi" gives us, children, sci, fi."""
    folded = _DOTTED_INITIALS.sub(lambda initials: initials[0].replace(".", ""), fold(text))
    return _WORD.findall(_POSSESSIVE.sub("", folded))


def phrase_key(text: str) -> str:
    """The form under which a phrase is looked up, so that "Best-Selling" finds "best selling"."""
    return " ".join(split_words(text))


def lemmas(text: str) -> list[str]:
    """The words of `text`, folded and singular."""
    return [singular(word) for word in split_words(text)]


@lru_cache(maxsize=50_000)
def singular(word: str) -> str:
    if word in _SINGULARS:
        return _SINGULARS[word]
    if word in _NOT_PLURAL or not word.isalpha():
        return word
    if nouns := readings(word).get("NOUN"):
        return nouns[0]
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is", "ics")) or word in _CLOSED_IN_S:
        return word
    if word.endswith("ies"):
        is_pet_name = len(word) <= _LONGEST_PET_NAME and not word.endswith(
            ("ries", "ties", "cies", "flies")
        )  # "selfies"
        return word[:-1] if is_pet_name else word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes")) else word[:-1]


def is_plural(word: str) -> bool:
    first, _, last = fold(word).rpartition("-")
    return singular(last) != last or (bool(first) and last in _PLURAL_PARTICLES)  # "add-ons"


def is_superlative(word: str) -> bool:
    """Whether a word is an adjective in -est: true of "tallest" and "cringiest", false of "forest"."""
    if not word.endswith("est") or len(word) < _SHORTEST_SUPERLATIVE:
        return False
    if known := readings(word):
        return any(base != word for base in known.get("ADJ", ()) + known.get("ADV", ()))
    stem = word[:-3]
    return stem.endswith("i") or any("ADJ" in readings(base) for base in (stem, stem + "e", stem[:-1]))


def is_participle(word: str) -> bool:
    """Whether a word is a verb's form other than the base and the third person: "tested", "leading", "built"."""
    bases = readings(word).get("VERB", ())
    return bool(bases) and word not in bases and not word.endswith("s")


def can_be(word: str, part_of_speech: str) -> bool:
    return part_of_speech in readings(word)
