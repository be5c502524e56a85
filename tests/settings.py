"""The real settings, on a scratch data folder and with nothing that leaves this machine."""

import os
import tempfile

_data_dir = tempfile.TemporaryDirectory(prefix="topk-tests-", ignore_cleanup_errors=True)
for _name in [name for name in os.environ if name.startswith("TOPK_")]:
    del os.environ[_name]
os.environ |= {"TOPK_DATA_DIR": _data_dir.name, "TOPK_FETCH_FROM": "loopback", "TOPK_SEARCH": "samples"}

from topk.settings import *  # noqa: E402, F403
from topk.settings import DATABASES, TOPK  # noqa: E402

if not TOPK.database_url:
    # A file, as in production: SQLite in memory locks differently between threads.
    DATABASES["default"]["TEST"] = {"NAME": str(TOPK.data_dir / "test.sqlite3")}
