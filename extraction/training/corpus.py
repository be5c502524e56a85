"""A folder of labelled pages: `pages.jsonl` beside `pages/ID.html.gz`."""

import gzip
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from extraction.training.matching import is_right_list


@dataclass(frozen=True, slots=True)
class LabelledPage:
    id: str
    site: str
    kind: str  # "topk", "list", "none", "absent" or "unsure"
    title: str
    names: tuple[str, ...]  # rank 1 first; none if the page holds no list
    entities: bool  # the items are named things, not tips
    body: bytes
    origin: Literal["saved", "altered", "written"] = "saved"  # only saved pages count in the figures
    corpus: str = ""  # the name of its folder
    ranked: tuple[str, ...] = ()  # the names without the rows that the page leaves unranked, which is right too

    @property
    def invented(self) -> bool:
        return self.origin != "saved"

    def is_right(self, names: Sequence[str]) -> bool:
        return is_right_list(names, self.names) or is_right_list(names, self.ranked)


def read_corpus(folder: Path) -> list[LabelledPage]:
    rows = map(json.loads, (folder / "pages.jsonl").read_text("utf-8").splitlines())
    return [
        LabelledPage(
            id=row["id"],
            site=row["site"],
            kind=row["kind"],
            title=row.get("page_title") or "",
            names=tuple(row["items"] or ()),
            entities=bool(row.get("entities")),
            body=gzip.decompress((folder / "pages" / f"{row['id']}.html.gz").read_bytes()),
            corpus=folder.resolve().name,
            ranked=tuple(row.get("ranked") or ()),
        )
        for row in rows
        if row["kind"] != "unsure"
    ]
