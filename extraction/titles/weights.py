"""The weights of a parse, and the difference between a query's and a title's that strict matching goes by."""

from dataclasses import dataclass

from extraction.titles.criteria import meaning_of
from extraction.titles.parse import Parse
from extraction.titles.vocabulary import Vocabulary
from extraction.titles.words import phrase_key


@dataclass(frozen=True, slots=True)
class Weights:
    """0 stands for a slot that is empty, or for a criterion that the vocabulary does not know."""

    k: int
    criterion: int


def weights_of(parse: Parse, vocabulary: Vocabulary) -> Weights:
    meaning = meaning_of(parse.criterion, vocabulary)
    k = parse.k or 0
    # A number is its own weight unless a word for it says otherwise, so "ten" and "10" always agree.
    reweighted = (count.weight for count in vocabulary.counts.values() if count.number == k and count.weight != k)
    return Weights(min(reweighted, default=k), meaning.weight if meaning else 0)


def difference_of_weights(query: Parse, title: Parse, vocabulary: Vocabulary) -> int:
    """Returns how far two parses differ in count and criterion.

    0 for "top ten" and "10 best"; 5 for "top ten" and "top 5".
    """
    asked, offered = weights_of(query, vocabulary), weights_of(title, vocabulary)
    difference = abs(asked.k - offered.k) + abs(asked.criterion - offered.criterion)
    are_unknown = not asked.criterion and not offered.criterion
    # Two unknown criteria both have no weight, which does not make them the same.
    return difference + (are_unknown and phrase_key(query.criterion or "") != phrase_key(title.criterion or ""))
