"""The judge's trained parts, read from JSON. `python -m topk.training` makes them."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from extraction.models.linear import Blend
from topk.judging.wording import Word

WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True)
class Rarity:
    """How much a word tells: 0 for one that every page has, 1 for one that none has."""

    pages: int
    counts: Mapping[str, int]  # stem -> the pages that use it often

    def __call__(self, word: Word) -> float:
        return 1 - math.log(self.counts.get(word.stem, 1)) / math.log(self.pages)


@dataclass(frozen=True)
class Models:
    match: Blend  # whether a list that the rules allow is the one asked for
    order: Blend  # whether an order is the one asked for
    rarity: Rarity

    @classmethod
    def from_data(cls, data: Mapping[str, Any]) -> "Models":
        return cls(Blend.from_data(data["match"]), Blend.from_data(data["order"]), Rarity(**data["rarity"]))

    def to_data(self) -> dict[str, Any]:
        rarity = {"pages": self.rarity.pages, "counts": self.rarity.counts}
        return {"match": self.match.to_data(), "order": self.order.to_data(), "rarity": rarity}


@cache
def shipped_models() -> Models:
    return Models.from_data(json.loads(WEIGHTS.read_text(encoding="utf-8")))
