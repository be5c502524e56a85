"""What may be asked beside the question. The page's address, the API, `topk.ask` and the client all take these."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from topk.public.errors import InvalidQuestion

Detail = Literal["full", "brief"]
Texts = list[str]  # `list` is a field's name below

MAX_ROWS = 9_999_999
MAX_FILTERS = 20
REPEATED = ("where", "hide")  # the parameters that an address may hold more than once


class Selection(BaseModel):
    """Which part of an answer is wanted. `topk.answers.selecting` applies it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    rows: int | None = Field(None, ge=1, le=MAX_ROWS, description="A whole number of rows to show in place of k.")
    list: str = Field("", description="The `key` of another of the answer's lists, in place of the winner.")
    where: Texts = Field([], max_length=MAX_FILTERS, description="Filters, such as `Country=China` or `Height>=500 m`.")
    by: str = Field("", description="A column of figures to rank the whole list by; `-Floors` puts the highest first.")
    sort: str = Field("", description="A column to sort the rows shown by, which keep their ranks; `-` reverses it.")
    units: str = Field("", description="`metric`, `imperial` or a unit: adds the converted columns.")
    hide: Texts = Field([], description="Columns to leave out.")

    @field_validator(*REPEATED, mode="before")
    @classmethod
    def _one_or_many(cls, value: object) -> object:
        return [value] if isinstance(value, str) else value

    @property
    def reranks(self) -> bool:
        """Whether the rows or their ranks are no longer those that the question gave."""
        return bool(self.where or self.by)

    @classmethod
    def checked(cls, **values: Any) -> Self:
        """Returns the values as this type, or raises `InvalidQuestion` for the first bad one."""
        try:
            return cls(**values)
        except ValidationError as error:
            fault = error.errors()[0]
            field = cls.model_fields.get(name := str(fault["loc"][0]))
            raise InvalidQuestion(f"{name}: {fault['msg']}. {field.description if field else ''}".strip()) from None


class Options(Selection):
    strict: bool = Field(False, description="Keep only titles with exactly this k and criterion.")
    refresh: bool = Field(False, description="Search and fetch again, whatever is cached.")
    detail: Detail = Field("full", description="`brief` leaves out the lists and links that were only considered.")
