"""The words that mark a news headline. Nouns are singular and verbs are in their base form."""

from extraction import language

SUBJECTS = language.words("titles/news_subjects")
EVENTS = language.words("titles/news_events")
STATES = language.words("titles/news_states")
PLANS = language.words("titles/news_plans")
INCIDENTS = language.words("titles/news_incidents")
SAID_OF_A_NUMBER = language.words("titles/news_said_of_a_number")
DESCRIBING = language.words("titles/news_describing")
LIST_IDIOMS = language.words("titles/news_list_idioms")
TOPICS = language.words("titles/news_topics")
SOURCING = language.words("titles/news_sourcing")
CHATTY = language.words("titles/news_chatty")
