"""An open project file, and the one route by which it is edited."""

from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

from sqlalchemy import Connection, select, update
from sqlalchemy.exc import IntegrityError

from spanloom.core.files import replacing
from spanloom.core.messages import Message, Progress, UserError, silent
from spanloom.core.setup import WORD, Language, Task
from spanloom.core.text.spans import Span
from spanloom.db.store import journal, schema, versions
from spanloom.db.store.backups import back_up
from spanloom.db.store.cleaning import clean_up, sweep
from spanloom.db.store.connection import connect, impatient, transaction
from spanloom.db.store.faults import Damaged, damaged, not_a_project
from spanloom.db.store.labels import completed, insert_label
from spanloom.db.store.long_steps import QUICK, MarkupChanges, replay
from spanloom.db.store.remarks import follow_remarks
from spanloom.db.store.standings import update_standings
from spanloom.db.store.structure import beyond_structure
from spanloom.db.store.tables import annotations, documents, header, labels, remarks, settings, spans
from spanloom.db.store.texts import insert_tokens, missing_tokens

UNDO_STEPS = 1000

_REVISION = select(header.c.revision)
_ADVANCE = update(header).values(revision=header.c.revision + 1)


class Outdated(UserError):
    """A project of an older version, which cannot be read as it is."""


class BuiltOn(UserError):
    """A step can never be undone or redone, since later work rests on it."""


@dataclass(frozen=True, slots=True)
class Step:
    """One undoable edit: what it did, and where to look."""

    message: Message
    document_id: int | None
    span: Span | None
    changes: journal.RowChanges | MarkupChanges = field(repr=False, compare=False)

    @property
    def is_long(self) -> bool:
        """Whether undoing it takes too long for the window to wait."""
        return isinstance(self.changes, MarkupChanges) and self.changes.documents > QUICK


