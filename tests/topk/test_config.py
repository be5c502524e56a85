import re
from pathlib import Path

import pytest

from topk import config
from topk.config import Config, ConfigError, load_config, variable_name


@pytest.mark.parametrize(
    ("variable", "value", "fix"),
    [
        ("TOPK_SEARCH", "library,google", "'wikipedia', 'searxng'"),
        ("TOPK_SEARCH", "brave", "set TOPK_BRAVE_KEY"),
        ("TOPK_SEARCH", "searxng", "set TOPK_SEARXNG_URL"),
        ("TOPK_SEARCH", ",", "at least 1"),
        ("TOPK_SEARXNG_URL", "user:hush@localhost:8888", "full address"),
        ("TOPK_BRAVE_KEY", "hush\nhush", "one line of ASCII"),
        ("TOPK_DEADLINE", "soon", "number"),
        ("TOPK_DEADLINE", "0", "greater than 0"),
        ("TOPK_DEADLINE", "nan", "number"),
        ("TOPK_RATE_LIMIT", "-1", "greater than or equal to 0"),
        ("TOPK_FETCH_FROM", "anywhere", "'public' or 'loopback'"),
        ("TOPK_ALLOWED_HOSTS", "https://lists.example", "without scheme or port"),
        ("TOPK_TRUSTED_PROXIES", "proxy.example", "network"),
        ("TOPK_SECRET_KEY", "hush", "50 random characters"),
        ("TOPK_HTTPS", "maybe", "true or false"),
        ("TOPK_DATA_DIR", "~no-such-user/lists", "full path"),
        ("DATABASE_URL", "mysql://topk:hush@127.0.0.1/topk", "postgres://"),
        ("DATABASE_URL", "postgres://topk:hush/x@127.0.0.1/topk", "percent-encoded"),
    ],
)
def test_a_bad_setting_is_one_line_that_names_its_fix_and_no_secret(monkeypatch, variable, value, fix):
    monkeypatch.setenv(variable, value)
    with pytest.raises(ConfigError) as error:
        load_config()
    message = str(error.value)
    assert message.startswith(variable)
    assert fix in message
    assert "\n" not in message
    assert "hush" not in message


@pytest.mark.parametrize(
    ("variable", "value", "extra"), [("DATABASE_URL", "postgres:///topk", "postgres"), ("TOPK_SEARCH", "ddgs", "ddgs")]
)
def test_a_missing_package_names_its_extra(monkeypatch, variable, value, extra):
    monkeypatch.setattr(config, "find_spec", lambda name: None)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    monkeypatch.setenv(variable, value)
    with pytest.raises(ConfigError, match=f"extra '{extra}'"):
        load_config()


def test_values_are_read_as_people_type_them(monkeypatch):
    monkeypatch.setenv("TOPK_SEARCH", " Library, BRAVE,")
    monkeypatch.setenv("TOPK_BRAVE_KEY", "key\r\n")
    monkeypatch.setenv("TOPK_FETCH_FROM", "Loopback ")
    monkeypatch.setenv("TOPK_DEADLINE", "")
    monkeypatch.setenv("TOPK_DATA_DIR", "~/lists")
    read = load_config()
    assert (read.search, read.brave_key.get_secret_value()) == (["library", "brave"], "key")
    assert (read.fetch_from, read.deadline, read.data_dir) == ("loopback", 8, Path.home() / "lists")


def test_every_setting_is_documented_with_its_default():
    page = (Path(__file__).parents[2] / "docs" / "settings.md").read_text("utf-8")
    documented = dict(re.findall(r"^\| `([A-Z_]+)` \| (.*?) \|", page, re.MULTILINE))
    assert documented.keys() == {variable_name(name) for name in Config.model_fields}
    for name, field in Config.model_fields.items():
        if field.default != "" and isinstance(field.default, int | float | str):
            assert documented[variable_name(name)].lower() == f"`{field.default}`".lower()
