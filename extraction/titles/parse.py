"""The five slots that a query or a title is read into."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Parse:
    """Words as written, without preposition or article; qualifiers keep their preposition."""

    k: int | None = None
    concept: str | None = None
    criterion: str | None = None
    time: str | None = None
    location: str | None = None
    qualifiers: tuple[str, ...] = ()
