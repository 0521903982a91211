"""`--encoder`, `--fast` and the presets that came with them."""

import shutil

import pytest

import spanloom as api
from spanloom.core.messages import UserError
from tests.commands import spanloom, spanloom_json, write_rows
from tests.encoders import make_checkpoint
from tests.samples import EXAMPLES, rows


@pytest.fixture(autouse=True)
def examples(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(EXAMPLES, tmp_path / "examples"))


@pytest.fixture
def trained(checkpoint):
    spanloom("new", "p.spanloom", "--language", "vi", "--encoder", checkpoint)
    spanloom("import", "p.spanloom", "labelled.jsonl", "ads.csv")
    spanloom("export", "p.spanloom", "-o", "p.model")
    return api.Tagger.open("p.model")


def texts():
    return [one.text for one in api.read("test.jsonl")]


def elsewhere(monkeypatch, tmp_path):
    monkeypatch.setenv("SPANLOOM_HOME", str(tmp_path / "another machine"))


def test_a_texts_spans_depend_on_neither_its_batch_nor_the_cache(trained, home):
    assert trained.model.model.dense.weights.any()
    together = trained.tag(texts())
    shutil.rmtree(home / "cache")
    assert [trained.tag([text])[0] for text in texts()] == together
    assert all(together)


def test_a_model_names_its_encoder_and_refuses_any_other(trained, checkpoint, tmp_path, monkeypatch):
    expected = trained.tag(texts())
    elsewhere(monkeypatch, tmp_path)
    with pytest.raises(UserError, match=r"needs the encoder .*tiny"):
        api.Tagger.open("p.model")
    checkpoint.rename(tmp_path / "moved")
    spanloom("fetch-encoder", make_checkpoint(checkpoint, seed=1))
    with pytest.raises(UserError, match="other weights"):
        api.Tagger.open("p.model")
    api.fetch_encoder(str(tmp_path / "moved"))
    assert api.Tagger.open("p.model").tag(texts()) == expected


def test_someone_elses_project_downloads_nothing_and_uses_the_plain_crf(hub, tmp_path, monkeypatch):
    spanloom("new", "p.spanloom", "--language", "vi")
    spanloom("import", "p.spanloom", "labelled.jsonl")
    spanloom("train", "p.spanloom", "--encoder", "some/encoder")
    elsewhere(monkeypatch, tmp_path)
    assert "sound" in spanloom("check", "p.spanloom")
    assert "some/encoder is not on this machine" in spanloom(
        "tag", "p.spanloom", "test.jsonl", "-o", "out.jsonl"
    )
    assert all(row["label"] for row in rows(tmp_path / "examples" / "out.jsonl"))
    assert hub.asked == [0]


def test_with_no_network_there_is_a_message_and_the_plain_crf(capsys, monkeypatch, tmp_path):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    spanloom("new", "p.spanloom", "--language", "vi", "--encoder", "default")
    assert "could not be downloaded" in capsys.readouterr().err
    spanloom("import", "p.spanloom", "labelled.jsonl")
    assert "Trained crf" in spanloom("train", "p.spanloom")


def test_a_fast_model_needs_no_encoder_and_is_what_tag_uses(trained, tmp_path, monkeypatch):
    spanloom("export", "p.spanloom", "-o", "fast.model", "--fast")
    spanloom("tag", "p.spanloom", "test.jsonl", "-o", "out.jsonl", "--fast")
    elsewhere(monkeypatch, tmp_path)
    found = [[list(one.span) for one in own] for own in api.Tagger.open("fast.model").tag(texts())]
    assert found == [row["label"] for row in rows(tmp_path / "examples" / "out.jsonl")]
    assert all(found)


def test_only_crf_takes_an_encoder_and_none_turns_it_off(trained, checkpoint):
    with pytest.raises(UserError, match="Only crf"):
        spanloom("train", "p.spanloom", "--model", "hmm", "--encoder", checkpoint)
    spanloom("train", "p.spanloom", "--encoder", "none")
    spanloom("export", "p.spanloom", "-o", "p.model")
    assert api.Tagger.open("p.model").model.setup.encoder is None


def test_scores_and_the_audit_work_with_an_encoder(trained, checkpoint):
    assert spanloom_json("evaluate", "p.spanloom", "--test", "test.jsonl")[0]["f1"] > 60
    options = "--language", "vi", "--encoder", checkpoint, "--documents", 12
    assert list(spanloom_json("simulate", "labelled.jsonl", "test.jsonl", *options)["f1"].values()) > [50]
    assert "Likely mistakes" in spanloom("audit", "p.spanloom")


@pytest.mark.parametrize(("task", "line"), [("segment", "我 住 北京"), ("pos", "我/r 住/v 北京/ns")])
def test_words_and_their_tags_are_learned_with_an_encoder(checkpoint, tmp_path, task, line):
    (tmp_path / "train.txt").write_text(f"{line}\n" * 3, "utf-8")
    spanloom("new", "w.spanloom", "--language", "zh", "--task", task, "--encoder", checkpoint)
    spanloom(
        "import",
        "w.spanloom",
        tmp_path / "train.txt",
        "--format",
        "words" if task == "segment" else "word-tag",
    )
    spanloom("export", "w.spanloom", "-o", "w.model")
    assert [one[:2] for one in api.Tagger.open("w.model").tag(["我住北京"])[0]] == [(0, 1), (1, 2), (2, 4)]


def test_the_names_preset_suggests_at_once_and_its_examples_stay_out_of_sight(tmp_path):
    spanloom("new", "n.spanloom", "--language", "zh", "--preset", "names")
    spanloom("import", "n.spanloom", write_rows(tmp_path / "raw.jsonl", [{"text": "他出生于上海。"}]))
    [record] = api.records("n.spanloom")
    assert record["LOC"] == "上海"
    assert len(api.documents("n.spanloom", everything=True)) == 1
    with pytest.raises(UserError, match="different done documents"):
        spanloom("evaluate", "n.spanloom")


def test_the_examples_give_way_to_the_users_own_guidelines(tmp_path):
    spanloom("new", "n.spanloom", "--language", "zh", "--preset", "names")
    own = [{"text": f"第{n}位客人李明出生于上海，今年{n}岁。", "label": []} for n in range(1000, 1500)]
    own[0]["label"] = [[8, 10, "PER"], [0, 1, "LOC"], [1, 5, "ORG"]]
    spanloom("import", "n.spanloom", write_rows(tmp_path / "own.jsonl", own), "--empty", "done")
    spanloom("export", "n.spanloom", "-o", "n.model")
    assert api.Tagger.open("n.model").tag(["他出生于北京。"]) == [[]]


def test_a_pos_project_can_start_with_the_universal_tags():
    spanloom("new", "u.spanloom", "--language", "fa", "--task", "pos", "--preset", "upos")
    spanloom("import", "u.spanloom", "sentences.txt")
    assert {"NOUN", "SCONJ", "X"} < set(api.records("u.spanloom")[0])
