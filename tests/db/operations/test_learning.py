"""The engine on a project file, as the window's worker drives it."""

import pytest

from spanloom.core.document import Document
from spanloom.core.learning.active.corpus import Order
from spanloom.core.setup import Rule, RuleKind
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.auditing import dismiss, fix, likely_mistakes, still_open
from spanloom.db.operations.labels import add_label, change_label
from spanloom.db.operations.learning import Learner
from spanloom.db.operations.settings import set_live_learning, set_rules
from tests.samples import marked

ADS = [marked(f"Bán [{kind}|LN] ở Huế giá [{n} tỷ|GB]") for n in range(1, 9) for kind in ("nhà", "đất")]
NEW = Document("Bán nhà ở Huế giá 9 tỷ")


def settled(project):
    learner = Learner(project)
    learner.sync()
    while learner.idle():
        pass
    return learner


def suggested(learner, id):
    learner.sync()
    return [one.label for one in learner.suggest([id])[id].suggestions]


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


def test_an_undone_document_is_unlearned(project_of):
    project = project_of([NEW, NEW, *ADS[:2]])
    learner = settled(project)
    editing.confirm(project, 1, [Span(0, 3, "GB")])
    learner.sync()
    project.undo()
    assert learner.sync().retrain_pays


def test_what_was_learned_live_outlasts_a_restart(project_of):
    project = project_of([NEW, *ADS])
    settled(project).close()
    assert suggested(Learner(project), 1) == ["LN", "GB"]


def test_rules_suggest_at_once_and_a_bad_one_is_outvoted(project_of):
    rules = [Rule("GB", RuleKind.WORDS, "Huế")]
    empty, taught = project_of([NEW]), project_of([NEW, *ADS])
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
