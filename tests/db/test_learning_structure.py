"""Inner spans, relations and chains are learned as documents are confirmed."""

import json

import pytest

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.learning.evaluation.results import structure_table
from spanloom.core.models.tagger import Tagger
from spanloom.core.setup import Language, RelationType
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, INNER, Link, Relation
from spanloom.db.operations import editing, linking, structuring
from spanloom.db.operations.evaluating import evaluate
from spanloom.db.operations.inheriting import inherit, read_inheritance
from spanloom.db.operations.labels import change_label, merge_labels
from spanloom.db.operations.learning import Learner, current_tagger
from spanloom.db.operations.tagging import tag_file
from spanloom.db.operations.training import catch_up, retrain
from spanloom.db.store.setup import read_setup
from spanloom.db.store.structure import put_structure
from tests.db.projects import make_project

TEXTS = [
    "Ann joined Rome University and she sang",
    "Eve joined Oslo University and she left early",
    "Sue joined Bern University and she won a prize",
    "Amy joined Lima University and she wrote two books",
    "Zoe joined Kyiv University and she taught law there",
    "Ida joined Riga University and she slept",
]
LAST = len(TEXTS)
WHO, SCHOOL, CITY, SHE = Span(0, 3, "P"), Span(11, 26, "O"), Span(11, 15, "L"), Span(31, 34, "P")
AT, SAME = Relation(WHO, SCHOOL, "at"), Relation(SHE, WHO, CHAIN)


@pytest.fixture
def project(tmp_path):
    with make_project(tmp_path / "p.spanloom", map(Document, TEXTS), "POLX", Language.ENGLISH) as project:
        structuring.set_nested(project, True)
        structuring.set_chains(project, True)
        structuring.add_relation(project, "at", heads=["P"], tails=["O"])
        yield project


@pytest.fixture
def trained(project):
    confirm_all_but_the_last(project)
    retrain(project, pin=True)
    return project


def confirm_all_but_the_last(project):
    for id in range(1, LAST):
        editing.confirm(project, id, [WHO, SCHOOL, CITY, SHE], links=[Link(*AT), Link(*SAME)])


def suggested(learner):
    learner.refresh()
    found = learner.suggest_for_editing(LAST).structure
    return [one.span for one in found.inner], {link.relation for link in found.links}


def test_confirmed_documents_teach_at_once_and_undo_takes_it_back(project):
    catch_up(project)
    for span in WHO, SCHOOL, SHE:
        editing.add_span(project, LAST, span)
    learner = Learner(project)
    assert suggested(learner) == ([], set())
    confirm_all_but_the_last(project)
    assert suggested(learner) == ([CITY], {AT, SAME})
    assert learner.suggest([LAST]) == _fresh(project).suggest([LAST])
    for _ in range(1, LAST):
        project.undo()
    assert suggested(learner) == ([], set())


def _fresh(project):
    learner = Learner(project)
    learner.refresh()
    return learner


def test_what_is_rejected_is_not_suggested_again(trained):
    editing.reject(trained, LAST, [CITY])
    linking.reject_links(trained, LAST, [Link(*AT)])
    assert suggested(Learner(trained)) == ([], {SAME})


def test_a_confirmed_inner_span_is_not_suggested_again(trained):
    editing.accept(trained, LAST, [SCHOOL, CITY])
    assert suggested(Learner(trained)) == ([], {AT, SAME})


def test_documents_confirmed_before_nesting_teach_nothing_of_it(project):
    structuring.set_nested(project, False)
    for id in range(2, LAST):
        editing.confirm(project, id, [WHO, SCHOOL, SHE])
    structuring.set_nested(project, True)
    editing.confirm(project, 1, [WHO, SCHOOL, CITY, SHE])
    retrain(project)
    assert suggested(Learner(project))[0] == [CITY]


def test_a_pinned_model_follows_renamed_labels_and_relations(trained):
    change_label(trained, "O", name="School")
    change_label(trained, "L", name="City")
    structuring.change_relation(trained, "at", RelationType("studies", ("P",), ("School",)))
    studies = Relation(WHO, SCHOOL._replace(label="School"), "studies")
    assert suggested(Learner(trained)) == ([CITY._replace(label="City")], {studies, SAME})
    structuring.delete_relation(trained, "studies")
    merge_labels(trained, "City", "X")
    inner, links = suggested(Learner(trained))
    assert {span.label for span in inner} <= {"X"}
    assert links == {SAME}


def test_a_rename_needs_no_retrain_but_a_deleted_link_does(project):
    confirm_all_but_the_last(project)
    retrain(project)
    structuring.change_relation(project, "at", RelationType("studies"))
    assert not Learner(project).refresh().retrain_pays
    linking.remove_relation(project, 1, AT._replace(name="studies"))
    assert Learner(project).refresh().retrain_pays


def test_a_batch_inherits_the_links_and_learns_on(trained, tmp_path):
    inheritance = read_inheritance(trained)
    with make_project(tmp_path / "b.spanloom", map(Document, TEXTS), "POLX", Language.ENGLISH) as batch:
        with batch.edit(None) as db:
            put_structure(db, read_setup(trained))
        inherit(batch, inheritance)
        assert suggested(Learner(batch)) == ([CITY], {AT, SAME})
        structuring.add_relation(batch, "in")
        inside = Relation(SCHOOL, CITY, "in")
        for id in range(1, LAST):
            editing.confirm(
                batch, id, [WHO, SCHOOL, CITY, SHE], links=[Link(*one) for one in (AT, SAME, inside)]
            )
        retrain(batch)
        assert suggested(Learner(batch)) == ([CITY], {AT, SAME, inside})


def test_the_queue_counts_doubt_about_links(trained):
    model, documents = current_tagger(trained).model, [Document(TEXTS[-1])]
    assert model.predict_all(documents)[0].uncertainty > model.predict(documents)[0].uncertainty


def test_an_exported_model_suggests_everything(trained):
    [document] = Tagger.from_bytes(current_tagger(trained).to_bytes()).annotate(TEXTS[-1:])
    assert [one.span for one in (*document.suggestions, *document.suggested.inner)] == [
        WHO,
        SCHOOL,
        SHE,
        CITY,
    ]
    assert {link.relation for link in document.suggested.links} == {AT, SAME}


@pytest.mark.parametrize(
    ("keep_spans", "expected"),
    [
        (False, ([WHO, CITY, SCHOOL, SHE], [[0, 2, "at"]], [[0, 3]])),
        (True, ([WHO, SCHOOL], [[0, 1, "at"]], None)),
    ],
)
def test_tag_writes_the_links(trained, tmp_path, keep_spans, expected):
    input, output = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    input.write_text(json.dumps({"text": TEXTS[-1], "label": [WHO, SCHOOL], "relations": [[1, 0, "old"]]}))
    tag_file(trained.path, input, output, None, ReadOptions(), keep_spans=keep_spans)
    row = json.loads(output.read_text())
    assert ([Span(*span) for span in row["label"]], row["relations"], row.get("chains")) == expected


def test_evaluation_scores_inner_spans_relations_and_chains(trained):
    [result] = evaluate(trained)
    assert {name: counts.f1 for name, counts in result.structure.items()} == {
        INNER: 100,
        "at": 100,
        CHAIN: 100,
    }
    assert [(str(row[0]), row[4]) for row in structure_table(result).rows] == [
        ("Inner spans", "–"),
        ("Chains", 100),
        ("All relations", 100),
        ("at", 100),
    ]
