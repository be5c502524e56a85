"""The trained models, and the JSON file that they ship in."""

import json
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path
from typing import get_type_hints

from extraction.models import Blend, Forest, Linear

WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True, slots=True)
class Models:
    screener: Forest
    shortlister: Blend
    trimmer: Forest
    judge: Blend
    calibrator: Linear
    namer: Forest

    def save(self, path: Path) -> None:
        data = {field.name: getattr(self, field.name).to_data() for field in fields(self)}
        path.write_text(json.dumps(data, separators=(",", ":")) + "\n", "utf-8")


@cache
def shipped_models() -> Models:
    data = json.loads(WEIGHTS.read_bytes())
    return Models(**{name: kind.from_data(data[name]) for name, kind in get_type_hints(Models).items()})
