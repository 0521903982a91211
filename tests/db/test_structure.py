"""Nested spans, relations and chains in a project."""

import json

import pytest

from spanloom.core.document import Document
from spanloom.core.io.options import WriteOptions
from spanloom.core.messages import UserError
from spanloom.core.setup import RelationType
from spanloom.core.text.searching import Query
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import CHAIN, Link, Relation, nest
from spanloom.db.operations import editing, linking, structuring
from spanloom.db.operations.checking import check
from spanloom.db.operations.exporting import export
from spanloom.db.operations.labels import change_label, delete_label, merge_labels
from spanloom.db.operations.searching import search
from spanloom.db.operations.settings import set_annotator
from spanloom.db.store.documents import read_documents
from spanloom.db.store.setup import read_setup
from tests.db.projects import make_project

TEXT = "父亲在北京大学，他爱它"
FATHER, SCHOOL, CITY, HE = Span(0, 2, "P"), Span(3, 7, "O"), Span(3, 5, "L"), Span(8, 9, "P")


@pytest.fixture
def project(tmp_path):
    with make_project(tmp_path / "p.spanloom", [Document(TEXT)], labels="POL") as project:
        structuring.set_nested(project, True)
        structuring.set_chains(project, True)
        structuring.add_relation(project, "in", tails=["L", "O"])
        for span in CITY, SCHOOL:
            editing.add_span(project, 1, span)
        editing.confirm(project, 1, [FATHER], links=[Link(FATHER, CITY, "in"), Link(HE, FATHER, CHAIN)])
        yield project
        assert check(project) == []


def stored(project):
    return read_documents(project, [1])[0]


def test_the_longest_spans_are_the_outer_level():
    across = Span(6, 9, "X")
    assert nest([CITY, across, SCHOOL, FATHER, CITY._replace(label="Y")]) == [
        (FATHER, SCHOOL),
        (CITY, across),
        (CITY._replace(label="Y"),),
    ]


def test_a_document_has_what_was_confirmed(project):
    document = stored(project)
    assert (document.spans, document.structure.inner) == ((FATHER, SCHOOL, HE), (CITY,))
    assert (document.structure.relations, document.structure.chains) == (
        ((FATHER, CITY, "in"),),
        ((FATHER, HE),),
    )
    assert not document.wants_suggestions
    structuring.add_relation(project, "loves")
    assert (stored(project).is_asked("loves"), stored(project).is_asked("in")) == (True, False)


def test_token_tags_has_the_outer_level_and_its_twin_has_all(project):
    ask = project.connection.exec_driver_sql
    assert ask("SELECT tag FROM token_tags WHERE start IN (3, 5)").scalars().all() == ["B-O", "I-O"]
    every = "SELECT level, tag FROM nested_token_tags WHERE start IN (3, 5) ORDER BY level, position"
    assert ask(every).all() == [(0, "B-O"), (0, "I-O"), (1, "B-L"), (1, "O")]


@pytest.mark.parametrize("annotator", ["me", "someone else"])
def test_a_span_keeps_its_id_and_links_through_a_resize_and_a_relabel(project, annotator):
    set_annotator(project, "An")
    set_annotator(project, "An" if annotator == "me" else "Chi")
    before, ids = stored(project), "SELECT DISTINCT id FROM spans WHERE start < 2"
    [(id,)] = project.connection.exec_driver_sql(ids)
    editing.move_span(project, 1, FATHER, Span(1, 2, "P"))
    editing.add_span(project, 1, changed := Span(1, 2, "O"))
    assert project.connection.exec_driver_sql(ids).all() == [(id,)]
    assert (stored(project).structure.relations, stored(project).structure.chains) == (
        ((changed, CITY, "in"),),
        ((changed, HE),),
    )
    editing.remove_span(project, 1, changed)
    assert (stored(project).structure.relations, stored(project).structure.chains) == ((), ())
    for _ in range(3):
        project.undo()
    assert stored(project) == before


def test_a_link_that_is_taken_away_counts_as_rejected_until_it_is_drawn_again(project):
    linking.remove_relation(project, 1, Relation(FATHER, CITY, "in"))
    linking.leave_chain(project, 1, HE)
    assert (len(stored(project).rejected_links), stored(project).structure.chains) == (2, ())
    linking.add_links(project, 1, [Relation(FATHER, CITY, "in")])
    assert [link.name for link in stored(project).rejected_links] == [CHAIN]


def test_a_relation_goes_only_between_its_labels(project):
    with pytest.raises(UserError, match="does not go from L to P"):
        linking.add_links(project, 1, [Relation(CITY, HE, "in")])


def test_a_relations_limits_follow_a_merged_label(project):
    merge_labels(project, "L", "P")
    assert read_setup(project).relations[0].tails == ("P", "O")


def test_labels_and_relations_can_be_changed_and_undone(project):
    before = stored(project)
    delete_label(project, "O")
    assert (stored(project).spans, stored(project).structure.inner) == ((FATHER, CITY, HE), ())
    merge_labels(project, "P", "L")
    structuring.change_relation(project, "in", RelationType("at"))
    assert stored(project).structure.relations == ((Span(0, 2, "L"), CITY, "at"),)
    assert not stored(project).wants_suggestions
    delete_label(project, "L")
    assert project.connection.exec_driver_sql("SELECT count(*) FROM relations").scalar() == 0
    for _ in range(4):
        project.undo()
    assert stored(project) == before


@pytest.mark.parametrize(
    ("text", "filters", "found"),
    [
        ("", {"label": "L"}, [("北京", "L")]),
        ("北京", {}, [("北京", "L")]),
        ("北", {"label": "L"}, [("北", "L")]),
        ("", {"link": "in"}, [("父亲", "P"), ("北京", "L")]),
        ("他", {"link": "in"}, []),
        ("他", {"link": CHAIN}, [("他", "P")]),
    ],
)
def test_search_finds_inner_and_linked_spans(project, text, filters, found):
    assert [
        (hit.text, hit.label) for hits in search(project, Query(text), **filters) for hit in hits
    ] == found


def written(project, path, format):
    export(project, path, format, WriteOptions(read_setup(project)))
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def test_a_record_has_the_inner_spans(project, tmp_path):
    [row] = written(project, tmp_path / "out.jsonl", "records")
    assert (row["O"], row["L"]) == ("北京大学", "北京")


def test_each_relation_is_a_row_with_the_values_of_its_own_ends(tmp_path):
    text = "căn góc 3 tỷ, căn giữa 2 tỷ"
    links = [Link(Span(8, 12, "G"), Span(0, 7, "B"), "of"), Link(Span(23, 27, "G"), Span(14, 22, "B"), "of")]
    with make_project(tmp_path / "ads.spanloom", [Document(text)], labels="BG") as project:
        change_label(project, "G", parser="money")
        structuring.add_relation(project, "of")
        editing.confirm(project, 1, links=links)
        rows = written(project, tmp_path / "out.jsonl", "relations")
    assert [(row["tail"], row["head_price_vnd"], row["source"]) for row in rows] == [
        ("căn góc", 3 * 10**9, "confirmed"),
        ("căn giữa", 2 * 10**9, "confirmed"),
    ]
