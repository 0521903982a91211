import json

import pytest

from spanloom.core.encoders.catalogue import EncoderUnavailable, installed
from spanloom.core.encoders.fetching import fetch
from spanloom.core.messages import UserError
from tests.encoders import COMMIT


def test_a_name_is_pinned_to_its_commit_and_downloaded_once(hub, checkpoint, home):
    encoder = fetch("some/encoder")
    assert encoder.source == f"some/encoder@{COMMIT}"
    assert fetch(encoder.source) == encoder
    assert hub.asked == [0]
    assert encoder.digest == fetch(str(checkpoint)).digest
    assert not list(home.rglob("*.safetensors"))


def test_a_broken_download_carries_on_where_it_stopped(hub):
    hub.spoil = lambda data: data[:30_000]
    with pytest.raises(EncoderUnavailable, match="could not be downloaded"):
        fetch("some/encoder")
    hub.spoil = bytes
    assert installed(fetch("some/encoder").source)
    assert hub.asked == [0, 30_000]


def test_a_damaged_download_is_thrown_away(hub):
    hub.spoil = lambda data: data[:-1] + b"!"
    with pytest.raises(EncoderUnavailable, match="damaged"):
        fetch("some/encoder")
    hub.spoil = bytes
    fetch("some/encoder")
    assert hub.asked == [0, 0]


@pytest.mark.parametrize(
    ("file", "content", "says"),
    [
        ("model.safetensors", None, "has no model.safetensors"),
        ("model.safetensors", "not weights", "is damaged"),
        ("tokenizer.json", "{}", "is damaged"),
        ("config.json", json.dumps({"model_type": "gpt2"}), "no BERT or XLM-RoBERTa"),
    ],
)
def test_a_folder_that_is_no_encoder_is_refused(checkpoint, file, content, says):
    (checkpoint / file).write_text(content) if content else (checkpoint / file).unlink()
    with pytest.raises(UserError, match=says):
        fetch(str(checkpoint))
    assert installed(str(checkpoint)) is None
