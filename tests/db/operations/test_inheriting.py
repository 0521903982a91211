"""A batch starts from the lead's suggester, and never loses it."""

import pytest

from spanloom.core.document import Document
from spanloom.core.encoders.fetching import fetch
from spanloom.core.models import models_for
from spanloom.core.models.tagger import Tagger
from spanloom.core.setup import Language, Rule, RuleKind, Task, Template
from spanloom.core.text.spans import Span
from spanloom.db.importing.staging import staged_import
from spanloom.db.operations import editing
from spanloom.db.operations.checking import check
from spanloom.db.operations.creating import create_project
from spanloom.db.operations.encoders import choose_encoder
from spanloom.db.operations.handing_out import hand_out
from spanloom.db.operations.inheriting import inherit, read_inheritance
from spanloom.db.operations.labels import add_label, change_label, delete_label, list_labels, merge_labels
from spanloom.db.operations.learning import Learner, current_tagger, suggester_notices, up_to_date_tagger
from spanloom.db.operations.settings import (
    choose_model,
    chosen_model,
    set_baum_welch,
    set_rules,
    set_template,
)
from spanloom.db.operations.training import retrain
from spanloom.db.store.examples import read_examples
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.stored_models import KEPT, list_models
from tests.commands import spanloom, write_rows
from tests.samples import marked, rows

ADS = [
    marked(f"Bán [{kind}|LN] ở {place} giá [{n} tỷ|GB], mã {n}{len(place)}{len(kind)}")
    for n in range(1, 9)
    for kind in ("nhà", "đất")
    for place in ("Huế", "Vinh")
]
OWN = [marked(f"Cho thuê [kho|LN] số {n} gần chợ Cồn") for n in range(10, 20)]  # never a price
PROBE = "Bán nhà ở Huế giá 9 tỷ, gọi ngay"
BOTH = [("nhà", "LN"), ("9 tỷ", "GB")]
WRONG = Rule("GB", RuleKind.PATTERN, r"giá \d+")


@pytest.fixture
def batch_of(tmp_path):
    made = []

    def make(lead, documents=OWN):
        inheritance = read_inheritance(lead)
        made.append(batch := Project.create(tmp_path / f"b{len(made)}.spanloom", lead.language, lead.task))
        with staged_import(batch) as stage:
            for label in list_labels(lead):
                stage.define(label)
            stage.add([Document(one.text) for one in documents])
        set_rules(batch, read_setup(lead).rules)
        inherit(batch, inheritance)
        return batch

    yield make
    for batch in made:
        batch.close()


@pytest.fixture
def batch(project_of, batch_of):
    return batch_of(project_of(ADS))


def tagged(project, text=PROBE):
    return [(text[one.start : one.end], one.label) for one in up_to_date_tagger(project).tag([text])[0]]


def suggestions(project):
    """With their confidences."""
    return up_to_date_tagger(project).tag([PROBE, OWN[0].text])


def work(batch, count=3):
    for id, document in enumerate(OWN[:count], 1):
        editing.confirm(batch, id, document.spans)


def test_a_batch_suggests_as_the_lead_does_with_its_live_steps_and_its_rights(project_of, batch_of):
    lead = project_of([OWN[-1].blank(), *ADS])
    set_rules(lead, [WRONG, Rule("LN", RuleKind.WORDS, "nhà")])
    retrain(lead)
    editing.confirm(lead, 1, OWN[-1].spans)
    batch = batch_of(lead)
    assert suggestions(batch) == suggestions(lead)
    assert tagged(batch) == BOTH
    assert not Learner(batch).refresh().retrain_pays
    assert check(batch) == []
    assert suggestions(batch_of(batch)) == suggestions(lead)


def test_the_models_rights_outlast_work_retrains_and_new_rules(project_of, batch_of):
    lead = project_of(ADS)
    set_rules(lead, [WRONG])
    batch = batch_of(lead)
    work(batch)
    set_rules(batch, [Rule("LN", RuleKind.WORDS, "nhà\nkho"), WRONG])
    retrain(batch)
    assert tagged(batch) == BOTH


