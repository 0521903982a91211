"""The jobs that `kills` interrupts: for each, a folder to start from and a run of operations."""

import json
import shutil
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from unittest.mock import patch

from benchmarks.support import ROOT
from spanloom.core.io.options import ReadOptions
from spanloom.core.setup import Language
from spanloom.core.text.spans import Span
from spanloom.db.operations import editing
from spanloom.db.operations.bulk import Place, label_places
from spanloom.db.operations.creating import create_project
from spanloom.db.operations.documents import document_ids, set_flag, set_note
from spanloom.db.operations.handing_out import hand_out
from spanloom.db.operations.importing import import_files
from spanloom.db.operations.training import retrain
from spanloom.db.store import schema
from spanloom.db.store.project import Project
from spanloom.resources import FOLDER

NEXT_VERSION = f"{int(schema.VERSION) + 1:04}"
EARLIER = 20
"""The first documents of a project, which no job touches."""

Operations = Generator[Callable[[], object], None, None]

_PLAIN = range(EARLIER + 1, EARLIER + 201)
_SALE, _HOUSE, _PRICE = Span(0, 3, "LN"), Span(4, 7, "LN"), Span(12, 16, "GB")
_BATCH_SIZE = 80


@dataclass(frozen=True, slots=True)
class Job:
    prepare: Callable[[Path], None]  # makes the project, and beside it whatever the operations read
    operations: Callable[[Path], Operations]  # each is all or nothing, and needs no earlier one's process


def next_migrations(folder: Path, last_line: str = "") -> Path:
    """The migrations and one more, which rebuilds the table of spans as a real one might."""
    copy = Path(shutil.copytree(schema.MIGRATIONS, folder / "migrations"))
    (copy / "versions" / "next.py").write_text(
        "from alembic import op\n"
        f"revision, down_revision = {NEXT_VERSION!r}, {schema.VERSION!r}\n"
        "def upgrade():\n"
        "    op.execute('CREATE TABLE added (id)')\n"
        "    for _ in range(3):\n"
        "        with op.batch_alter_table('spans', recreate='always'): pass\n"
        f"    {last_line}\n"
    )
    return copy


def _prepare_project(path: Path) -> None:
    demo = map(json.loads, (FOLDER / "demo" / "vi.jsonl").read_text("utf-8").splitlines())
    done = [row for row in demo if row["state"] == "done"][:EARLIER]
    plain = [{"text": _ad(id)} for id in _PLAIN]
    create_project(path, Language.VIETNAMESE, labels=["LN", "GB"])
    with Project.open(path) as project:
        _import(project, _write_rows(path.with_name("first.jsonl"), done + plain))


def _edit(path: Path) -> Operations:
    with Project.open(path) as project:
        for id in _PLAIN[:4]:
            yield partial(editing.add_span, project, id, _SALE)
            yield partial(editing.move_span, project, id, _SALE, _HOUSE)
            yield partial(editing.confirm, project, id, [_PRICE])
            yield partial(editing.remove_span, project, id, _HOUSE)
            yield partial(set_note, project, id, "Xem lại giá")


def _label_in_bulk(path: Path) -> Operations:
    with Project.open(path) as project:
        for span in _HOUSE, _PRICE:
            yield partial(
                label_places, project, [Place(id, span.start, span.end) for id in _PLAIN], span.label
            )


def _prepare_imports(path: Path) -> None:
    """Each file brings a new label, and text enough for several transactions."""
    _prepare_project(path)
    for name in "AB":
        labelled = [{"text": f"{_ad(number)} {name}", "label": [[4, 7, name]]} for number in range(50)]
        long = [{"text": f"{_ad(number)} {name * 2500}"} for number in range(200)]
        _write_rows(path.with_name(f"{name}.jsonl"), labelled + long)


def _import_files(path: Path) -> Operations:
    with Project.open(path) as project:
        for name in "AB":
            yield partial(_import, project, path.with_name(f"{name}.jsonl"))


def _train(path: Path) -> Operations:
    with Project.open(path) as project:
        for model in "hmm", "crf":
            yield partial(retrain, project, model=model)


def _prepare_old_project(path: Path) -> None:
    shutil.copyfile(ROOT / "tests" / "fixtures" / "0.1.0" / "team.spanloom", path)
    next_migrations(path.parent)


def _migrate(path: Path) -> Operations:
    def upgrade(version: str, migrations: Path) -> None:
        with patch.multiple(schema, VERSION=version, MIGRATIONS=migrations):
            Project.open(path).close()

    yield partial(upgrade, schema.VERSION, schema.MIGRATIONS)
    yield partial(upgrade, NEXT_VERSION, path.with_name("migrations"))


def _prepare_batches(path: Path) -> None:
    """Two annotators who disagree on the documents that they share. One sends a corrected copy later."""
    _prepare_project(path)
    with Project.open(path) as project:
        an, binh = hand_out(project, path.parent, ["An", "Binh"], _BATCH_SIZE, overlap=0.25)
    _annotate(an, [_HOUSE], "Hỏi lại", share=0.5)
    shutil.copyfile(an, path.with_name("earlier.spanloom"))
    _annotate(an, [_PRICE], "Đã sửa", share=1)
    an.rename(path.with_name("later.spanloom"))
    _annotate(binh, [_HOUSE, _PRICE], "Thiếu địa chỉ", share=1)
    with Project.open(binh) as batch:
        found = [{"text": _ad(-number), "label": [[4, 7, "NEW"]]} for number in range(1, 20)]
        _import(batch, _write_rows(path.with_name("found.jsonl"), found))
    binh.rename(path.with_name("other.spanloom"))


def _annotate(path: Path, spans: Sequence[Span], note: str, share: float) -> None:
    with Project.open(path) as batch:
        ids = document_ids(batch)[: round(share * _BATCH_SIZE)]
        for id in ids:
            editing.reject(batch, id, [_SALE])
            editing.confirm(batch, id, spans)
        for id in ids[::5]:
            set_note(batch, id, note)
        set_flag(batch, ids[::7], True)


def _merge(path: Path) -> Operations:
    with Project.open(path) as project:
        for name in "earlier", "other", "later":
            yield partial(_import, project, path.with_name(f"{name}.spanloom"))


def _ad(number: int) -> str:
    return f"Bán nhà giá 2 tỷ, tin số {number}"


def _write_rows(path: Path, rows: Sequence[object]) -> Path:
    path.write_text("".join(f"{json.dumps(row)}\n" for row in rows), "utf-8")
    return path


def _import(project: Project, path: Path) -> None:
    import_files(project, [path], ReadOptions())


JOBS = {
    "editing": Job(_prepare_project, _edit),
    "bulk labelling": Job(_prepare_project, _label_in_bulk),
    "importing": Job(_prepare_imports, _import_files),
    "training": Job(_prepare_project, _train),
    "migrating": Job(_prepare_old_project, _migrate),
    "merging": Job(_prepare_batches, _merge),
}
