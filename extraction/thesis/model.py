"""The classifier and the locator together: what they read, what they answer, and their weights."""

import json
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path

from extraction.about import Subject, read_metadata, read_subject
from extraction.markup import Element, Outline, clean, read_document, read_outline
from extraction.models import Forest
from extraction.thesis.chain import Chain
from extraction.thesis.classifier import Classifier, PageEvidence, page_evidence
from extraction.thesis.locator import Locator, Windows, as_labels, read_windows
from extraction.thesis.sequences import Sequences
from extraction.thesis.tokens import read_tokens
from extraction.titles.defaults import default_vocabulary

WEIGHTS = Path(__file__).with_name("weights.json")


class Evidence:
    """What the two models read of a cleaned page. Each part is worked out when it is first needed."""

    def __init__(self, root: Element, outline: Outline, subject: Subject, description: str) -> None:
        self.tokens = read_tokens(root)
        self.outline = outline
        self._sequences = Sequences(self.tokens)
        self._subject = subject
        self._description = description

    @classmethod
    def of(cls, body: bytes, content_type: str | None = None) -> "Evidence":
        root, vocabulary = read_document(body, content_type), default_vocabulary()
        metadata = read_metadata(root)
        keywords = root.xpath("string(//meta[@name='keywords']/@content)")
        index = clean(root, vocabulary.noise_words)
        subject = read_subject(root, metadata.title, "", vocabulary)
        return cls(root, read_outline(index), subject, f"{metadata.description} {keywords}")

    @cached_property
    def page(self) -> PageEvidence:
        return page_evidence(self.tokens, self._sequences, self._subject, self._description)

    @cached_property
    def windows(self) -> Windows:
        return read_windows(self.tokens, self._sequences, self.outline, self._subject)


@dataclass(frozen=True, slots=True)
class Thesis:
    classifier: Classifier
    locator: Locator

    def list_chance(self, evidence: Evidence) -> float:
        return self.classifier.chance(evidence.page)

    def labels(self, evidence: Evidence, smooth: bool = True) -> str:
        log_odds = self.locator.log_odds(evidence.windows)
        return self.locator.chain.smooth(log_odds.tolist()) if smooth else as_labels(log_odds > 0)

    def save(self, path: Path) -> None:
        data = {
            "classifier": asdict(self.classifier),
            "forest": self.locator.forest.to_data(),
            "chain": self.locator.chain.steps,
        }
        path.write_text(json.dumps(data, separators=(",", ":")) + "\n", "utf-8")

    @classmethod
    def load(cls, path: Path) -> "Thesis":
        data = json.loads(path.read_bytes())
        return cls(Classifier(**data["classifier"]), Locator(Forest.from_data(data["forest"]), Chain(data["chain"])))


@cache
def shipped_thesis() -> Thesis:
    return Thesis.load(WEIGHTS)
