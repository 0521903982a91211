import os

import pytest

from tests.encoders import make_checkpoint, serving

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["HF_HUB_OFFLINE"] = "1"  # tests that download do so from a hub of their own


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """Settings, logs and demo projects go to a throwaway folder."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("SPANLOOM_HOME", str(folder))
    return folder


@pytest.fixture
def checkpoint(tmp_path):
    return make_checkpoint(tmp_path / "tiny")


@pytest.fixture
def hub(checkpoint, monkeypatch):
    """Serves the tiny checkpoint under any name."""
    with serving(checkpoint, monkeypatch) as server:
        yield server
