import json
import shutil
import unicodedata

import numpy as np
import pytest

from spanloom.core.encoders import encoder as module
from spanloom.core.encoders.encoder import open_encoder
from spanloom.core.encoders.fetching import fetch
from spanloom.core.encoders.subwords import Subwords
from spanloom.core.text.tokens import tokenize
from tests.encoders import make_checkpoint, textbook_states
from tests.samples import awkward


@pytest.fixture
def encoder(checkpoint):
    return open_encoder(fetch(str(checkpoint)))


@pytest.mark.parametrize(("kind", "first_position"), [("bert", 0), ("xlm-roberta", 2)])
def test_the_graph_gives_the_textbooks_vectors(tmp_path, kind, first_position):
    folder = make_checkpoint(tmp_path / kind, kind)
    runtime = open_encoder(fetch(str(folder))).runtime()
    ids = runtime.subwords("Bán nhà 50m2 ở 北京")[0]
    expected = textbook_states(folder, [2, *ids, 3], 2, first_position)[1:-1]
    assert abs(runtime.states(ids) - expected).mean() < 0.02


def test_a_token_has_the_mean_of_its_own_subwords(encoder):
    runtime, text = encoder.runtime(), "Bán 50m2 ☃ 北京, nhà"
    states = runtime.states(runtime.subwords(text)[0])  # bán 5 ##0 ##m ##2 [UNK] 北 京 , nhà
    expected = [states[0], states[1:3].mean(axis=0), *states[3:]]
    assert runtime.encode(text) == pytest.approx(np.array(expected))
    assert np.array_equal(runtime.encode(unicodedata.normalize("NFD", text)), runtime.encode(text))


def test_a_long_text_is_read_in_windows_that_overlap(encoder):
    runtime = encoder.runtime()
    ids = runtime.subwords("bán nhà giá 北京 " * 30)[0]
    states = runtime.states(ids)  # a window holds 38 subwords, of which 4 at each end are context
    assert np.array_equal(states[:34], runtime.states(ids[:38])[:34])
    assert np.array_equal(states[34:64], runtime.states(ids[30:68])[4:34])
    assert states.all()


@awkward
def test_any_text_has_a_vector_for_each_token(encoder, document):
    for text in document.text, "", " \0":
        assert encoder.runtime().encode(text).shape == (len(tokenize(text)), 32)


def test_the_cache_is_bounded_and_can_be_deleted_or_damaged(encoder, home, monkeypatch):
    first = encoder.vectors("bán nhà", 2)
    [file] = (home / "cache").glob("vectors/*/*")
    file.write_bytes(b"cut")
    assert np.array_equal(encoder.vectors("bán nhà", 2), first)
    shutil.rmtree(home / "cache")
    assert np.array_equal(encoder.vectors("bán nhà", 2), first)
    monkeypatch.setattr(module, "CACHE_BYTES", 2_000)
    for number in range(100):
        encoder.vectors(f"nhà {number}", 2)
    assert sum(file.stat().st_size for file in (home / "cache").glob("vectors/*/*")) <= 2_000


def test_loading_a_vocabulary_script_by_script_changes_no_subword(tmp_path):
    pieces = ["<s>", "</s>", "<unk>", "北京", "мир", "nhà", "北", "a", "м", "京"]
    saved = {
        "version": "1.0",
        "added_tokens": [],
        "post_processor": {"type": "BertProcessing", "cls": ["<s>", 0], "sep": ["</s>", 1]},
        "model": {
            "type": "Unigram",
            "unk_id": 2,
            "vocab": [[one, -1.0 - at] for at, one in enumerate(pieces)],
        },
    }
    (tmp_path / "tokenizer.json").write_text(json.dumps(saved))
    subwords = Subwords(tmp_path / "tokenizer.json")
    assert subwords.of("nhàa") == ([5, 7], ["nhà", "a"])
    assert subwords.of("nhà北京?") == ([5, 3, 2], ["nhà", "北京", "<unk>"])
    assert subwords.of("мир北")[0] == [4, 6]