@pytest.mark.parametrize("name", models_for(Task.SPANS))
def test_every_kind_of_model_goes_along_and_outlasts_a_retrain(project_of, batch_of, name):
    lead = project_of(ADS)
    set_rules(lead, [Rule("LN", RuleKind.WORDS, "nhà\nđất")])
    choose_model(lead, name)
    batch = batch_of(lead)
    assert chosen_model(batch) == name
    assert suggestions(batch) == suggestions(lead)
    work(batch)
    retrain(batch)
    assert tagged(batch) == tagged(lead)
    assert bool(suggester_notices(batch)) == (name not in ("crf", "rules"))


@pytest.mark.parametrize("task", [Task.SEGMENT, Task.POS])
def test_words_and_their_tags_are_inherited_too(project_of, batch_of, task):
    noun, verb = ("word", "word") if task is Task.SEGMENT else ("N", "V")
    done = [marked(f"[{who}|{noun}][喜欢|{verb}][音乐|{noun}]") for who in ("学生", "老师", "朋友", "医生")]
    own = marked(f"[工人|{noun}][学习|{verb}]")
    lead = project_of(done, ("N", "V"), Language.CHINESE, task)
    batch = batch_of(lead, [own])
    assert current_tagger(batch).tag(["老师喜欢音乐"]) == current_tagger(lead).tag(["老师喜欢音乐"])
    editing.confirm(batch, 1, own.spans)
    retrain(batch)
    assert tagged(batch, "老师喜欢音乐") == [("老师", noun), ("喜欢", verb), ("音乐", noun)]


def test_a_template_goes_along(project_of, batch_of):
    lead = project_of(ADS)
    set_template(lead, Template("U0:%x[0,0]\nU1:%x[-1,0]\nU2:%x[1,0]\nB\n"))
    batch = batch_of(lead)
    assert suggestions(batch) == suggestions(lead)
    work(batch)
    retrain(batch)
    assert tagged(batch) == BOTH


def test_a_pinned_model_suggests_the_same_in_a_batch_and_learns_there(project_of, batch_of):
    lead = project_of(ADS)
    retrain(lead, pin=True)
    add_label(lead, "DC")
    set_rules(lead, [Rule("DC", RuleKind.WORDS, "Huế")])
    batch = batch_of(lead)
    assert suggestions(batch) == suggestions(lead)
    work(batch)
    assert ("kho", "LN") in tagged(batch, OWN[-1].text)


def test_a_presets_examples_go_along_under_the_leads_names(tmp_path, batch_of):
    create_project(tmp_path / "lead.spanloom", Language.CHINESE, preset="names")
    with Project.open(tmp_path / "lead.spanloom") as lead:
        change_label(lead, "LOC", name="地名")
        delete_label(lead, "PER")
        batch, text = batch_of(lead), "王明昨天去了北京。"
        assert read_examples(batch) == read_examples(lead) != []
        assert tagged(batch, text) == tagged(lead, text) == [("北京", "地名")]


def test_a_lead_that_has_learned_nothing_hands_out_a_batch_that_learns_by_itself(project_of, batch_of):
    batch = batch_of(project_of([one.blank() for one in ADS]))
    assert tagged(batch) == []
    work(batch)
    assert tagged(batch, OWN[-1].text) == [("kho", "LN")]


def test_none_of_the_leads_texts_is_in_the_file(batch):
    batch.close()
    content = batch.path.read_bytes()
    assert OWN[0].text.encode() in content
    assert not any(one.text.encode() in content for one in ADS)


def test_work_adds_to_the_model_however_often_it_is_retrained(batch):
    assert retrain(batch) == len(ADS)
    work(batch)
    assert tagged(batch, OWN[-1].text) == [("kho", "LN")]
    for _ in range(KEPT + 1):
        assert retrain(batch) == len(ADS) + 3
    assert tagged(batch) == BOTH
    assert tagged(batch, OWN[-1].text) == [("kho", "LN")]
    assert [one.trained_on for one in list_models(batch)] == [len(ADS) + 3] * KEPT + [len(ADS)]


@pytest.mark.parametrize("retrained", [False, True])
def test_an_undone_document_is_unlearned_and_the_leads_stay(batch, retrained):
    before = suggestions(batch)
    work(batch, 1)
    if retrained:
        retrain(batch)
    assert suggestions(batch) != before
    batch.undo()
    assert suggestions(batch) == before


def test_another_kind_of_model_starts_afresh_and_the_inherited_one_waits(batch):
    set_baum_welch(batch, True)
    work(batch)
    assert tagged(batch) == BOTH
    assert retrain(batch, model="hmm") == 3
    assert ("9 tỷ", "GB") not in tagged(batch)
    choose_model(batch, "crf")
    assert tagged(batch) == BOTH


