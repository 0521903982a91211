from itertools import permutations

import pytest

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.text.disputes import Settling, Side
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing, teamwork
from spanloom.db.operations.checking import check
from spanloom.db.operations.documents import Filter, Show, document_ids
from spanloom.db.operations.handing_out import hand_out
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.labels import change_label
from spanloom.db.store import versions
from spanloom.db.store.documents import done_documents
from spanloom.db.store.project import Project

TEXTS = [f"Bán nhà số {number}" for number in range(6)]
NHA, BAN = Span(4, 7, "LN"), Span(0, 3, "GB")


def label(path, **spans):
    with Project.open(path) as batch:
        for id in document_ids(batch):
            editing.confirm(batch, id, [spans.get(f"d{id}", NHA)])


def state(project):
    with project.reading() as db:
        everyone = versions.works(db, document_ids(project))
    return {id: {name: work.spans for name, work in own.items()} for id, own in everyone.items()}


@pytest.fixture
def team(project_of, tmp_path):
    project = project_of(map(Document, TEXTS))
    paths = hand_out(project, tmp_path, ["An", "Bình"], size=4, overlap=0.5)
    label(paths[0])
    label(paths[1], d2=BAN)
    return project, paths


def test_batches_overlap_as_asked_and_disputes_stay_out_of_training_until_settled(team):
    project, paths = team
    change_label(project, "LN", name="Loại nhà")
    import_files(project, paths, ReadOptions())
    assert [sorted(works) for works in state(project).values()] == [["An", "Bình"]] * 2 + [["An"]] * 2 + [
        ["Bình"]
    ] * 2
    assert document_ids(project, Filter(Show.DISPUTED)) == [2]
    assert list(done_documents(project)) == [1, 3, 4, 5, 6]
    assert teamwork.agreement(project).everyone.overall.spans.f1 == 50
    teamwork.settle_dispute(project, 2, [BAN])
    import_files(project, paths, ReadOptions())
    assert [one.spans[0].label for one in done_documents(project).values()] == [
        "Loại nhà",
        "GB",
        *["Loại nhà"] * 4,
    ]
    assert check(project) == []


def test_merging_in_any_order_gives_the_same_even_with_old_and_forked_copies(team, project_of, tmp_path):
    _, (first, second) = team
    copies = [tmp_path / f"{name}.spanloom" for name in ("later", "fork")]
    for copy, span in zip(copies, (Span(8, 10, "GB"), Span(8, 10, "LN")), strict=True):
        copy.write_bytes(first.read_bytes())
        with Project.open(copy) as batch:
            editing.add_span(batch, 1, span)
    results = []
    for order in permutations([first, *copies]):
        project = project_of()
        for path in (*order, second, *order):
            import_files(project, [path], ReadOptions())
        results.append(state(project))
    assert all(result == results[0] for result in results)
    assert sorted(len(spans) for spans in results[0][1].values()) == [1, 2, 2]


def test_three_versions_are_settled_a_difference_at_a_time():
    wide = Span(0, 7, "LN")
    settling = Settling([Side("a", (BAN, NHA, Span(9, 10, "X"))), Side("b", (wide,)), Side("c", (NHA,))])
    assert [one.place[:2] for one in settling.differences()] == [(0, 7), (9, 10)]
    for side in 1, 0, 0, 0:
        settling.take(side)
    assert settling.versions == [Side("a + b + c", (wide, Span(9, 10, "X")))]
