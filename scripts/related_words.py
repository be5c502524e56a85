"""Rebuilds the table of related words from WordNet 3.0, which Debian has as wordnet-base.

python scripts/related_words.py /usr/share/wordnet
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path

from extraction.titles.words import readings

TABLE = Path(__file__).parent.parent / "extraction/language/en/judging/related.csv"
FILES = {"n": "noun", "v": "verb", "a": "adj"}
USUAL_SENSES = {"n": 2, "v": 1, "a": 1}  # a rarer sense of a word misleads more often than it helps
DERIVED, PERTAINS, SIMILAR = "+", "\\", "&"

Synset = tuple[str, str]  # part of speech and offset


def entries(path: Path) -> Iterator[list[str]]:
    return (line.partition("|")[0].split() for line in path.read_text("latin-1").splitlines() if line[0] != " ")


def related_pairs(folder: Path) -> Iterator[tuple[str, str]]:
    usual = {
        (fields[0], (part, offset))
        for part, name in FILES.items()
        for fields in entries(folder / f"index.{name}")
        for offset in fields[-int(fields[2]) :][: USUAL_SENSES[part]]
    }
    members: dict[Synset, list[str]] = {}
    pointers: dict[Synset, list[list[str]]] = {}
    for part, name in FILES.items():
        for offset, _, _, size, *rest in entries(folder / f"data.{name}"):
            end = 2 * int(size, 16)
            members[part, offset] = [word.partition("(")[0].lower() for word in rest[:end:2]]
            pointers[part, offset] = [rest[end + 1 + 4 * n : end + 5 + 4 * n] for n in range(int(rest[end]))]

    def usually(synset: Synset, number: int = 0) -> list[str]:
        words = members.get(synset, [])
        return [word for word in (words[number - 1 : number] if number else words) if (word, synset) in usual]

    for synset in members:
        yield from permutations(usually(synset), 2)
        for symbol, offset, part, numbers in pointers[synset]:
            if symbol in (DERIVED, PERTAINS, SIMILAR):
                sources, targets = usually(synset, int(numbers[:2], 16)), usually((part, offset), int(numbers[2:], 16))
                yield from (pair for a in sources for b in targets for pair in ((a, b), (b, a)))


def main(folder: Path) -> None:
    related = defaultdict(set)
    for a, b in related_pairs(folder):
        if a != b and readings(a) and readings(b):
            related[a].add(b)
    preamble = (line for line in (folder / "data.adv").read_text("latin-1").splitlines() if line[0] == " ")
    licence = [line.split(maxsplit=1)[1:] for line in preamble]
    lines = ["# Synonyms and derived forms of each word's usual senses. Made by scripts/related_words.py from WordNet."]
    lines += [f"# {''.join(line)}".rstrip() for line in licence]
    lines += ["word,related", *(f"{word},{'|'.join(sorted(others))}" for word, others in sorted(related.items()))]
    TABLE.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
