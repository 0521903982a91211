import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from benchmarks import kills
from benchmarks.kill_checks import judge, rehearse
from benchmarks.kill_jobs import Job
from spanloom.core.document import Document
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.checking import check
from spanloom.db.operations.learning import Learner, current_tagger, up_to_date_tagger
from spanloom.db.operations.restoring import restore
from spanloom.db.operations.training import retrain
from spanloom.db.store import backups, schema
from spanloom.db.store.connection import connect
from spanloom.db.store.documents import done_documents, read_documents
from spanloom.db.store.faults import Damaged, Locked
from spanloom.db.store.project import Project
from spanloom.db.store.stored_models import current_model
from spanloom.db.store.tables import metadata
from tests.db.projects import make_project
from tests.samples import marked

FIXTURES = Path(__file__).parents[1] / "fixtures"
AD = marked("Bán [nhà|LN] giá [2 tỷ|GB]")


@pytest.fixture
def path(tmp_path):
    make_project(tmp_path / "dự án 项目.spanloom", [AD, Document("Bán đất")]).close()
    return tmp_path / "dự án 项目.spanloom"


def tamper(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        for statement in statements:
            db.execute(statement)


def test_the_migrations_make_the_same_tables_as_a_new_project(tmp_path):
    (tmp_path / "empty").touch()
    with connect(tmp_path / "empty") as db:
        schema.migrate(db)
        assert compare_metadata(MigrationContext.configure(db), metadata) == []
    assert ScriptDirectory(schema.MIGRATIONS).get_current_head() == schema.VERSION


@pytest.mark.parametrize(
    "version", [one.revision for one in ScriptDirectory(schema.MIGRATIONS).walk_revisions()]
)
def test_a_project_of_each_version_opens_whole(version, tmp_path):
    with Project.open(shutil.copy(FIXTURES / f"{version}.spanloom", tmp_path)) as project:
        [document] = done_documents(project).values()
        assert (document.text, document.spans, document.annotator, document.columns) == (
            AD.text,
            AD.spans,
            "An",
            {"id": "007"},
        )
        assert tuple(one.span for one in current_tagger(project).tag([AD.text])[0]) == AD.spans
        assert check(project) == []


@pytest.mark.parametrize("fails", [False, True])
def test_a_migration_is_backed_up_and_is_all_or_nothing(path, tmp_path, monkeypatch, fails):
    monkeypatch.setattr(schema, "MIGRATIONS", kills.next_migrations(tmp_path, "1 / 0" if fails else ""))
    monkeypatch.setattr(schema, "VERSION", kills.NEXT_VERSION)
    with pytest.raises(ZeroDivisionError) if fails else Project.open(path):
        Project.open(path).close()
    with closing(sqlite3.connect(path)) as db:
        assert bool(db.execute("SELECT * FROM sqlite_master WHERE name = 'added'").fetchall()) != fails
        assert db.execute("SELECT count(*) FROM token_tags").fetchone() == (5,)
    assert len(backups.list_backups(path)) == 1


def test_a_newer_project_is_refused_untouched(path):
    tamper(path, "UPDATE alembic_version SET version_num = '9999'")
    before = path.read_bytes()
    with pytest.raises(UserError, match="newer Spanloom"):
        Project.open(path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("pragma", "words"), [("max_page_count = 1", "is full"), ("query_only = 1", "read-only")]
)
def test_a_write_that_cannot_be_made_gives_advice_and_keeps_the_last_state(tmp_path, pragma, words):
    with make_project(tmp_path / "p.spanloom", [Document("nhà " * 50_000)]) as project:
        editing.skip(project, 1)
        project.connection.exec_driver_sql(f"PRAGMA {pragma}")
        with pytest.raises(UserError, match=words):
            editing.accept(project, 1, [Span(at, at + 3, "LN") for at in range(0, 40_000, 4)])
        assert read_documents(project, [1])[0].spans == ()


def test_a_locked_project_says_so(path):
    with (
        Project.open(path) as one,
        Project.open(path) as other,
        one.writing(),
        other.impatient(),
        pytest.raises(Locked),
    ):
        editing.confirm(other, 2)


def test_undo_never_takes_back_another_windows_work(path):
    with Project.open(path) as one, Project.open(path) as other:
        editing.add_span(one, 2, Span(4, 7, "LN"))
        editing.add_span(other, 2, Span(0, 7, "GB"))
        with pytest.raises(UserError, match="another window"):
            one.undo()
        assert read_documents(one, [2])[0].spans == (Span(0, 7, "GB"),)


def test_a_damaged_project_is_restored_from_its_backup(path):
    backups.back_up(path)
    assert not backups.backup_due(path)
    path.write_bytes(path.read_bytes()[:9000])
    with pytest.raises(Damaged, match="Restore"):
        Project.open(path)
    with pytest.raises(Damaged):
        backups.back_up(path)
    [backup] = backups.list_backups(path)
    restore(path, backup)
    with Project.open(path) as project:
        assert done_documents(project)[1].spans == AD.spans


def test_restoring_keeps_what_was_there_and_waits_for_other_windows(path):
    for _ in range(6):
        backups.back_up(path)
    assert len(backups.list_backups(path)) <= 4
    with Project.open(path) as project:
        editing.confirm(project, 2)
        with pytest.raises(Locked):
            restore(path, backups.list_backups(path)[0])
    for done in 1, 2:
        restore(path, backups.list_backups(path)[0])
        with Project.open(path) as project:
            assert len(done_documents(project)) == done


@pytest.mark.parametrize(
    ("statement", "words"),
    [
        ('UPDATE spans SET "end" = 99 WHERE start > 5', "outside the text"),
        ("UPDATE texts SET text = 'other'", "altered"),
        ("DELETE FROM labels", "missing"),
        ("UPDATE documents SET state = 'skipped'", "state"),
    ],
)
def test_check_finds_what_another_program_broke(path, statement, words):
    tamper(path, statement)
    with Project.open(path) as project:
        assert words in " ".join(map(str, check(project)))


def test_a_damaged_model_is_refused_and_replaced(path):
    with Project.open(path) as project:
        retrain(project)
        tamper(path, "UPDATE models SET data = substr(data, 1, 500)")
        assert "damaged" in str(check(project)[0])
        assert Learner(project).refresh().retrain_pays
        assert current_model(project) is None
        assert up_to_date_tagger(project).name == "crf"


@pytest.mark.parametrize("job", kills.JOBS)
def test_a_kill_loses_nothing(job, tmp_path):
    assert kills.trial(job, tmp_path, seed=1) == []


def confirmations(path):
    with Project.open(path) as project:
        yield lambda: editing.confirm(project, 21, [Span(0, 3, "LN")])
        yield lambda: editing.confirm(project, 22, [Span(0, 3, "LN")])


def half_confirm(path):
    with Project.open(path) as project:
        editing.add_span(project, 21, Span(0, 3, "LN"))


def change_earlier_work(path):
    with Project.open(path) as project:
        editing.reopen(project, 1)


@pytest.mark.parametrize(
    ("sabotage", "finished", "words"),
    [
        (lambda path: None, 1, "reported as done is lost"),
        (half_confirm, 0, "neither as before"),
        (change_earlier_work, 0, "earlier work has changed"),
        (lambda path: tamper(path, "UPDATE texts SET digest = 0"), 0, "check: "),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), 0, "does not open"),
        (
            lambda path: tamper(path, "ALTER TABLE spans ADD trap CHECK (document_id != 21)"),
            0,
            "again fails",
        ),
        (
            lambda path: tamper(path, "INSERT INTO settings VALUES ('annotator', '\"Other\"')"),
            0,
            "again gives another result",
        ),
    ],
)
def test_each_check_after_a_kill_can_fail(tmp_path, sabotage, finished, words):
    job, path = Job(kills.JOBS["editing"].prepare, confirmations), tmp_path / "p.spanloom"
    job.prepare(path)
    states = rehearse(job, shutil.copyfile(path, tmp_path / "rehearsed.spanloom"))
    assert judge(job, shutil.copyfile(path, tmp_path / "sound.spanloom"), states, 0).faults == []
    sabotage(path)
    assert words in " ".join(judge(job, path, states, finished).faults)
