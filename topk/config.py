"""Every setting that an operator can change, declared once and read from the environment."""

import os
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import unquote, urlsplit

from platformdirs import user_data_path
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    HttpUrl,
    IPvAnyNetwork,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

ProviderName = Literal["library", "wikipedia", "searxng", "brave", "serper", "ddgs", "samples"]
PROVIDER_NEEDS = {"searxng": "searxng_url", "brave": "brave_key", "serper": "serper_key"}

_PLAIN_FIXES = {  # for pydantic's errors whose own words name no fix
    "bool_parsing": "write true or false",
    "float_parsing": "give a number, without a unit",
    "int_parsing": "give a whole number, without a unit",
    "ip_any_network": "give addresses or networks, such as 127.0.0.1,10.0.0.0/8",
}


class ConfigError(Exception):
    """The product cannot start. The message is one line that names the variable and its fix, and holds no secret."""


def _split_commas(value: object) -> object:
    return [part.strip().lower() for part in value.split(",") if part.strip()] if isinstance(value, str) else value


def _base_address(value: str) -> str:
    try:
        if value:
            HttpUrl(value)
    except ValidationError:
        raise ValueError("give a full address, such as http://127.0.0.1:8888") from None
    return value


def _header_text(value: object) -> object:
    if isinstance(value, str) and not (value.strip().isascii() and value.strip().isprintable()):
        raise ValueError("use one line of ASCII characters, since it is sent in an HTTP header")
    return value.strip() if isinstance(value, str) else value


CommaSeparated = BeforeValidator(_split_commas)
BaseAddress = Annotated[str, AfterValidator(_base_address)]
AnyCase = BeforeValidator(lambda value: value.strip().lower())
HeaderText = BeforeValidator(_header_text)


