"""The one judge: whether a list answers a plan, and with which rows. Nothing here does any I/O."""

from topk.judging.claim import Claim
from topk.judging.figures import Direction, Figures, figure_columns
from topk.judging.headers import column_named
from topk.judging.judge import GOOD_SCORE, Judge, as_it_stands, best_first, with_part
from topk.judging.judgement import Fact, Judgement, ScorePart
from topk.judging.reasons import Caution, CautionCode, Refusal, RefusalCode, some_of

__all__ = [
    "GOOD_SCORE",
    "Caution",
    "CautionCode",
    "Claim",
    "Direction",
    "Fact",
    "Figures",
    "Judge",
    "Judgement",
    "Refusal",
    "RefusalCode",
    "ScorePart",
    "as_it_stands",
    "best_first",
    "column_named",
    "figure_columns",
    "some_of",
    "with_part",
]
