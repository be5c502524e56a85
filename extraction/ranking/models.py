"""The trained models, and the JSON file that they ship in."""

import json
from dataclasses import dataclass, fields
from functools import cache
from pathlib import Path

from extraction.ranking.forest import Forest

WEIGHTS = Path(__file__).with_name("weights.json")


@dataclass(frozen=True, slots=True)
class Models:
    shortlister: Forest
    trimmer: Forest
    judge: Forest
    namer: Forest

    def save(self, path: Path) -> None:
        data = {field.name: getattr(self, field.name).to_data() for field in fields(self)}
        path.write_text(json.dumps(data, separators=(",", ":")) + "\n", "utf-8")


@cache
def shipped_models() -> Models:
    return Models(**{name: Forest.from_data(data) for name, data in json.loads(WEIGHTS.read_bytes()).items()})
