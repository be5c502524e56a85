"""Runs the ranker on a page and says how sure it is of each candidate."""

from extraction.lists import Verdict
from extraction.ranking.forest import chances
from extraction.ranking.models import Models
from extraction.ranking.ranker import by_score, finalists, first_rows, shortlist
from extraction.survey import Survey

SURE_ENOUGH = 0.5  # below this confidence, the page has no main list


def weigh(survey: Survey, models: Models) -> list[Verdict]:
    """Every finalist and every table, best first."""
    first = by_score(survey.candidates, first_rows(survey), models.shortlister)
    final = finalists(survey, shortlist(first), models.trimmer)
    judged = by_score([each.candidate for each in final], [each.features for each in final], models.judge)
    verdicts = [Verdict(each.candidate, float(chances(each.log_odds))) for each in judged]
    least = verdicts[-1].confidence if verdicts else 0.0
    seen = {verdict.candidate for verdict in verdicts}
    tables = (each for each in first if each.candidate.layout == "table" and each.candidate not in seen)
    return verdicts + [Verdict(each.candidate, min(least, float(chances(each.log_odds)))) for each in tables]
