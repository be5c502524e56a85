"""Text as tokens, with the vocabulary's phrases marked on them by spaCy's tokenizer and phrase matcher."""

import re
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from extraction import language
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import fold, phrase_key, split_words

# Hyphenated words, amounts ("$1,000", "75%", "35+") and initials ("U.S.") stay whole.
_PREFIX = re.compile(r"""^(?:[(\[{"“”«„*¿¡,;:|]|[‘'](?!\d0s))""")
_SUFFIX = re.compile(r"""(?:[)\]}"“”»*,;:!?…®™|]|(?<=\w)['’][sS]|['’]|(?<!\b[A-Za-z])\.|(?<=\d)\.)$""")
_INFIX = re.compile(r"""[|—()\[\]]|\.{3}|--|(?<!\d)[–,;]|[–,;](?!\d)""")
_ABBREVIATION = re.compile(rf"{language.pattern('titles/abbreviations')}\.$", re.IGNORECASE)
_LOPSIDED_DASH = re.compile(r"(?<=\w)- (?=[A-Z])(?!And |Or |To )")  # "Easy Crafts- My Blog"
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\ufe0f\ufeff]")
_HASH_AFTER_TOP = re.compile(r"(?<=\btop )#(?=\d)", re.IGNORECASE)
_LONGEST_QUOTED_NAME = 8  # tokens
_GLUED_TOP = re.compile(r"#?(top)[-#]?(.+)", re.IGNORECASE)


@dataclass(slots=True)
class Token:
    text: str
    word: str  # folded
    spaced: bool  # white space stands before it
    criterion: int = 0  # the length, in tokens, of the longest criterion phrase that starts here
    count: int = 0  # the same for a count word
    number: int = 0  # that count word's number
    quoted: bool = False  # it stands in quotation marks, as part of a name

    @property
    def is_word(self) -> bool:
        return any(character.isalnum() for character in self.text)


def written(tokens: Sequence[Token]) -> str:
    """The tokens as they stood in the text."""
    return "".join(" " * token.spaced + token.text for token in tokens).strip()


def word_at(tokens: Sequence[Token], index: int) -> str:
    """The folded word at `index`; empty beyond either end."""
    return tokens[index].word if 0 <= index < len(tokens) else ""


def tokenize(text: str, vocabulary: Vocabulary) -> list[Token]:
    if text.count('"') == 1:
        text = re.sub(r'(?<=\d)"', "″", text)  # inches, not a quotation
    text = _HASH_AFTER_TOP.sub("", text)
    text = _LOPSIDED_DASH.sub(" - ", text)
    printable = "".join(character if character.isprintable() else " " for character in _INVISIBLE.sub("", text))
    with _lock:
        return _reader(vocabulary).read(" ".join(printable.split()))


def _mark_quotations(tokens: list[Token]) -> None:
    marks = [index for index, token in enumerate(tokens) if token.text in ('"', "“", "”")]
    for opening, closing in zip(marks[::2], marks[1::2], strict=False):
        if closing - opening <= _LONGEST_QUOTED_NAME + 1 and closing - opening < len(tokens) - 1:
            for token in tokens[opening + 1 : closing]:
                token.quoted = True


class _Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        from spacy.matcher import PhraseMatcher
        from spacy.tokenizer import Tokenizer
        from spacy.tokens import Doc
        from spacy.vocab import Vocab

        self.strings = Vocab()
        self.doc_of = lambda words: Doc(self.strings, words=words)
        self.tokenizer = Tokenizer(
            self.strings, {}, _PREFIX.search, _SUFFIX.search, _INFIX.finditer, _ABBREVIATION.match
        )
        self.numbers = {phrase_key(word): count.number for word, count in vocabulary.counts.items()}
        self.matcher = PhraseMatcher(self.strings)
        for kind, phrases in (("criterion", vocabulary.criteria), ("count", vocabulary.counts)):
            self.matcher.add(kind, [self.doc_of(words) for words in map(split_words, phrases) if words])

    def read(self, text: str) -> list[Token]:
        with self.strings.memory_zone():  # or spaCy would remember every word that it has ever seen
            tokens = self._split(text)
            self._mark_phrases(tokens)
        _mark_quotations(tokens)
        return tokens

    def _split(self, text: str) -> list[Token]:
        tokens: list[Token] = []
        spaced = True
        for piece in self.tokenizer(text):
            glued = _GLUED_TOP.fullmatch(piece.text)
            is_count = glued and (glued[2].isdigit() or phrase_key(glued[2]) in self.numbers)
            for part in glued.groups() if glued and is_count else (piece.text,):
                tokens.append(Token(part, fold(part), spaced))
                spaced = False
            spaced = bool(piece.whitespace_)
        return tokens

    def _mark_phrases(self, tokens: list[Token]) -> None:
        """Marks criteria and counts. They match across hyphens ("best-selling") but not inside "easy-care"."""
        words: list[str] = []
        starts, ends = {}, {}
        for index, token in enumerate(tokens):
            if token.word != "'s":
                starts[len(words)] = index
                words += split_words(token.word) or ["|"]
                ends[len(words)] = index + 1
        for kind, start, end in sorted(self.matcher(self.doc_of(words)), key=lambda match: match[2]):
            if start in starts and end in ends:
                token, length = tokens[starts[start]], ends[end] - starts[start]
                if self.strings.strings[kind] == "criterion":
                    token.criterion = length
                else:
                    token.count, token.number = length, self.numbers[" ".join(words[start:end])]


_lock = threading.Lock()  # a spaCy vocabulary must not be shared between threads
_reader = lru_cache(maxsize=4)(_Reader)
