"""Adding documents and labels from files: all of them or none, and never over a person's work."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from spanloom.core.document import Document, State
from spanloom.core.io.faults import BadRows
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.reading import read
from spanloom.core.io.report import Report, excerpt
from spanloom.core.io.unused_options import check_options
from spanloom.core.messages import Message, Progress, UserError, part, silent
from spanloom.core.setup import Task
from spanloom.core.text.pieces import portions
from spanloom.db.importing.matching import RowMatcher, brings_labels
from spanloom.db.importing.merging import merge_project
from spanloom.db.importing.staging import Stage, staged_import
from spanloom.db.store import versions
from spanloom.db.store.documents import read_documents
from spanloom.db.store.project import Project, is_project
from spanloom.db.store.settings import current_annotator

_BATCH = 400_000  # characters in one transaction, which an edit in the window may have to wait for


@dataclass(slots=True)
class ImportReport:
    reading: Report = field(default_factory=Report)
    added: int = 0
    done: int = 0
    spans: int = 0
    suggestions: int = 0
    present: int = 0
    attached: int = 0
    repeats: int = 0
    first_id: int | None = None

    def messages(self) -> list[Message]:
        counts = (
            (self.done, Message("Of them, done")),
            (self.present, Message("Documents that were already there")),
            (self.attached, Message("Of them, given new labels")),
            (self.spans, Message("Spans")),
            (self.suggestions, Message("Suggestions")),
            (self.repeats, Message("Exact or near repeats, kept and marked")),
            (
                self.reading.empty,
                Message("Rows with no spans that came in as new (--empty done makes them done)"),
            ),
        )
        return [
            Message("Documents added: {count:,}", count=self.added),
            *(Message("{what}: {count:,}", what=what, count=count) for count, what in counts if count),
            *self.reading.messages(),
        ]


def import_files(
    project: Project, paths: Sequence[Path], options: ReadOptions, progress: Progress = silent
) -> ImportReport:
    report, projects = ImportReport(), [path for path in paths if is_project(path)]
    files = [path for path in paths if path not in projects]
    if projects and (options.labels or options.suggest):
        raise UserError(
            "{file} is a project, whose work is merged as it is. Leave out --map and --suggestions.",
            file=projects[0],
        )
    skip_bad = options.skip_bad
    # The reader is to go on past faults, so that those of every group are named together.
    options = replace(options, task=project.task, language=project.language, skip_bad=True)
    with staged_import(project, progress) as stage:
        groups, matcher = _groups(files), RowMatcher()
        for number, group in enumerate(groups):
            step = part(progress, 0.95 * number / len(groups), 0.95 * (number + 1) / len(groups))
            spans_before = report.spans
            used = _take(project, stage, read(group, options, report.reading, step), matcher, report)
            # Every word of a `pos` document is tagged, so it does answer for the tags that it lacks.
            unused = stage.end_file(used if project.task is Task.SPANS else ())
            for label in unused if report.spans > spans_before else ():
                what = Message(
                    "Labels that a file never uses, so that its documents teach nothing about them"
                )
                report.reading.add(what, f"{group[0].name}: {label}")
        _refuse_faults(report, files, skip_bad)
        check_options(options, report.reading)
        for path in projects:
            merged = merge_project(project, stage, path, report.reading, options.annotator)
            report.added, report.present = report.added + merged.added, report.present + merged.present
        report.repeats = stage.mark_repeats()
        progress(0.98)
    return report


def import_text(
    project: Project, text: str, options: ReadOptions, progress: Progress = silent
) -> ImportReport:
    """Import what was pasted."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "pasted.txt")
        path.write_text(text, "utf-8", "replace", newline="")
        return import_files(project, [path], replace(options, format="text", encoding="utf-8"), progress)


def _refuse_faults(report: ImportReport, files: Sequence[Path], skip_bad: bool) -> None:
    faults, sound = report.reading.faults, report.added + report.present
    if faults and not sound:
        raise faults.error()
    if faults and not skip_bad:
        raise BadRows(
            "{faults}\nNothing was imported. --skip-bad leaves these out and imports the other documents:"
            " {count:,}.",
            faults=faults.messages(),
            count=sound,
        )
    if files and not sound:
        raise UserError("{file}: There is no document in it. Choose another file.", file=files[0])


def _groups(paths: Sequence[Path]) -> list[list[Path]]:
    """The paths that each have a set of labels. The files of brat or YEDDA in one folder share theirs."""
    groups = defaultdict(list)
    for path in paths:
        annotated = path.suffix == ".ann" or (path.is_file() and path.with_suffix(".ann").exists())
        groups[path.parent if annotated or Path(f"{path}.ann") in paths else path].append(path)
    return list(groups.values())


def _take(
    project: Project, stage: Stage, rows: Iterable[Document], matcher: RowMatcher, report: ImportReport
) -> set[str]:
    """Stage the rows, and give the labels that they use."""
    used = set[str]()
    for batch in portions(rows, _BATCH):
        used.update(span.label for document in batch for span in document.spans)
        with project.reading() as db:
            matched = list(zip(matcher.match(db, batch, stage.next_id), batch, strict=True))
        report.first_id = report.first_id or matched[0][0].id
        fresh = [replace(one, uuid=None) if match.uuid_taken else one for match, one in matched if match.new]
        stage.add(fresh)
        met = [(match.id, one) for match, one in matched if not match.new]
        news = _news(project, [(id, one) for id, one in met if id < stage.first_id], report.reading)
        news += [(id, one) for id, one in met if id >= stage.first_id]
        for id, document in news:
            stage.attach(id, document)
        report.added += len(fresh)
        report.done += sum(one.state is State.DONE for one in fresh)
        report.present += len(met)
        report.attached += sum(brings_labels(one) for _, one in news)
        for document in (*fresh, *(one for _, one in news)):
            report.spans += len(document.spans)
            report.suggestions += len(document.suggestions)
    return used


def _news(project: Project, met: list[tuple[int, Document]], report: Report) -> list[tuple[int, Document]]:
    """What these rows add to the documents that they are."""
    ids, news = [id for id, _ in met], []
    with project.reading() as db:
        stored, works, me = read_documents(project, ids), versions.works(db, ids), current_annotator(db)
    for (id, row), present in zip(met, stored, strict=True):
        own = works[id].get(row.annotator or me)
        begun = own is not None and own.state is not State.NEW
        settled = (row.spans, row.state) == (present.spans, present.state)
        if own and begun and row.state is not State.NEW and not settled and row.spans != own.spans:
            report.add(
                Message("Documents where the annotator’s own work was kept over the file’s"),
                excerpt(row.text),
            )
        if begun or (settled and not row.annotator):
            row = replace(row, spans=(), state=State.NEW)
        if present.state is State.DONE or row.suggestions == present.suggestions:
            row = replace(row, suggestions=())
        if brings_labels(row) or row.columns.keys() - present.columns.keys():
            news.append((id, row))
    return news
