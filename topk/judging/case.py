"""One list on trial against one plan, with the account of the question's words."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from extraction.titles.words import is_plural
from topk.judging.claim import Claim
from topk.judging.request import Request, Term
from topk.judging.wording import Wording


@dataclass(frozen=True, slots=True)
class Filter:
    """A condition bound to a list."""

    asked: str
    label: str  # "Calgary", "Depth over 250 m"
    verdicts: tuple[bool | None, ...]  # for each row; None where the page does not tell
    column: str = ""

    def negated(self) -> "Filter":
        turned = tuple(None if verdict is None else not verdict for verdict in self.verdicts)
        return Filter(self.asked, f"all but {self.label}", turned, self.column)


@dataclass
class Case:
    request: Request
    claim: Claim
    settled: set[Term] = field(default_factory=set)  # the words that name a row, a column or a value
    implied: int = 0  # conditions that the list's titles meet
    year: int | None = None  # asked for, where the columns are years
    account: list[tuple[str, str]] = field(default_factory=list)

    @property
    def open_terms(self) -> list[Term]:
        return [term for term in self.request.terms if term not in self.settled]

    def settle(self, terms: Iterable[Term]) -> None:
        self.settled.update(terms)

    def settle_words_of(self, wording: Wording) -> None:
        """Settles the words that a header or a cell says, unless they are what the titles say the things are."""
        self.settle(
            term for term in self.open_terms if wording.says(term.word) and not self.claim.titles.says(term.word)
        )

    def note(self, asked: str, finding: str) -> None:
        self.account.append((asked, finding))

    def imply(self, asked: str) -> None:
        self.implied += 1
        self.note(asked, "the page says so")

    @property
    def subject(self) -> str:
        return " ".join(term.typed for term in self.core) or self.request.plan.text

    @cached_property
    def core(self) -> list[Term]:
        """The phrase that names the things: the one that the list's concept says most of, or else has a plural."""
        concept = self.request.wording(self.claim.parse.concept, self.claim.ranked.name_column)
        phrases: dict[int, list[Term]] = {}
        for term in self.request.terms:
            phrases.setdefault(term.phrase, []).append(term)
        solid = [terms for terms in phrases.values() if not all(term.is_light for term in terms)]
        links = self.request.plan.subject
        things = [terms for terms in solid if links[terms[0].phrase].link != "for"] or solid

        def preference(terms: list[Term]) -> tuple[float, bool]:
            return sum(concept.says(term.word) for term in terms), any(is_plural(term.typed) for term in terms)

        return max(things, key=preference, default=[])
