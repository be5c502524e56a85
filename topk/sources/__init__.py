"""What several lists say together: which to trust, what they agree on, and what one can lend another. No I/O."""

from topk.sources.age import DataDate, data_date
from topk.sources.ballots import ballots_of
from topk.sources.borrowing import Borrowed, borrow, borrowable
from topk.sources.cautions import cautions_about
from topk.sources.citations import PRICE, Citation, Origin
from topk.sources.comparing import Pair, Versus, as_listed, find_rows, side_by_side, versus
from topk.sources.consensus import Abstention, Consensus, ConsensusRow, Voter, fuse
from topk.sources.independence import is_paid_for, own_names, publisher_of
from topk.sources.names import read_name, same_item
from topk.sources.preferring import most_trusted

__all__ = [
    "PRICE",
    "Abstention",
    "Borrowed",
    "Citation",
    "Consensus",
    "ConsensusRow",
    "DataDate",
    "Origin",
    "Pair",
    "Versus",
    "Voter",
    "as_listed",
    "ballots_of",
    "borrow",
    "borrowable",
    "cautions_about",
    "data_date",
    "find_rows",
    "fuse",
    "is_paid_for",
    "most_trusted",
    "own_names",
    "publisher_of",
    "read_name",
    "same_item",
    "side_by_side",
    "versus",
]
