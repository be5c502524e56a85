"""Chooses among a page's candidates, with trained models kept as plain data."""

from extraction.ranking.lists import Verdict, distinct, ranked_list, rivals
from extraction.ranking.models import Models, shipped_models
from extraction.ranking.undrawn import best_embedded, falls_short, sizes_wanted
from extraction.ranking.verdicts import SURE_ENOUGH, verdicts_on

__all__ = [
    "SURE_ENOUGH",
    "Models",
    "Verdict",
    "best_embedded",
    "distinct",
    "falls_short",
    "ranked_list",
    "rivals",
    "shipped_models",
    "sizes_wanted",
    "verdicts_on",
]
