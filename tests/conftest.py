import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Settings, logs and demo projects go to a throwaway folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SPANLOOM_HOME", str(folder))
    return folder