@pytest.mark.parametrize("retrained", [False, True])
def test_labels_can_be_renamed_merged_and_deleted_and_all_that_undone(batch, retrained):
    def after_it():
        if retrained:
            retrain(batch)
        return tagged(batch)

    work(batch)
    merge_labels(batch, "GB", "LN")
    assert after_it() == [("nhà", "LN"), ("9 tỷ", "LN")]
    change_label(batch, "LN", name="Loại")
    assert tagged(batch) == after_it() == [("nhà", "Loại"), ("9 tỷ", "Loại")]
    exported = Tagger.from_bytes(current_tagger(batch).to_bytes())
    assert [one.label for one in exported.tag([PROBE])[0]] == ["Loại", "Loại"]
    batch.undo()
    batch.undo()
    assert tagged(batch) == BOTH
    delete_label(batch, "GB")
    assert after_it() == [("nhà", "LN")]
    batch.undo()
    assert tagged(batch) == BOTH


def test_a_label_added_in_the_batch_is_learned(batch):
    work(batch, 2)
    add_label(batch, "DC")
    for id, document in enumerate(OWN[2:5], 3):
        end = len(document.text)
        editing.confirm(batch, id, [*document.spans, Span(end - 7, end, "DC")])
    assert tagged(batch, OWN[-1].text) == [("kho", "LN"), ("chợ Cồn", "DC")]
    assert tagged(batch) == BOTH


def test_a_repeat_of_one_of_the_leads_documents_is_not_scored(project_of, batch_of):
    batch = batch_of(project_of(ADS), [ADS[0], marked(PROBE)])
    learner = Learner(batch)
    learner.refresh()
    editing.confirm(batch, 1, ADS[0].spans)
    assert learner.refresh().suggested == 0
    editing.confirm(batch, 2, [Span(4, 7, "LN"), Span(18, 22, "GB")])
    assert learner.refresh().right == 2


def test_without_the_encoder_a_plain_model_of_the_leads_stands_in(
    project_of, batch_of, checkpoint, home, tmp_path, monkeypatch
):
    lead = project_of(ADS)
    choose_encoder(lead, fetch(str(checkpoint)).source)
    batch = batch_of(lead)
    assert suggestions(batch) == suggestions(lead)

    monkeypatch.setenv("SPANLOOM_HOME", str(tmp_path / "another machine"))
    assert "is not on this machine" in str(suggester_notices(batch)[0])
    assert tagged(batch) == BOTH
    work(batch)
    retrain(batch)
    assert tagged(batch) == BOTH

    monkeypatch.setenv("SPANLOOM_HOME", str(home))
    assert up_to_date_tagger(batch).model.setup.encoder
    assert retrain(batch) == len(ADS) + 3
    assert tagged(batch) == BOTH


def test_a_damaged_inherited_model_gives_way_to_the_batchs_own(batch):
    work(batch)
    with batch.edit(None) as db:
        db.exec_driver_sql("UPDATE models SET data = substr(data, 1, 500)")
    assert retrain(batch) == 3


def test_commands_train_on_from_the_inherited_model_and_tag_with_it(
    project_of, batch_of, checkpoint, tmp_path
):
    lead = project_of(ADS)
    choose_encoder(lead, fetch(str(checkpoint)).source)
    batch = batch_of(lead, ADS)
    probe = write_rows(tmp_path / "probe.jsonl", [{"text": PROBE}])
    spanloom("train", batch.path)
    for number, options in enumerate([[], ["--fast"]]):
        spanloom("tag", batch.path, probe, "-o", output := tmp_path / f"{number}.jsonl", *options)
        assert rows(output)[0]["label"] == [[4, 7, "LN"], [18, 22, "GB"]]


def test_a_batch_that_is_handed_out_suggests_what_the_lead_does(project_of, tmp_path):
    lead = project_of([*ADS, Document(PROBE)])
    [path] = hand_out(lead, tmp_path, ["An"], 1, 0)
    with Project.open(path) as batch:
        [found] = up_to_date_tagger(batch).tag([PROBE])
    assert [(PROBE[one.start : one.end], one.label) for one in found] == BOTH
    assert [found] == current_tagger(lead).tag([PROBE])
