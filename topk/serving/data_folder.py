"""The data folder and the private key in it, both made on first start."""

import os
import secrets
from pathlib import Path

from filelock import FileLock

from topk.config import ConfigError


def open_data_folder(folder: Path) -> str:
    """Returns the folder's secret key."""
    path = folder / "secret_key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(folder / "setup.lock"):
            if not path.exists() or not path.stat().st_size:
                _write_privately(path, secrets.token_urlsafe(48))
        return path.read_text("utf-8").strip()
    except OSError as error:
        raise ConfigError(f"TOPK_DATA_DIR: cannot use {folder} ({error.strerror}); name a writable folder.") from None


def _write_privately(path: Path, text: str) -> None:
    draft = path.with_suffix(".new")  # renamed once whole, so that a kill leaves no half key
    draft.touch(mode=0o600)
    with draft.open("w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
