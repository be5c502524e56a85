import os

import pytest

from topk.config import ConfigError
from topk.serving.data_folder import open_data_folder


def test_the_key_is_made_once_and_differs_between_installations(tmp_path):
    key = open_data_folder(tmp_path / "new" / "folder")
    assert len(key) >= 50
    assert open_data_folder(tmp_path / "new" / "folder") == key != open_data_folder(tmp_path / "other")


@pytest.mark.skipif(os.name != "posix", reason="Windows has no permission bits")
def test_the_key_is_private(tmp_path):
    open_data_folder(tmp_path)
    assert (tmp_path / "secret_key").stat().st_mode & 0o777 == 0o600


def test_a_folder_that_cannot_be_made_names_the_setting(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(ConfigError, match=r"TOPK_DATA_DIR.*writable"):
        open_data_folder(tmp_path / "file" / "folder")
