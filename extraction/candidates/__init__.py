"""Everything on a page that might be a list. Generators propose widely; the ranker chooses."""

from extraction.candidates.candidate import FEWEST_ITEMS, Candidate, Entry
from extraction.candidates.gathering import LAYOUTS, NEARLY
from extraction.candidates.generators import counting_runs
from extraction.candidates.survey import Survey, survey_page, survey_tree
from extraction.candidates.traits import SECTION_TRAITS, TRAITS, is_named_again

__all__ = [
    "FEWEST_ITEMS",
    "LAYOUTS",
    "NEARLY",
    "SECTION_TRAITS",
    "TRAITS",
    "Candidate",
    "Entry",
    "Survey",
    "counting_runs",
    "is_named_again",
    "survey_page",
    "survey_tree",
]
