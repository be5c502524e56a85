"""Every setting that an operator can change, declared once and read from the environment."""

from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

ProviderName = Literal["library", "wikipedia", "searxng", "brave", "serper", "ddgs", "samples"]


def _split_commas(value: object) -> object:
    return [part.strip().lower() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


CommaSeparated = BeforeValidator(_split_commas)


class Config(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="TOPK_", env_ignore_empty=True, frozen=True)

    data_dir: Path = Field(user_data_path("topk", appauthor=False), description="Folder for the database and the key.")
    database_url: SecretStr | None = Field(
        None, validation_alias="DATABASE_URL", description="PostgreSQL instead of the embedded SQLite."
    )
    search: Annotated[list[ProviderName] | None, NoDecode, CommaSeparated] = Field(
        None, description="The providers to use, comma-separated, and no others."
    )
    searxng_url: str = Field("", description="Base address of a SearXNG server.")
    brave_key: SecretStr | None = Field(None, description="Key for the Brave Search API.")
    serper_key: SecretStr | None = Field(None, description="Key for Serper.")
    contact: str = Field("", description="The operator's e-mail or URL, sent in the User-Agent.")
    fetch_from: Literal["public", "loopback"] = Field("public", description="The addresses that pages may come from.")
    deadline: float = Field(8, gt=0, description="Seconds that one query may take.")
    rate_limit: int = Field(20, ge=0, description="Fresh searches per client and minute; 0 switches it off.")
    answer_ttl: int = Field(3600, ge=0, description="Seconds that an answer is cached.")
    page_ttl: int = Field(6 * 3600, ge=0, description="Seconds that a fetched page is cached.")
    show_searched_lists: bool = Field(
        False, description="Show lists found by queries in browsing and suggestions; they reveal what was searched."
    )
