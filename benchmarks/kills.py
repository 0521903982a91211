"""Killing the program at random instants, and looking for anything that was reported as done and is lost."""

import multiprocessing
import random
import shutil
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from multiprocessing.connection import Connection
from pathlib import Path
from unittest.mock import patch

from benchmarks.support import scratch
from spanloom.core.io.options import ReadOptions
from spanloom.core.setup import Language
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.checking import check
from spanloom.db.operations.creating import create_project
from spanloom.db.operations.documents import tally
from spanloom.db.operations.importing import import_files, import_text
from spanloom.db.store import schema
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project
from spanloom.db.store.stored_models import current_model
from spanloom.resources import FOLDER

NEXT_VERSION = f"{int(schema.VERSION) + 1:04}"
_DEMO, _ROWS, _EACH = 170, 3_000, 50


def next_migrations(folder: Path, last_line: str = "") -> Path:
    """The migrations and one more, which rebuilds the table of spans as a real one might."""
    copy = Path(shutil.copytree(schema.MIGRATIONS, folder / "migrations"))
    (copy / "versions" / "next.py").write_text(
        "from alembic import op\n"
        f"revision, down_revision = {NEXT_VERSION!r}, {schema.VERSION!r}\n"
        "def upgrade():\n"
        "    op.execute('CREATE TABLE added (id)')\n"
        "    for _ in range(20):\n"
        "        with op.batch_alter_table('spans', recreate='always'): pass\n"
        f"    {last_line}\n"
    )
    return copy


def edit(path: Path, report: Callable[[int], None]) -> None:
    with Project.open(path) as project:
        for number in count():
            report(number)
            editing.add_span(project, _DEMO + 1, Span(2 * number, 2 * number + 1, "LN"))


def import_(path: Path, report: Callable[[int], None]) -> None:
    with Project.open(path) as project:
        for number in count():
            report(number)
            import_text(
                project,
                "".join(f"Tin {number} số {row} {'x' * 300}\n" for row in range(_ROWS)),
                ReadOptions(),
            )


def train(path: Path, report: Callable[[int], None]) -> None:
    from spanloom.db.operations.training import retrain

    with Project.open(path) as project:
        for number in count(1):
            retrain(project)
            report(number)


def migrate(path: Path, report: Callable[[int], None]) -> None:
    import alembic.command  # noqa: F401 (so that the kill falls in the migration, not in this import)

    report(0)
    Project.open(path).close()
    report(1)
    time.sleep(60)


JOBS = {"editing": edit, "importing": import_, "training": train, "migrating": migrate}


def _work(job: str, path: Path, line: Connection) -> None:
    if job == "migrating":
        schema.VERSION, schema.MIGRATIONS = NEXT_VERSION, path.with_name("migrations")
    JOBS[job](path, line.send)


def trial(job: str, folder: Path, seed: int) -> list[str]:
    """What is wrong with a project after a kill."""
    path, migrations = folder / "killed.spanloom", next_migrations(folder)
    create_project(path, Language.VIETNAMESE)
    with Project.open(path) as project:
        import_files(project, [FOLDER / "demo" / "vi.jsonl"], ReadOptions())
        import_text(project, "a " * 20_000, ReadOptions())
        before = read_documents(project, range(1, _DEMO + 1))
    context = multiprocessing.get_context("spawn")
    line, far_end = context.Pipe()
    process = context.Process(target=_work, args=(job, path, far_end))
    process.start()
    far_end.close()
    finished = line.recv()
    time.sleep(random.Random(seed).uniform(0, 0.4))
    process.kill()
    process.join()
    with line, suppress(EOFError, OSError):
        while True:
            finished = line.recv()
    with patch.multiple(schema, VERSION=NEXT_VERSION, MIGRATIONS=migrations), Project.open(path) as project:
        added, model = tally(project).total - _DEMO - 1, current_model(project)
        made = {
            "editing": len(read_documents(project, [_DEMO + 1])[0].spans),
            "importing": added / _ROWS,
            "training": model.id if model else 0,
            "migrating": finished,
        }[job]
        faults = list(map(str, check(project)))
        if made not in (finished, finished + 1):
            faults.append(f"{finished} were reported, and {made} are there")
        if read_documents(project, range(1, _DEMO + 1)) != before:
            faults.append("earlier work has changed")
    return faults


def measure() -> dict[str, object]:
    faults = Counter[str]()
    for job in JOBS:
        for seed in range(_EACH):
            with scratch() as folder:
                faults.update(f"{job}: {fault}" for fault in trial(job, folder, seed))
    return {"kills": _EACH * len(JOBS), "faults": dict(faults)}
