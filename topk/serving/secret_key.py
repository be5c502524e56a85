"""The installation's private key, made on first start."""

from pathlib import Path

from django.core.management.utils import get_random_secret_key
from filelock import FileLock


def load_secret_key(data_dir: Path) -> str:
    path = data_dir / "secret_key"
    with FileLock(data_dir / "setup.lock"):
        if not path.exists():
            draft = path.with_suffix(".new")
            draft.touch(mode=0o600)
            draft.write_text(get_random_secret_key())
            draft.replace(path)
    return path.read_text().strip()
