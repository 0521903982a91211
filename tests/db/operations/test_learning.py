"""The engine on a project file, as the window's worker drives it."""

import pytest

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.learning.active.corpus import Order
from spanloom.core.models import models_for
from spanloom.core.models.crf.online import Crf
from spanloom.core.setup import Language, Rule, RuleKind, Task
from spanloom.core.text.spans import Span
from spanloom.db.operations import bulk, editing
from spanloom.db.operations.auditing import dismiss, fix, likely_mistakes, still_open
from spanloom.db.operations.documents import delete_documents
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.labels import add_label, change_label
from spanloom.db.operations.learning import Learner, current_tagger, suggester_notices, up_to_date_tagger
from spanloom.db.operations.settings import set_live_learning, set_rules
from spanloom.db.operations.training import catch_up, retrain
from spanloom.db.store.stored_models import list_models, pin_model, unpin_model
from tests.commands import write_rows
from tests.samples import marked

ADS = [marked(f"Bán [{kind}|LN] ở Huế giá [{n} tỷ|GB]") for n in range(1, 9) for kind in ("nhà", "đất")]
NEW = Document("Bán nhà ở Huế giá 9 tỷ")


def settled(project):
    learner = Learner(project)
    if learner.refresh().retrain_pays:
        catch_up(project)
    learner.refresh()
    while learner.idle():
        pass
    return learner


def suggested(learner, id):
    learner.refresh()
    return [one.label for one in learner.suggest([id])[id].suggestions]


def tagged(project, text=NEW.text):
    """What `tag` would find."""
    return [(text[one.start : one.end], one.label) for one in up_to_date_tagger(project).tag([text])[0]]


def test_each_confirmed_document_is_scored_and_then_learned(project_of):
    project = project_of([one.blank() for one in ADS])
    learner = settled(project)
    assert suggested(learner, 2) == []
    editing.confirm(project, 1, ADS[0].spans)
    assert suggested(learner, 3) == ["LN", "GB"]
    assert (learner.status().right, learner.status().missed) == (0, 2)


def test_nothing_is_learned_with_live_learning_off(project_of):
    project = project_of([one.blank() for one in ADS])
    set_live_learning(project, False)
    learner = settled(project)
    editing.confirm(project, 1, ADS[0].spans)
    assert suggested(learner, 3) == []


def test_earlier_documents_do_not_teach_against_a_new_label_and_renames_are_followed(project_of):
    project = project_of([NEW, NEW, *ADS])
    learner = settled(project)
    add_label(project, "DC")
    editing.confirm(project, 1, [Span(4, 7, "LN"), Span(10, 13, "DC"), Span(18, 22, "GB")])
    assert suggested(learner, 2) == ["LN", "DC", "GB"]
    change_label(project, "DC", name="Địa chỉ")
    assert suggested(learner, 2) == ["LN", "Địa chỉ", "GB"]


def test_an_undone_document_is_unlearned_at_once(project_of):
    project = project_of([NEW, NEW, *ADS[:2]])
    learner = settled(project)
    add_label(project, "X")
    editing.confirm(project, 1, [Span(0, 3, "X")])
    assert "X" in suggested(learner, 2)
    project.undo()
    assert "X" not in suggested(learner, 2)


def test_a_deleted_document_is_unlearned_though_another_takes_its_place(project_of):
    project = project_of([marked("[Bán|X] nhà"), Document("Mua đất"), *ADS[:2]])
    assert ("Bán", "X") in tagged(project, "Bán nhà")
    delete_documents(project, [1])
    editing.confirm(project, 2)
    assert Learner(project).refresh().retrain_pays
    assert ("Bán", "X") not in tagged(project, "Bán nhà")


def test_what_was_learned_live_outlasts_a_rename_and_a_restart(project_of):
    project = project_of([NEW, NEW])
    learner = settled(project)
    editing.confirm(project, 1, [Span(4, 7, "LN")])
    learner.refresh()
    change_label(project, "LN", name="Loại")
    restarted = Learner(project)
    assert suggested(restarted, 2) == ["Loại"]
    assert restarted.scoreboard.of_label("Loại").missed == 1


def test_a_pinned_model_stays_until_it_is_let_go(project_of):
    project = project_of([NEW, *ADS], labels=("LN", "GB", "DC"))
    retrain(project)
    [first] = list_models(project)
    bulk.label_places(project, [bulk.Place(id, 10, 13) for id in range(2, 18)], "DC")
    assert ("Huế", "DC") in tagged(project)
    pin_model(project, first.id)
    catch_up(project)  # as if it had been under way
    assert tagged(project) == [("nhà", "LN"), ("9 tỷ", "GB")]
    assert "pinned" in str(suggester_notices(project)[0])
    unpin_model(project)
    assert ("Huế", "DC") in tagged(project)


def test_a_label_with_no_rules_is_suggested_beside_those_that_have_some(project_of):
    project = project_of([NEW, *ADS[:3]])
    set_rules(project, [Rule("GB", RuleKind.PATTERN, r"\d+ tỷ")])
    assert tagged(project) == [("nhà", "LN"), ("9 tỷ", "GB")]


