"""An open project file, and the one route by which it is edited."""

from collections import deque
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Self

from sqlalchemy import Connection, select, update
from sqlalchemy.exc import IntegrityError

from spanloom.core.files import replacing
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import WORD, Language, Task
from spanloom.core.text.spans import Span
from spanloom.db.store import journal, schema, versions
from spanloom.db.store.backups import back_up
from spanloom.db.store.cleaning import clean_up
from spanloom.db.store.connection import connect, impatient, transaction
from spanloom.db.store.faults import Damaged, damaged, not_a_project
from spanloom.db.store.labels import completed, insert_label
from spanloom.db.store.tables import annotations, documents, header, labels, spans
from spanloom.db.store.texts import ensure_tokens

UNDO_STEPS = 1000

_REVISION = select(header.c.revision)
_ADVANCE = update(header).values(revision=header.c.revision + 1)


@dataclass(frozen=True, slots=True)
class Step:
    """One undoable edit: what it did, and where to look."""

    message: Message
    document_id: int | None
    span: Span | None
    changes: journal.RowChanges = field(repr=False, compare=False)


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
            self._done.append(Step(message, document_id, span, changes))
            self._undone.clear()

    @property
    def undoable(self) -> Step | None:
        return self._done[-1] if self._done else None

    @property
    def redoable(self) -> Step | None:
        return self._undone[-1] if self._undone else None

    def undo(self) -> Step | None:
        if step := self.undoable:
            self._replay(journal.inverse(step.changes), self._done, self._undone)
        return step

    def redo(self) -> Step | None:
        if step := self.redoable:
            self._replay(step.changes, self._undone, self._done)
        return step

    @cached_property
    def _journal(self) -> journal.Journal:
        return journal.Journal(self.connection)

    def _replay(self, changes: journal.RowChanges, source: deque[Step], target: deque[Step]) -> None:
        try:
            with self.writing() as db:
                journal.apply(db, changes)
                # Spans that come back with a label bear no stamp, so nothing else would see a clash.
                if labels in changes and versions.overlapping_documents(
                    db, {key[0] for key in changes.get(spans, ())}
                ):
                    raise journal.Conflict
                self._follow(changes, stamped=True)
        except (journal.Conflict, IntegrityError):
            raise UserError(
                "“{step}” stays as it is: an import, a command or another window has built on it since.",
                step=source.pop().message,
            ) from None
        target.append(source.pop())

    def _follow(self, changes: journal.RowChanges, stamped: bool) -> None:
        """Bring all that is derived into step with the changed rows."""
        db, ids = self.connection, journal.documents_in(changes)
        db.execute(_ADVANCE)
        revision = self.revision
        if journal.changed(changes, labels, "name"):
            db.execute(update(header).values(labels_revision=revision))
        if stamped:
            versions.extend_histories(db, journal.changed(changes, annotations, "stamp"))
        versions.update_standings(db, ids, revision)
        ensure_tokens(db, ids)
        self._deleted.update(key[0] for key in journal.changed(changes, documents, "deleted"))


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
        raise UserError("{path} is from an older Spanloom. Open it once, to bring it up to date.", path=path)
    back_up(path, lasting=True)
    schema.migrate(db)
