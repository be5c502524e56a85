"""Closed word classes and the kinds of noun that the parser tells apart.

Each file in `language/en/titles/` says what its words are for. Nouns are singular.
"""

from extraction import language

ARTICLES = language.words("titles/articles")
DETERMINERS = ARTICLES | language.words("titles/determiners")
CONJUNCTIONS = language.words("titles/conjunctions")
PREPOSITIONS = language.words("titles/prepositions")
AUXILIARIES = language.words("titles/auxiliaries")
PRONOUNS = language.words("titles/pronouns")
CLAUSE_OPENERS = language.words("titles/clause_openers")
TRAILING_ADVERBS = language.words("titles/trailing_adverbs")
LIST_CLAUSE_OPENERS = language.words("titles/list_clause_openers")
# What ends a noun phrase wherever it stands.
PHRASE_ENDS = PREPOSITIONS | AUXILIARIES | PRONOUNS | CLAUSE_OPENERS | DETERMINERS
INTENSIFIERS = language.words("titles/intensifiers")

LIST_NOUNS = language.words("titles/list_nouns")
CLAUSE_NOUNS = language.words("titles/clause_nouns")
PICK_NOUNS = language.words("titles/pick_nouns")
PLACEHOLDER_NOUNS = PICK_NOUNS | language.words("titles/placeholder_nouns")
ASSESSED = language.words("titles/assessed")
TOPIC_NOUNS = language.words("titles/topic_nouns")
RIVAL_NOUNS = language.words("titles/rival_nouns")
MODIFYING_PLURALS = language.words("titles/modifying_plurals")
MASS_NOUNS = language.words("titles/mass_nouns")
UNITS = language.words("titles/units")
LABELS = language.words("titles/labels")
PRESENTING_VERBS = language.words("titles/presenting_verbs")
LOCATED_NOUNS = language.words("titles/located_nouns")
VENUE_NOUNS = language.words("titles/venue_nouns")
PLACING_WORDS = language.words("titles/placing_words")
PLACING_PHRASES = language.words("titles/placing_phrases")
PLACINGS = language.words("titles/placings")
PLAIN_PREPOSITIONS = language.words("titles/plain_prepositions")
OPEN_ENDED = language.words("titles/open_ended")
