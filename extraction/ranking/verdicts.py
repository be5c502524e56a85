"""Runs the ranker on a page and says how sure it is of each candidate."""

from collections.abc import Iterator

from extraction.candidates import Candidate, Survey
from extraction.markup import is_numbered
from extraction.models import Row, chances
from extraction.ranking.finalists import finalists
from extraction.ranking.lists import Verdict
from extraction.ranking.models import Models
from extraction.ranking.rounds import SHORTLISTING, Scored, by_score, readings, shapes
from extraction.titles.words import split_words

WRITE_UP_LENGTH = 2  # times that of its summary, at least
SAME_NAMES = 0.7
SURE_ENOUGH = 0.55  # a little over even, since no list is better than a wrong one


def verdicts_on(survey: Survey, models: Models) -> list[Verdict]:
    """Every finalist and every table, best first."""
    screened = by_score(*shapes(survey), models.screener)
    read = by_score(*readings(survey, screened), models.shortlister)
    judged = by_score(*finalists(survey, SHORTLISTING.apply(read), models.trimmer), models.judge)
    calibrated = by_score(
        [each.candidate for each in judged], list(map(calibration_features, judged)), models.calibrator
    )
    verdicts = _write_up_first([Verdict(each.candidate, _confidence(survey, each)) for each in calibrated])
    verdicts.sort(key=lambda verdict: -verdict.confidence)
    least = verdicts[-1].confidence if verdicts else 0.0
    seen = {verdict.candidate for verdict in verdicts}
    tables = (each for each in screened if each.candidate.layout == "table" and each.candidate not in seen)
    verdicts += [Verdict(each.candidate, min(least, float(chances(each.log_odds)))) for each in tables]
    return sorted([*verdicts, *_behind_tabs(survey, verdicts)], key=lambda verdict: -verdict.confidence)


def _behind_tabs(survey: Survey, verdicts: list[Verdict]) -> Iterator[Verdict]:
    """The closed tabs' lists that look like the best list, each half as likely as it, and their tables."""
    for candidate in sorted(survey.behind_tabs, key=lambda each: -len(each.entries)):
        if verdicts and candidate.entries[0].line.block.path == verdicts[0].candidate.entries[0].line.block.path:
            yield Verdict(candidate, verdicts[0].confidence / 2)
        elif candidate.ready:
            yield Verdict(candidate, 0.0)


def calibration_features(judged: Scored) -> Row:
    """The judge learns from invented pages too, which distorts what a count says. Saved pages set that right."""
    return {
        "score": judged.log_odds / 4,
        **{name: judged.features[name] for name in ("k_exact", "k_missed", "too_few")},
    }


def _confidence(survey: Survey, calibrated: Scored) -> float:
    """Far fewer items than the title counts are a teaser, unless their numbers or a next page show a first part."""
    candidate, counts = calibrated.candidate, survey.subject.counts
    is_teaser = (
        bool(counts)
        and 2 * len(candidate.entries) < min(counts)
        and not (candidate.ready or survey.next_url or is_numbered(candidate.numbers))
    )
    return float(chances(calibrated.log_odds)) * (0.5 if is_teaser else 1)


def _write_up_first(verdicts: list[Verdict]) -> list[Verdict]:
    """A list often comes twice, as a summary and written up. The write-up has the full names, links and pictures."""
    for place, twin in enumerate(verdicts[1:], start=1):
        best = verdicts[0]
        if twin.confidence >= best.confidence / 3 and _writes_up(twin.candidate, best.candidate):
            return [Verdict(twin.candidate, best.confidence), best, *verdicts[1:place], *verdicts[place + 1 :]]
    return verdicts


def _writes_up(full: Candidate, summary: Candidate) -> bool:
    if full.ready or len(full.entries) != len(summary.entries):
        return False
    spread, summary_spread = (each.entries[-1].line.offset - each.entries[0].line.offset for each in (full, summary))
    if spread < WRITE_UP_LENGTH * summary_spread or not spread:
        return False
    written = [set(split_words(entry.text)) for entry in full.entries]
    openings = [split_words(entry.text)[:2] for entry in summary.entries]
    agreeing = max(sum(map(set.issuperset, order, openings)) for order in (written, written[::-1]))
    return agreeing >= SAME_NAMES * len(openings)
