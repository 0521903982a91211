"""What 0.1.0 saved opens whole, and gives the spans that it gave then."""

import json
import shutil
from pathlib import Path

import pytest

import spanloom
from spanloom.core.extraction.presets import load_preset
from spanloom.core.models import MODELS
from spanloom.core.models.tagger import Tagger
from spanloom.db.operations.checking import check
from spanloom.db.operations.documents import summaries
from spanloom.db.operations.learning import up_to_date_tagger
from spanloom.db.operations.teamwork import dispute
from spanloom.db.operations.training import load_checkpoint
from spanloom.db.store.documents import stream_documents
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.stored_models import list_models

RELEASED = Path(__file__).parent / "fixtures" / "0.1.0"
FOUND = json.loads((RELEASED / "models" / "expected.json").read_text("utf-8"))
TEAM = json.loads((RELEASED / "team.json").read_text("utf-8"))


def assert_finds(tagger, text, expected):
    [found] = tagger.tag([text])
    assert [list(one.span) for one in found] == [span[:3] for span in expected]
    assert [one.confidence for one in found] == pytest.approx([span[3] for span in expected], abs=1e-3)


@pytest.fixture
def team(tmp_path):
    with Project.open(shutil.copy(RELEASED / "team.spanloom", tmp_path)) as project:
        yield project


@pytest.mark.parametrize("name", FOUND)
def test_an_exported_model_finds_what_it_found(name):
    for row in FOUND[name]:
        assert_finds(Tagger.open(RELEASED / "models" / name), row["text"], row["spans"])


def test_there_is_an_exported_model_of_each_kind():
    assert {Tagger.open(RELEASED / "models" / name).name for name in FOUND} == set(MODELS)


def test_a_teams_project_keeps_its_work(team):
    documents = [
        {"text": one.text, "state": one.state, "spans": one.spans, "rejected": one.rejected}
        for _, one in stream_documents(team, everything=True)
    ]
    assert json.loads(json.dumps(documents)) == TEAM["documents"]
    assert [side.annotator for side in dispute(team, 2).sides] == ["An", "Bình"]
    second = summaries(team, [2])[2]
    assert (second.disputed, second.flagged, second.note) == (True, True, "Loại nhà?\nHỏi lại An.")
    assert [(rule.label, rule.body) for rule in read_setup(team).rules] == [
        ("GB", r"\d+(,\d+)? (tỷ|triệu)"),
        ("LN", "nhà\ncăn hộ"),
    ]
    assert check(team) == []


def test_a_teams_project_keeps_its_models(team):
    assert [stored.name for stored in list_models(team)] == ["crf", "hmm"]
    for stored in list_models(team):
        assert_finds(
            load_checkpoint(team, stored).model(), TEAM["documents"][5]["text"], TEAM["models"][stored.name]
        )


def test_a_teams_project_goes_on_with_the_model_that_it_had(team):
    before = list_models(team)
    tagger = up_to_date_tagger(team)
    assert list_models(team) == before
    assert_finds(tagger.model, TEAM["documents"][5]["text"], TEAM["models"]["crf"])


def test_a_preset_project_gets_the_new_columns_and_keeps_what_its_user_changed(tmp_path):
    path = shutil.copy(RELEASED / "preset.spanloom", tmp_path)
    with Project.open(path) as project:
        setup, preset = (
            read_setup(project),
            {rule.name: rule.body for rule in load_preset("real-estate").rules},
        )
    own = {"Số điện thoại": r"0\d{9}", "": r"\d+ phòng ngủ"}
    removed = {"Số điện thoại bằng chữ", "Phường, xã (cũ và mới)"}
    assert {rule.name: rule.body for rule in setup.rules} == {
        name: body for name, body in (preset | own).items() if name not in removed
    }
    assert setup.labels == ("Loại", "DC", "DT", "GB", "DD", "PN")
    sale, rental = spanloom.records(path)
    assert (sale["Loại"], sale["property_type"], sale["district"], sale["bedrooms"]) == (
        "nhà",
        "house",
        "Gò Vấp",
        3,
    )
    assert (rental["document"], rental["rent_vnd_per_month"]) == (2, 9_000_000)
