"""Writing a batch of new documents for each annotator, as a project file."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, count, pairwise
from pathlib import Path

from sqlalchemy import Connection, select

from spanloom.core.document import Document, State
from spanloom.core.files import replacing
from spanloom.core.messages import Progress, UserError, part, silent
from spanloom.db.importing.staging import staged_import
from spanloom.db.operations import settings
from spanloom.db.operations.inheriting import Inheritance, inherit, read_inheritance
from spanloom.db.operations.labels import list_labels
from spanloom.db.store.cleaning import claiming
from spanloom.db.store.connection import insert_rows
from spanloom.db.store.documents import read_documents
from spanloom.db.store.labels import same_name
from spanloom.db.store.project import Project
from spanloom.db.store.remarks import read_remarks
from spanloom.db.store.schema import SUFFIX
from spanloom.db.store.setup import read_setup
from spanloom.db.store.structure import put_relation_aliases, put_structure, read_structure, relation_aliases
from spanloom.db.store.tables import annotators, documents, handouts, waiting

_UNSAFE = re.compile(r"[^-\w]+")  # in a file's name
_FREE = (
    select(documents.c.id)
    .where(waiting, documents.c.state == State.NEW, documents.c.id.not_in(select(handouts.c.document_id)))
    .order_by(documents.c.id)
)


def hand_out(
    project: Project,
    folder: Path,
    names: Sequence[str],
    size: int,
    overlap: float,
    progress: Progress = silent,
) -> list[Path]:
    """Write a project file for each annotator, with `size` documents of which that share goes to them all."""
    # The claim makes a second hand-out wait, and so choose its documents and file names after this one.
    with claiming(project.connection, progress):
        with project.reading() as db:  # at one moment, so that no batch gets work that is done meanwhile
            shares = _shares(db, _spelt_as_known(db, names), size, overlap)
            ids = sorted(set(chain(*shares.values())))
            contents = dict(zip(ids, read_documents(project, ids), strict=True))
        paths = _write_batches(project, folder, shares, contents, progress)
        try:
            with project.edit(None) as db:
                insert_rows(db, handouts, ((id, name) for name, share in shares.items() for id in share))
        except UserError:  # batches that are not on record would be handed out again
            for path in paths:
                path.unlink(missing_ok=True)
            raise
    return paths


def _spelt_as_known(db: Connection, typed: Sequence[str]) -> list[str]:
    """Someone whom the project knows keeps their name, in whatever case it is typed."""
    names = [same_name(name.strip()) for name in typed]
    if not names or not all(names) or len(set(map(_caseless, names))) < len(names):
        raise UserError("Give each annotator a name of their own.")
    known = sorted(db.scalars(select(handouts.c.annotator).union(select(annotators.c.name))))
    spellings = {_caseless(name): name for name in known}
    return [name if name in known else spellings.get(_caseless(name), name) for name in names]


def _shares(db: Connection, names: Sequence[str], size: int, overlap: float) -> dict[str, list[int]]:
    """Each annotator's documents: those that go to all, and then a run of their own."""
    common = round(size * overlap)
    wanted = common + (size - common) * len(names)
    ids = list(db.scalars(_FREE.limit(wanted)))
    if not ids:
        raise UserError("Every new document has been handed out. Import more first.")
    common = round(common * len(ids) / wanted)
    if not common and len(ids) < len(names):
        raise UserError(
            "There are more annotators than new documents ({count}). Name fewer, or import more first.",
            count=len(ids),
        )
    edges = [common + (len(ids) - common) * number // len(names) for number in range(len(names) + 1)]
    runs = [ids[start:end] for start, end in pairwise(edges)]
    return {name: ids[:common] + run for name, run in zip(names, runs, strict=True)}


def _write_batches(
    project: Project,
    folder: Path,
    shares: Mapping[str, Sequence[int]],
    contents: Mapping[int, Document],
    progress: Progress,
) -> list[Path]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(
            "Cannot make the folder {path}: {reason}. Choose another.", path=folder, reason=error.strerror
        ) from error
    stems = [f"{project.path.stem}-{_UNSAFE.sub('_', name)}" for name in shares]
    with replacing(folder / f"{stems[0]}{SUFFIX}") as aside:
        inheritance = read_inheritance(project, part(progress, 0, 0.7))
        written = [aside.with_name(f"{number}{SUFFIX}") for number in range(len(shares))]
        for number, (name, share) in enumerate(shares.items()):
            progress(0.7 + 0.3 * number / len(shares))
            _write_batch(project, written[number], name, {id: contents[id] for id in share}, inheritance)
        # They are named last, since files may have come into the folder meanwhile.
        taken = [path.name for path in folder.iterdir()]
        file_names = list(_unused_names(stems, taken))
        for path, file_name in zip(written, file_names, strict=True):
            path.rename(aside.with_name(file_name))
    return [folder / file_name for file_name in file_names]


def _unused_names(stems: Sequence[str], present: Collection[str]) -> Iterator[str]:
    """Some file systems tell names apart neither by case nor by how their accents are encoded."""
    taken = set(map(_caseless, present))
    for stem in stems:
        numbered = (f"{stem}-{number}{SUFFIX}" for number in count(2))
        name = next(one for one in chain([f"{stem}{SUFFIX}"], numbered) if _caseless(one) not in taken)
        taken.add(_caseless(name))
        yield name


def _write_batch(
    project: Project, path: Path, name: str, share: Mapping[int, Document], inheritance: Inheritance
) -> None:
    with project.reading() as db:
        remarks, structure, aliases = read_remarks(db, share), read_structure(db), relation_aliases(db)
    with Project.create(path, project.language, project.task) as batch:
        settings.set_annotator(batch, name)  # first, or it would sign the remarks of a lead with no name
        with staged_import(batch) as stage:
            for label in list_labels(project):
                stage.define(label)
            stage.add(list(share.values()), list(share))
            for id, made in remarks.items():
                stage.change(id, partial(replace, remarks=made))
        with batch.edit(None) as db:
            put_structure(db, structure)
            put_relation_aliases(db, aliases)
        settings.set_rules(batch, read_setup(project).rules)
        inherit(batch, inheritance)


def _caseless(name: str) -> str:
    return same_name(name).casefold()
