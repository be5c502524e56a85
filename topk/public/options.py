"""What may be asked beside the question. The page's address, the API, `topk.ask` and the client all take these."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from topk.public.errors import InvalidQuestion

Detail = Literal["full", "brief"]

MAX_ROWS = 9_999_999


class Selection(BaseModel):
    """Which part of an answer is wanted. `topk.answers.selecting` applies it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    rows: int | None = Field(None, ge=1, le=MAX_ROWS, description="A whole number of rows to show in place of k.")
    list: str = Field("", description="The `key` of another of the answer's lists, in place of the winner.")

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
    detail: Detail = Field("full", description="`brief` leaves out the lists and links that were only weighed.")
