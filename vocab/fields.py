"""Text fields that keep words in the one form that they are looked up by."""

import unicodedata
from typing import Any

from django.core.exceptions import ValidationError
from django.db import models

from extraction.titles.words import split_words


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).lower().replace("’", "'").split())


def split_list(text: str) -> tuple[str, ...]:
    """The distinct entries of a list: "Height; elevation," gives ("height", "elevation")."""
    return tuple(dict.fromkeys(filter(None, map(tidy, text.replace(";", ",").replace("|", ",").split(",")))))


class PhraseField(models.CharField):
    """Lower case, with single spaces."""

    def to_python(self, value: Any) -> Any:
        return tidy(value) if isinstance(value, str) else super().to_python(value)

    def pre_save(self, model_instance: models.Model, add: bool) -> Any:
        return self.to_python(super().pre_save(model_instance, add))

    def validate(self, value: Any, model_instance: models.Model | None) -> None:
        super().validate(value, model_instance)
        if value and not split_words(value):
            raise ValidationError("Enter at least one letter or digit.")
        if any(unicodedata.category(character) == "Cc" for character in value):
            raise ValidationError("Control characters are not allowed.")
        if "\N{REPLACEMENT CHARACTER}" in value:
            raise ValidationError("A character could not be read. Save the file as “CSV UTF-8”.")


class PhraseListField(PhraseField):
    """Phrases with commas between them."""

    def to_python(self, value: Any) -> Any:
        return ", ".join(split_list(value)) if isinstance(value, str) else super().to_python(value)