def test_the_model_adds_to_the_rules_once_it_has_been_right(project_of):
    kinds = ("nhà", "đất", "kho", "xưởng")
    ads = [marked(f"Số {n * 97} bán [{kind}|LN] ở khu {n * 13}") for n in range(4) for kind in kinds]
    few, many = project_of(ads[:1]), project_of(ads)
    for project, found in (few, []), (many, [("nhà", "LN")]):
        set_rules(project, [Rule("LN", RuleKind.WORDS, "kho")])
        assert tagged(project, "Số 5 bán nhà ở khu 3") == found


@pytest.mark.parametrize("model", [name for name in models_for(Task.SPANS) if name != "rules"])
def test_a_file_teaches_nothing_about_a_label_that_it_never_uses(project_of, tmp_path, model):
    def file(name, documents):
        return write_rows(tmp_path / name, [{"text": one.text, "label": one.spans} for one in documents])

    project = project_of()
    priced = file("priced.jsonl", ADS[:6])
    unpriced = file("unpriced.jsonl", [marked(f"Bán [nhà|LN] ở Huế giá {n} tỷ") for n in range(10, 50)])
    report = import_files(project, [priced, unpriced], ReadOptions())
    assert "teach nothing about them: 1 (unpriced.jsonl: GB)" in str(report.messages())
    retrain(project, model=model)
    assert tagged(project, "Bán nhà ở Huế giá 2 tỷ") == [("nhà", "LN"), ("2 tỷ", "GB")]


def test_a_model_that_knows_no_tags_suggests_none(project_of):
    project = project_of([Document("the cat sat")], ("DET", "NOUN"), Language.ENGLISH, Task.POS)
    learner = settled(project)
    editing.add_span(project, 1, Span(0, 3, "DET"))
    assert suggested(learner, 1) == []


def test_a_repeat_is_not_scored(project_of):
    project = project_of([NEW, NEW])
    learner = settled(project)
    for id in 1, 2:
        editing.confirm(project, id, [Span(4, 7, "LN")])
        status = learner.refresh()
    assert (status.right, status.missed) == (0, 1)


def test_rules_suggest_at_once_and_a_bad_one_is_outvoted(project_of):
    rules = [Rule("GB", RuleKind.WORDS, "Huế")]
    more = [marked(f"Cần bán [nhà|LN] ở Huế giá [{n} tỷ|GB]") for n in range(16)]
    empty, taught = project_of([NEW]), project_of([NEW, *ADS, *more])
    for project, labels in (empty, ["GB"]), (taught, ["LN", "GB"]):
        set_rules(project, rules)
        assert suggested(settled(project), 1) == labels


def test_the_queue_puts_the_doubtful_before_the_known_and_junk(project_of):
    waiting = [
        ADS[0].blank(),
        Document("@@ ## $$ %% ^^ && zzqx"),
        Document("Giá 7 đất ở nhà bán Huế tỷ nhà 3 ở giá"),
    ]
    learner = settled(project_of([*waiting, *ADS]))
    assert learner.upcoming(Order.ACTIVE, 3)[0] == 3
    assert learner.upcoming(Order.FILE, 2, skip=[1]) == [2, 3]


@pytest.mark.parametrize("answer", [fix, dismiss])
def test_the_audit_finds_a_wrong_label_and_remembers_the_answer(project_of, answer):
    project = project_of([*ADS, marked("Cần bán [nhà|GB] ở Huế giá [12 tỷ|GB]")])
    first = likely_mistakes(project)[0]
    assert (first.document, first.marked, first.proposal) == (17, Span(8, 11, "GB"), Span(8, 11, "LN"))
    answer(project, first)
    assert 17 not in [one.document for one in likely_mistakes(project)]
    project.undo()
    assert still_open(project, [first]) == [first]


def test_a_new_label_is_learned_beside_many_documents_that_never_had_it(project_of):
    project = project_of([NEW, *ADS * 4])
    retrain(project)
    add_label(project, "DC")
    editing.confirm(project, 1, [Span(4, 7, "LN"), Span(10, 13, "DC"), Span(18, 22, "GB")])
    assert tagged(project, "Bán đất ở Huế giá 3 tỷ") == [("đất", "LN"), ("Huế", "DC"), ("3 tỷ", "GB")]


def test_a_failure_while_learning_leaves_no_half_learned_model(project_of, monkeypatch):
    project = project_of([NEW, NEW, *ADS])
    learner = settled(project)
    editing.confirm(project, 1, [Span(4, 7, "LN")])
    with monkeypatch.context() as patched, pytest.raises(ZeroDivisionError):
        patched.setattr(Crf, "_calibrate", lambda *_: 1 / 0)
        learner.refresh()
    learner.refresh()
    assert learner.suggest([2])[2].suggestions == tuple(current_tagger(project).tag([NEW.text])[0])