class Project:
    def __init__(self, path: Path, db: Connection, read_only: bool) -> None:
        row = db.execute(select(*header.c["uuid", "language", "task"])).first()
        if row is None:
            raise damaged(path)
        self.path, self.connection, self._read_only = path, db, read_only
        self.uuid: str = row.uuid
        self.language, self.task = Language(row.language), Task(row.task)
        self._done: deque[Step] = deque(maxlen=UNDO_STEPS)
        self._undone: deque[Step] = deque()
        self._deleted: set[int] = set()

    @classmethod
    def create(cls, path: Path, language: Language, task: Task = Task.SPANS) -> Self:
        refuse_existing(path)
        with replacing(path) as aside:
            aside.touch()
            with connect(aside) as db:
                schema.create(db, language, task)
                if task is Task.SEGMENT:
                    insert_label(db, completed(WORD, None, "", []))
                db.exec_driver_sql("PRAGMA journal_mode = WAL")
        return cls.open(path)

    @classmethod
    def open(cls, path: Path, read_only: bool = False) -> Self:
        path = Path(path).absolute()
        if not path.is_file():
            raise UserError("There is no project at {path}. Check the name, or create one.", path=path)
        db = None
        try:
            db = connect(path, read_only)
            if schema.is_outdated(db, path):
                _upgrade(db, path, read_only)
            if not read_only:
                db.exec_driver_sql("PRAGMA journal_mode = WAL")
            return cls(path, db, read_only)
        except BaseException as error:
            if db:
                db.close()
            if isinstance(error, Damaged) and path.suffix != schema.SUFFIX:
                raise not_a_project(path) from None
            raise

    def close(self) -> None:
        """The last connection to close folds SQLite's log into the file, and leaves nothing beside it."""
        if self.connection.closed:
            return
        with self.connection:
            if not self._read_only:
                with (
                    suppress(UserError),
                    impatient(self.connection),
                ):  # what is left is out of sight, and can wait
                    clean_up(self.connection, self._deleted)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def revision(self) -> int:
        """Rises with every change, by any process."""
        revision: int = self.connection.execute(_REVISION).scalar_one()
        return revision

    def reading(self) -> AbstractContextManager[Connection]:
        return transaction(self.connection, write=False)

    def writing(self) -> AbstractContextManager[Connection]:
        """A transaction for what is neither undone nor noticed."""
        return transaction(self.connection, write=True)

    def impatient(self) -> AbstractContextManager[None]:
        """Inside, a write fails with Locked rather than wait for another process."""
        return impatient(self.connection)

    @contextmanager
    def edit(
        self, message: Message | None, document_id: int | None = None, span: Span | None = None
    ) -> Iterator[Connection]:
        """One transaction, one revision and, given a message, one undo step. Nested edits are one."""
        if self._journal.changes is not None:
            yield self.connection
            return
        with self.writing() as db:
            with self._journal.recording() as changes:
                yield db
            if changes or not message:
                self._follow(changes, stamped=bool(message))
        if changes and message:
            self.record(Step(message, document_id, span, changes))

    def record(self, step: Step) -> None:
        """Offer to undo a step, which may have been made by another process."""
        self._done.append(step)
        self._undone.clear()

    @property
    def undoable(self) -> Step | None:
        return self._done[-1] if self._done else None

    @property
    def redoable(self) -> Step | None:
        return self._undone[-1] if self._undone else None

    def undo(self) -> Step | None:
        if step := self.take_step(backwards=True):
            self._replay_taken(step, backwards=True)
        return step

    def redo(self) -> Step | None:
        if step := self.take_step(backwards=False):
            self._replay_taken(step, backwards=False)
        return step

    def take_step(self, backwards: bool) -> Step | None:
        """The next step to undo or redo. It is off the lists until `put_step` has it again."""
        steps = self._done if backwards else self._undone
        return steps.pop() if steps else None

    def put_step(self, step: Step, undone: bool) -> None:
        (self._undone if undone else self._done).append(step)

    def replay(self, step: Step, backwards: bool, progress: Progress = silent) -> None:
        try:
            if isinstance(step.changes, MarkupChanges):
                replay(self.connection, step.changes, backwards, progress)
            else:
                self._replay_rows(journal.inverse(step.changes) if backwards else step.changes)
        except (journal.Conflict, IntegrityError):
            raise BuiltOn(
                "“{step}” stays as it is: an import, a command or another window has built on it since.",
                step=step.message,
            ) from None

    @cached_property
    def _journal(self) -> journal.Journal:
        return journal.Journal(self.connection)

    def _replay_taken(self, step: Step, backwards: bool) -> None:
        try:
            self.replay(step, backwards)
        except BuiltOn:
            raise
        except BaseException:  # such as a full disk, after which it can be tried again
            self.put_step(step, undone=not backwards)
            raise
        self.put_step(step, undone=backwards)

    def _replay_rows(self, changes: journal.RowChanges) -> None:
        with self.writing() as db:
            journal.apply(db, changes)
            if labels in changes:  # spans that come back with a label bear no stamp to show a clash
                ids = {key[0] for key in changes.get(spans, ())}
                sweep(db, ids)
                if versions.overlapping_documents(db, ids):
                    raise journal.Conflict
            if ("structure",) in changes.get(settings, ()) and beyond_structure(db):
                raise journal.Conflict
            self._follow(changes, stamped=True)

    def _follow(self, changes: journal.RowChanges, stamped: bool) -> None:
        """Bring all that is derived into step with the changed rows."""
        db, ids = self.connection, journal.documents_in(changes)
        db.execute(_ADVANCE)
        revision = self.revision
        if journal.changed(changes, labels, "name") or ("structure",) in changes.get(settings, ()):
            db.execute(update(header).values(labels_revision=revision))
        if stamped:
            versions.extend_histories(db, journal.changed(changes, annotations, "stamp"))
        update_standings(db, ids, revision)
        follow_remarks(db, list(changes.get(remarks, ())))
        insert_tokens(db, missing_tokens(db, {key[0] for key in changes.get(annotations, ())}))
        self._deleted.update(key[0] for key in journal.changed(changes, documents, "deleted"))


@contextmanager
def visiting(path: Path) -> Iterator[Project]:
    """Read someone else's project and leave it as it is. An old one is brought up to date in a copy."""
    with TemporaryDirectory() as folder:
        try:
            project = Project.open(path, read_only=True)
        except Outdated:
            copy = Path(folder, path.name)
            with connect(path) as db:
                db.exec_driver_sql("VACUUM INTO ?", (str(copy),))
            with connect(copy) as db:
                schema.migrate(db)
            project = Project.open(copy, read_only=True)
        with project:
            yield project


def is_project(path: Path) -> bool:
    """Whether a file is meant as a project, by its name or its header. It may be missing or damaged."""
    if path.suffix.lower() == schema.SUFFIX:
        return True
    # Only SQLite may open it: closing a plain handle would drop the locks that this process holds on it.
    with suppress(UserError), connect(path, read_only=True) as db:
        return schema.is_ours(db)
    return False


def refuse_existing(path: Path) -> None:
    if path.exists():
        raise UserError("{path} exists already. Open it, or choose another name.", path=path)


def _upgrade(db: Connection, path: Path, read_only: bool) -> None:
    if read_only:
        raise Outdated("{path} is from an older Spanloom. Open it once, to bring it up to date.", path=path)
    back_up(path, lasting=True)
    schema.migrate(db)
