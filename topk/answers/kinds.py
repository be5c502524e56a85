"""What sort of thing a list holds, by its head noun. Tips on choosing a kayak are not kayaks."""

import re
from collections.abc import Iterable

from extraction.titles.grammar import MASS_NOUNS, PLACEHOLDER_NOUNS, RIVAL_NOUNS
from extraction.titles.noun_phrases import head_noun
from extraction.titles.words import is_plural, singular, split_words, word_set
from topk.answers.listing import Listing
from topk.answers.wording import Word

# Nouns of one family stand in for each other once the other words agree: "tutoring sites", "tutoring platforms".
_FAMILIES = {
    "advice": word_set("""
        tip way step advice trick hack strategy tactic method technique practice rule principle habit lesson secret
        solution benefit reason resolution guideline takeaway
    """),
    "product": word_set("""
        app application software tool platform program system site website service provider product subscription
        marketplace solution
    """),
    "maker": word_set("""
        company firm agency business brand chain manufacturer supplier developer contractor vendor provider service
    """),
    "school": word_set("school college university institution"),
    "course": word_set("course program class certification certificate"),
    "trend": word_set("trend prediction innovation takeaway"),
    "rival": RIVAL_NOUNS,
}
_ABOUT_THINGS = {"advice", "trend", "rival", "maker"}  # lists of these name a thing without listing it
_VAGUE = PLACEHOLDER_NOUNS | word_set("thing idea item example type kind essential winner seller stuff leader holder")
_ASKS_FOR_ADVICE = re.compile(r"^(?:how to|what to know)\b", re.IGNORECASE)
_CONJUNCTION = re.compile(r",| and | or | & |/", re.IGNORECASE)


def families_of(words: Iterable[Word]) -> set[str]:
    return {name for word in words for name, nouns in _FAMILIES.items() if word.lemma in nouns}


def kinds_listed(listing: Listing) -> list[Word]:
    """The nouns by which the title, the heading and the name column say what the items are."""
    own = listing.own_parse
    concepts = [listing.page.parse.concept, own.concept if own.k or own.criterion or not listing.is_main else None]
    kinds = [word for concept in filter(None, concepts) for word in _plural_heads(concept, listing)]
    kinds += listing.intent.wording(listing.ranked.name_column).content[-1:]
    if _ASKS_FOR_ADVICE.match(listing.page.title):
        kinds += listing.intent.wording("way").words
    return [word for word in kinds if word.lemma not in _VAGUE and word.lemma != "name"]


def lists_another_kind(listing: Listing) -> bool:
    """Espresso machines for espresso beans, camera lenses for cameras: its text may speak of those all it likes."""
    intent, listed = listing.intent, kinds_listed(listing)
    asked = intent.wording("way").words if _ASKS_FOR_ADVICE.match(intent.text) else intent.words("head")
    if not listed or not asked or asked[0].lemma in _VAGUE:
        return False
    if _is_another_compound(asked[0], listed[0], listing):
        return True
    wanted, offered = families_of(asked), families_of(listed)
    if wanted & offered or any(word.stem == own.stem or word.senses & own.senses for word in asked for own in listed):
        return False
    if any(map(intent.wording(intent.parse.concept).says, listed)) and not _names_only(wanted):
        return False
    if "product" in wanted and not offered:  # a "service" or a "tool" is whatever the other words say
        return not all(map(listing.title_wording.says, intent.words("modifier")))
    concept = listing.page.parse.concept or ""
    before_head = intent.wording(concept).content[-2:-1]
    if intent.wording(intent.parse.concept).share_of(before_head) and _only_restates(listed, before_head[0], asked):
        return False
    if (wanted | offered) & _ABOUT_THINGS:
        return True
    # Another of its titles may have the noun: "Best podcasts: the top shows".
    rest = [title.replace(concept, "") if _plural_heads(concept, listing) else title for title in listing.titles]
    return not intent.wording(*rest).share_of(asked)


def _is_another_compound(asked: Word, listed: Word, listing: Listing) -> bool:
    """The vocabulary knows board games as a thing of their own, so they are neither video games nor card games."""
    if asked.stem != listed.stem or not listed.senses or asked.senses & listed.senses:
        return False
    return bool(asked.senses) or not all(map(listing.title_wording.says, listing.intent.words("modifier")[-1:]))


def _only_restates(listed: list[Word], before_head: Word, asked: list[Word]) -> bool:
    """Meal delivery services are meal delivery; publishing companies are publishers, but car companies are no cars."""
    if "product" in families_of(listed) or listed[0].lemma == "brand":
        return any(word.stem == before_head.stem or word.senses & before_head.senses for word in asked)
    names_a_doer = any(word.lemma.endswith("er") and word.lemma[:-2] in before_head.lemma[:-1] for word in asked)
    return (
        names_a_doer and not families_of(listed) & {"advice", "trend", "rival"} and before_head.lemma != asked[0].lemma
    )


def _names_only(families: set[str]) -> bool:
    """“Shoe brands” has "shoe" in it but asks for no shoes; "CRM software" does ask for CRMs."""
    return bool(families & _ABOUT_THINGS) and "product" not in families


def _plural_heads(concept: str, listing: Listing) -> list[Word]:
    """A title whose head noun is singular ("Hot 100", "Gym setup") names the list, not its items."""
    heads = {head_noun(part) for part in _CONJUNCTION.split(concept)}
    plurals = {singular(word) for word in split_words(concept) if is_plural(word) or word in MASS_NOUNS}
    return [word for word in listing.intent.wording(concept).words if word.lemma in heads & plurals]