class Config(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="TOPK_",
        env_ignore_empty=True,
        frozen=True,
        str_strip_whitespace=True,
        allow_inf_nan=False,
        hide_input_in_errors=True,
    )

    data_dir: Path = Field(user_data_path("topk", appauthor=False), description="Folder for the database and the key.")
    database_url: SecretStr | None = Field(
        None, validation_alias="DATABASE_URL", description="PostgreSQL instead of the embedded SQLite."
    )

    search: Annotated[list[ProviderName] | None, NoDecode, CommaSeparated] = Field(
        None, description="The providers to use, comma-separated, and no others."
    )
    searxng_url: BaseAddress = Field("", description="Base address of a SearXNG server.")
    brave_key: Annotated[SecretStr | None, HeaderText] = Field(None, description="Key for the Brave Search API.")
    serper_key: Annotated[SecretStr | None, HeaderText] = Field(None, description="Key for Serper.")
    contact: Annotated[str, HeaderText] = Field("", description="The operator's e-mail or URL, sent in the User-Agent.")
    fetch_from: Annotated[Literal["public", "loopback"], AnyCase] = Field(
        "public", description="The addresses that pages may come from."
    )
    deadline: float = Field(8, gt=0, le=600, description="Seconds that one query may take.")

    answer_ttl: int = Field(3600, ge=0, le=10**9, description="Seconds that an answer is cached.")
    page_ttl: int = Field(6 * 3600, ge=0, le=10**9, description="Seconds that a fetched page is cached.")
    cache_mb: int = Field(256, ge=1, description="Megabytes that cached pages and answers may take.")
    searched_mb: int = Field(100, ge=0, description="Megabytes that lists found by queries may take in the library.")
    show_searched_lists: bool = Field(
        False, description="Show lists found by queries in browsing and suggestions; they reveal what was searched."
    )

    rate_limit: int = Field(20, ge=0, description="Fresh searches per client and minute; 0 switches it off.")
    max_searches: int = Field(8, ge=1, le=200, description="Searches that one server process runs at once.")
    workers: int | None = Field(
        None, ge=0, le=200, description="Processes in which `topk serve` extracts pages; 0 uses the asking thread."
    )
    allowed_hosts: Annotated[list[str], NoDecode, CommaSeparated] = Field(
        [], description="The names that the site is served under, comma-separated, besides localhost."
    )
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode, CommaSeparated] = Field(
        [], description="Addresses or networks, comma-separated, whose X-Forwarded-For is believed."
    )
    https: bool = Field(False, description="The site is behind a proxy that serves it over HTTPS.")
    secret_key: SecretStr | None = Field(
        None, description="Signs sessions; the same on every node. By default a file in the data folder."
    )
    log_level: Annotated[Literal["debug", "info", "warning", "error"], AnyCase] = Field(
        "warning", description="The least severe messages that are written to standard error."
    )

    @property
    def secrets(self) -> list[str]:
        """What must never be logged or shown, longest first."""
        found = [value.get_secret_value() for _, value in self if isinstance(value, SecretStr)]
        passwords = [urlsplit(text).password or "" for text in (self.searxng_url, self._database_address)]
        return sorted(filter(None, {*found, *passwords, *map(unquote, passwords)}), key=len, reverse=True)

    @property
    def _database_address(self) -> str:
        return self.database_url.get_secret_value() if self.database_url else ""

    @field_validator("data_dir")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        try:
            return path.expanduser().absolute()
        except RuntimeError:
            raise ValueError("no home folder goes by that name; give the full path") from None

    @field_validator("search")
    @classmethod
    def _some_provider(cls, names: list[str] | None) -> list[str] | None:
        if names == []:
            raise ValueError("name at least 1 provider, or unset it")
        return names

    @field_validator("secret_key")
    @classmethod
    def _long_enough(cls, key: SecretStr | None) -> SecretStr | None:
        if key and len(key) < 50:
            raise ValueError("give 50 random characters or more, or unset it")
        return key

    @field_validator("database_url")
    @classmethod
    def _postgres_address(cls, url: SecretStr | None) -> SecretStr | None:
        if url is None:
            return None
        try:
            parts = urlsplit(url.get_secret_value())
            valid = parts.scheme in ("postgres", "postgresql") and parts.path.strip("/") and parts.port != 0
        except ValueError:  # its message may quote the password
            valid = False
        if not valid:
            raise ValueError("write postgres://USER:PASSWORD@HOST:5432/NAME, percent-encoded, or unset it for SQLite")
        if not find_spec("psycopg"):
            raise ValueError("PostgreSQL needs its driver; install topk with the extra 'postgres'")
        return url

    @field_validator("allowed_hosts")
    @classmethod
    def _bare_names(cls, hosts: list[str]) -> list[str]:
        if any("/" in host or " " in host or ":" in host.rpartition("]")[2] for host in hosts):
            raise ValueError("give names without scheme or port, such as lists.example.org,[2001:db8::1]")
        return hosts

    @model_validator(mode="after")
    def _providers_are_usable(self) -> Self:
        for provider in self.search or ():
            needed = PROVIDER_NEEDS.get(provider)
            if needed and not getattr(self, needed):
                raise ValueError(f"TOPK_SEARCH names {provider}: set {variable_name(needed)} or take it out")
            if provider == "ddgs" and not find_spec("ddgs"):
                raise ValueError("TOPK_SEARCH names ddgs: install topk with the extra 'ddgs' or take it out")
        return self


def variable_name(field: str) -> str:
    return "DATABASE_URL" if field.lower() == "database_url" else f"TOPK_{field.upper()}"


def unknown_variables() -> list[str]:
    """Those that look like settings and are none, as after a slip of the keyboard."""
    known = set(map(variable_name, Config.model_fields))
    return sorted(name for name in os.environ if name.startswith("TOPK_") and name.upper() not in known)


def load_config() -> Config:
    try:
        return Config()
    except ValidationError as error:
        problem = error.errors()[0]
        fix = _PLAIN_FIXES.get(problem["type"]) or problem["msg"].removeprefix("Value error, ")
        fix = fix.replace("Input should", "it should")
        raise ConfigError(f"{variable_name(str(problem['loc'][0]))}: {fix}." if problem["loc"] else f"{fix}.") from None
