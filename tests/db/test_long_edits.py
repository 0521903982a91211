"""Changes to many documents, while someone else edits."""

import pytest

from spanloom.core.document import Document
from spanloom.core.io.options import ReadOptions
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.bulk import Place, clear_places, label_places
from spanloom.db.operations.checking import check
from spanloom.db.operations.documents import tally
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.labels import delete_label, label_counts
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import BuiltOn, Project
from tests.commands import write_rows
from tests.db.projects import make_project

IDS = range(1, 401)
NHA, BAN = Span(4, 7, "LN"), Span(0, 3, "GB")
PLACES = [Place(id, 4, 7) for id in IDS]


@pytest.fixture
def project(tmp_path):
    with make_project(tmp_path / "p.spanloom", [Document(f"Bán nhà số {id}") for id in IDS]) as project:
        yield project


@pytest.fixture
def other(project):
    with Project.open(project.path) as other, other.impatient():
        yield other


def once_half_way(action):
    """A `progress` that acts once, when the first documents have been staged."""
    waiting = [action]
    return lambda fraction: waiting.pop()() if waiting and fraction > 0.5 else None


def stored_spans(project):
    return project.connection.exec_driver_sql("SELECT count(*) FROM spans").scalar()


def test_nothing_shows_until_all_does_and_an_edit_made_meanwhile_stays(project, other):
    def edit():
        assert stored_spans(other) > 0
        assert label_counts(other) == {"LN": 0, "GB": 0}
        editing.add_span(other, 1, BAN)

    assert label_places(project, PLACES, "LN", once_half_way(edit)).count == len(IDS)
    assert read_documents(other, [1])[0].spans == (BAN, NHA)
    project.undo()
    assert label_counts(project) == {"LN": 0, "GB": 1}
    other.undo()
    assert (stored_spans(project), tally(project).started, check(project)) == (0, 0, [])


def test_an_import_keeps_the_work_that_was_begun_while_it_ran(project, other, tmp_path):
    path = write_rows(tmp_path / "in.jsonl", [{"text": f"Bán nhà số {id}", "label": [NHA]} for id in IDS])
    edit = once_half_way(lambda: editing.confirm(other, 1, [BAN]))
    report = import_files(project, [path], ReadOptions(), lambda fraction: edit((fraction - 0.85) / 0.15))
    assert (report.attached, report.differing) == (len(IDS) - 1, 1)
    assert [one.spans for one in read_documents(project, [1, 2])] == [(BAN,), (NHA,)]
    assert stored_spans(project) == len(IDS)


def test_it_is_one_step_among_single_ones(project):
    editing.confirm(project, 1, [BAN])
    label_places(project, PLACES, "LN")
    editing.remove_span(project, 1, BAN)
    clear_places(project, PLACES)
    history = [(), (BAN,), (BAN, NHA), (NHA,), ()]
    for spans in history[-2::-1]:
        project.undo()
        assert read_documents(project, [1])[0].spans == spans
    for spans in history[1:]:
        project.redo()
        assert read_documents(project, [1])[0].spans == spans
    assert read_documents(project, [2])[0].rejected == (NHA,)
    assert check(project) == []


def test_undo_leaves_it_whole_if_someone_has_built_on_a_part(project, other):
    label_places(project, PLACES, "LN")
    editing.confirm(other, IDS[-1])
    with pytest.raises(BuiltOn):
        project.undo()
    assert (label_counts(project)["LN"], stored_spans(project)) == (len(IDS), len(IDS))


def test_it_stops_whole_if_the_labels_change_under_it(project, other):
    with pytest.raises(UserError, match="try again"):
        label_places(project, PLACES, "LN", once_half_way(lambda: delete_label(other, "LN")))
    other.undo()
    assert (stored_spans(project), tally(project).started, check(project)) == (0, 0, [])
