"""Taking in the work in another project file. Twice, or in any order, gives the same result."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from sqlalchemy import Connection, select, update

from spanloom.core.document import Document, State
from spanloom.core.io.report import Report
from spanloom.core.messages import Message, UserError
from spanloom.core.text.pieces import portions
from spanloom.core.text.spans import Span
from spanloom.db.importing.matching import RowMatcher
from spanloom.db.importing.staging import Stage
from spanloom.db.store import versions
from spanloom.db.store.documents import stream_documents
from spanloom.db.store.labels import label_names, read_labels
from spanloom.db.store.project import Project
from spanloom.db.store.settings import ANONYMOUS
from spanloom.db.store.tables import among, documents, label_aliases, labels
from spanloom.db.store.versions import RULING, Work


@dataclass(slots=True)
class Merged:
    added: int = 0
    present: int = 0


def merge_project(
    project: Project, stage: Stage, path: Path, report: Report, annotator: str | None
) -> Merged:
    """`annotator` names the work that was done there under no name."""
    merged, matcher, here = Merged(), RowMatcher(), dict[int, int]()
    if path.exists() and path.samefile(project.path):
        raise UserError("{path} is this very project. Choose another file.", path=path)
    with Project.open(path) as other, other.reading() as theirs:
        if other.task is not project.task:
            raise UserError(
                "{path} is a project for the task {task}, which this one is not.",
                path=path,
                task=other.task.value,
            )
        label_ids = _meet_labels(project, stage, theirs, report)
        rows = {document.uuid: (id, document) for id, document in stream_documents(other, everything=True)}
        bare = (
            Document(one.text, given=one.given, columns=one.columns, uuid=one.uuid)
            for _, one in rows.values()
        )
        for batch in portions(bare):
            with project.reading() as db:
                matched = list(zip(matcher.match(db, batch, stage.next_id), batch, strict=True))
            here |= {rows[one.uuid][0]: match.id for match, one in matched}
            fresh = stage.add(
                [replace(one, uuid=None) if match.uuid_taken else one for match, one in matched if match.new]
            )
            merged.added, merged.present = merged.added + len(fresh), merged.present + len(batch) - len(fresh)
        works = [
            (here[id], replace(work, annotator=annotator) if annotator and name == ANONYMOUS else work)
            for id, present in versions.works(theirs, here).items()
            for name, work in present.items()
        ]
        remarked = select(*documents.c["id", "flagged", "note"]).where(
            documents.c.flagged | (documents.c.note != "")
        )
        remarks = {here[id]: (flagged, note) for id, flagged, note in theirs.execute(remarked) if id in here}
    stage.finally_(partial(_merge_works, works=works, label_ids=label_ids, report=report))
    stage.finally_(partial(_merge_remarks, remarks=remarks))
    return merged


def _meet_labels(project: Project, stage: Stage, theirs: Connection, report: Report) -> dict[str, int]:
    """The id here of each label there. A label is followed through renames and merges by its UUID."""
    with project.reading() as db:
        known: dict[str, int | None] = dict(db.execute(select(*label_aliases.c["uuid", "label_id"])).all())
        known |= dict(db.execute(select(*labels.c["uuid", "id"])).all())
    ids = {}
    for label in read_labels(theirs):
        if id := (known[label.uuid] if label.uuid in known else stage.define(label)):
            ids[label.name] = id
        else:
            report.add(Message("Labels left out, since they were deleted here"), label.name)
    return ids


def _merge_works(
    db: Connection, works: list[tuple[int, Work]], label_ids: Mapping[str, int], report: Report
) -> None:
    names = label_names(db)
    renamed = {name: names[id] for name, id in label_ids.items() if id in names}
    present, taken = versions.works(db, {id for id, _ in works}), []
    for id, work in works:
        for newer in _newer(present[id], _in_names(work, renamed, set(names.values()))):
            present[id][newer.annotator] = newer
            taken.append((id, newer))
            report.add(Message("Annotators’ versions taken in"))
    versions.put_works(db, taken)


def _in_names(work: Work, renamed: Mapping[str, str], all_names: set[str]) -> Work:
    kept = [at for at, span in enumerate(work.spans) if span.label in renamed]
    known = {new for old, new in renamed.items() if old not in work.unknown_labels}
    return replace(
        work,
        spans=tuple(
            Span(work.spans[at].start, work.spans[at].end, renamed[work.spans[at].label]) for at in kept
        ),
        origins=tuple(work.origins[at] for at in kept),
        unknown_labels=frozenset(all_names - known if work.state is State.DONE else ()),
    )


def _newer(present: Mapping[str, Work], work: Work) -> list[Work]:
    """What to store. If one name has worked in both copies, the later fork goes under a name of its own."""
    own = present.get(work.annotator)
    if own is None or (work.history != own.history and work.history.startswith(own.history)):
        return [work]
    if own.history.startswith(work.history):
        return []
    earlier, later = sorted((own, work), key=lambda one: one.history)
    pairs = zip(earlier.history.split(), later.history.split(), strict=False)
    fork = next(second for first, second in pairs if first != second)
    if later.state is State.NEW or (later.spans, later.state) == (earlier.spans, earlier.state):
        aside = []
    else:
        name = "ruling" if later.annotator == RULING else later.annotator
        aside = _newer(present, replace(later, annotator=f"{name} ({fork[-4:]})"))
    return aside if earlier is own else [work, *aside]


def _merge_remarks(db: Connection, remarks: Mapping[int, tuple[bool, str]]) -> None:
    stored = select(*documents.c["id", "flagged", "note"]).where(among(documents.c.id, remarks))
    for id, flagged, note in db.execute(stored).all():
        notes = sorted({*note.splitlines(), *remarks[id][1].splitlines()})
        merged = {"flagged": flagged or remarks[id][0], "note": "\n".join(notes)}
        db.execute(update(documents).where(documents.c.id == id).values(merged))
