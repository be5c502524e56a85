"""What is left of a question when the rest has been read: the phrases that say which things are wanted."""

import re

from extraction.titles.grammar import CONJUNCTIONS, PHRASE_ENDS, PREPOSITIONS
from extraction.titles.words import can_be, fold, is_plural
from topk.questions.draft import GAP, WORD, Draft, cue
from topk.questions.plan import Phrase

RIVALS = "alternatives"
_ERRAND = rf"\bfor (?:an?|my|our|the) (?:\w+ )?{cue('errands')}(?: (?:i am|i'm|im) writing)?"


def is_content(word: str) -> bool:
    """False for the little words that join phrases. "US" and "IT" are names."""
    return (word.isupper() and len(word) == 2) or fold(word) not in PHRASE_ENDS | CONJUNCTIONS | {"not", "there", "it"}


def take_errands(draft: Draft) -> None:
    draft.take_all(_ERRAND)
    draft.take_all(cue("idioms"))


def take_rivalry(draft: Draft) -> bool:
    """Whether the question asks for what can replace a thing: "apps like Zoom", "instead of Zoom"."""
    for found in draft.each(r"\b(?P<things>\w+) (?P<like>like) (?P<name>\w+)"):
        following = draft.after(found.end(), r"(?P<word>[a-z]+s)\b")
        if (is_plural(found["things"]) or found["things"].endswith("thing")) and not (
            following and can_be(following["word"], "VERB")
        ):
            draft.strike(*found.span("like"))
            return True
    return bool(draft.take_all(cue("rivals") + r"(?! out\b)"))


def take_subject(draft: Draft) -> tuple[Phrase, ...]:
    draft.take_all(rf"(?<![-\w]){cue('chatter')}(?![-\d])")
    phrases: list[Phrase] = []
    link, run = "", list[str]()
    for token in [*re.findall(rf"{WORD}|[{GAP},;:?!()]|\.(?= )", draft.rest), GAP]:
        if token[0].isalnum() and is_content(token):
            run.append(token)
            continue
        if run:
            phrases.append(Phrase(" ".join(run), link))
            link, run = "", []
        word = fold(token)
        if word in PREPOSITIONS or word in ("that", "and", "or"):
            link = word
        elif word in ",;:?!().":
            link = ""
    return tuple(phrases)
