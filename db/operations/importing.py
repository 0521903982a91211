"""Adding documents and labels from files: all of them or none, and never over a person's work unasked."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select

from spanloom.core.document import Document, State
from spanloom.core.io.faults import BadRows
from spanloom.core.io.marks import CHAINS_LEFT_OUT, OVERLAPS_LEFT_OUT, RELATIONS_LEFT_OUT, SUGGESTED_LEFT_OUT
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.reading import read
from spanloom.core.io.report import Report, excerpt
from spanloom.core.io.rows import questions_in
from spanloom.core.io.unused_options import check_options
from spanloom.core.messages import Message, Progress, UserError, part, silent
from spanloom.core.setup import Setup, Task
from spanloom.core.text.pieces import portions
from spanloom.core.text.structure import CHAIN, INNER
from spanloom.db.importing.correcting import Importer, Outcome, with_row
from spanloom.db.importing.matching import RowMatcher, brings_labels
from spanloom.db.importing.merging import Merge
from spanloom.db.importing.staging import BATCH, Stage, staged_import
from spanloom.db.operations.documents import tally
from spanloom.db.store.backups import back_up, backup_due
from spanloom.db.store.markup import Markup
from spanloom.db.store.project import Project, is_project
from spanloom.db.store.structure import read_structure
from spanloom.db.store.tables import annotations

_OUTCOMES = {
    Outcome.UPDATED: Message("Documents updated from the file"),
    Outcome.BOTH_KEPT: Message("Documents changed both here and in the file, with both versions kept"),
    Outcome.OLDER: Message("Documents that have changed here since the file was exported, and stay so"),
    Outcome.DIFFERS: Message(
        "Documents whose labels differ from the file’s, and stay (--replace takes the file’s)"
    ),
}


@dataclass(slots=True)
class ImportReport:
    reading: Report = field(default_factory=Report)
    added: int = 0
    done: int = 0
    spans: int = 0
    relations: int = 0
    chains: int = 0
    suggestions: int = 0
    present: int = 0
    attached: int = 0
    repeats: int = 0
    differing: int = 0  # documents that `replace` would change
    disputed: int = 0  # in the whole project
    first_id: int | None = None
    notices: list[Message] = field(default_factory=list)

    def messages(self) -> list[Message]:
        counts = (
            (self.done, Message("Of them, done")),
            (self.present, Message("Documents that were already there")),
            (self.attached, Message("Of them, given new labels")),
            (self.spans, Message("Spans")),
            (self.relations, Message("Relations")),
            (self.chains, Message("Chains")),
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
            *self.notices,
            *(
                [Message("Disputes to settle on the Review page: {count:,}", count=self.disputed)]
                if self.disputed
                else []
            ),
        ]


def import_files(
    project: Project, paths: Sequence[Path], options: ReadOptions, progress: Progress = silent
) -> ImportReport:
    report, projects = ImportReport(), [path for path in paths if is_project(path)]
    files = [path for path in paths if path not in projects]
    if projects and (options.labels or options.suggest or options.replace):
        raise UserError(
            "{file} is a project, whose work is merged as it is."
            " Leave out --map, --suggestions and --replace.",
            file=projects[0],
        )
    if options.replace and backup_due(project.path):
        back_up(project.path)  # no undo brings the replaced labels back
    skip_bad = options.skip_bad
    # The reader is to go on past faults, so that those of every group are named together.
    options = replace(options, task=project.task, language=project.language, skip_bad=True)
    options = options_for(project, options)
    with project.reading() as db:
        setup = read_structure(db)
    sources, met = len(groups := _groups(files)) + len(projects), list[_MetRow]()
    steps = (part(progress, 0.85 * at / sources, 0.85 * (at + 1) / sources) for at in range(sources))
    with staged_import(project, part(progress, 0.85, 1)) as stage:
        for group in groups:
            importer = Importer(options.annotator or stage.annotator, group[0].name, options.replace)
            met += _take(project, stage, read(group, options, report.reading, next(steps)), importer, report)
        _refuse_faults(report, files, skip_bad)
        check_options(options, report.reading)
        merge = Merge(project, stage, report.reading, options.annotator)
        for path in projects:
            merge.take(path, next(steps))
        report.repeats = stage.mark_repeats()
    merge.tell()
    if project.task is Task.SPANS:
        report.notices += _structure_notices(setup, stage.questions, report.reading)
    report.added, report.present = report.added + merge.added, report.present + merge.present
    for row in met:
        row.tell(report)
    if projects or met:
        report.disputed = tally(project).disputed
    return report


def options_for(project: Project, options: ReadOptions) -> ReadOptions:
    """Only a project with no work yet takes nesting, relations and chains that it has not turned on."""
    with project.reading() as db:
        worked = db.scalar(select(annotations.c.document_id).limit(1))
        return options.within(read_structure(db)) if worked else options


def import_text(
    project: Project, text: str, options: ReadOptions, progress: Progress = silent
) -> ImportReport:
    """Import what was pasted."""
    with TemporaryDirectory() as folder:
        path = Path(folder, "pasted.txt")
        path.write_text(text, "utf-8", "replace", newline="")
        return import_files(project, [path], replace(options, format="text", encoding="utf-8"), progress)


def _structure_notices(before: Setup, questions: set[str], reading: Report) -> list[Message]:
    new, notices = questions - before.questions, []
    if INNER in new:
        notices.append(Message("Nested spans were turned on."))
    if names := sorted(new - {INNER, CHAIN}):
        notices.append(Message("New relations: {names}", names=", ".join(names)))
    if CHAIN in new:
        notices.append(Message("Chains were turned on."))
    if any(
        what.template in reading.changes for what in (OVERLAPS_LEFT_OUT, RELATIONS_LEFT_OUT, CHAINS_LEFT_OUT)
    ):
        notices.append(
            Message(
                "To take what was left out, turn on nested spans or chains, or add a relation, in the Project"
                " menu, and import again with --replace. A new project takes them all."
            )
        )
    return notices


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
    project: Project, stage: Stage, rows: Iterable[Document], importer: Importer, report: ImportReport
) -> list["_MetRow"]:
    """Stage the rows of one file. Gives those that bring labels for documents that are there."""
    used, matcher, met = set[str](), RowMatcher(), list[tuple[int, Document]]()
    spans_before, first_id, answered = report.spans, stage.next_id, set[str]()
    for batch in portions(rows, BATCH):
        used.update(span.label for document in batch for span in document.all_spans)
        answered.update(*(questions_in(one.structure) for one in batch if one.structure))
        for one in batch:
            if one.suggested:
                report.reading.add(SUGGESTED_LEFT_OUT, excerpt(one.text))
        with project.reading() as db:
            matched = list(zip(matcher.match(db, batch, stage.next_id), batch, strict=True))
        report.first_id = report.first_id or matched[0][0].id
        stage.define_labels_of(batch)
        fresh = [replace(one, uuid=None) if match.uuid_taken else one for match, one in matched if match.new]
        stage.add(fresh)
        for match, one in matched:
            if not match.new:
                stage.widen(match.id, match.columns or {}, one.columns)
                if brings_labels(one):
                    met.append((match.id, replace(one, text=excerpt(one.text), given=None, columns={})))
        report.added, report.present = report.added + len(fresh), report.present + len(batch) - len(fresh)
        report.done += sum(one.state is State.DONE for one in fresh)
        report.spans += sum(len(one.all_spans) for one in fresh)
        report.relations += sum(len(one.structure.relations) for one in fresh)
        report.chains += sum(len(one.structure.chains) for one in fresh)
        report.suggestions += sum(len(one.suggestions) for one in fresh)
    # Every word of a `pos` document is tagged, so it does answer for the tags that it lacks.
    known = stage.end_file(used if project.task is Task.SPANS else ())
    for label in stage.labels if report.spans > spans_before else ():
        if label.name not in known:
            what = Message("Labels that a file never uses, so that its documents teach nothing about them")
            report.reading.add(what, f"{importer.file}: {label.name}")
    if answered:
        stage.answer(answered, first_id)
    importer = replace(importer, questions=frozenset(answered))
    found = [_MetRow(stage, row, importer, known) for _, row in met]
    for (id, _), row in zip(met, found, strict=True):
        stage.change(id, row.apply)
    return found


@dataclass(slots=True)
class _MetRow:
    """A row for a document that is there. What comes of it is known only at the import's end."""

    stage: Stage
    row: Document
    importer: Importer
    known: frozenset[str]  # the labels of its file
    outcome: Outcome = Outcome.SAME
    suggested: bool = False

    def apply(self, markup: Markup) -> Markup:
        unknown = frozenset(label.name for label in self.stage.labels) - self.known
        row = replace(self.stage.in_own_names(self.row), unknown_labels=unknown)
        after, self.outcome = with_row(markup, row, self.importer)
        self.suggested = after.suggestions != markup.suggestions
        return after

    def tell(self, report: ImportReport) -> None:
        added = self.outcome is Outcome.ADDED
        if added or self.suggested:
            report.attached += 1
            report.spans += len(self.row.all_spans) if added else 0
            report.relations += len(self.row.structure.relations) if added else 0
            report.chains += len(self.row.structure.chains) if added else 0
            report.suggestions += len(self.row.suggestions) if self.suggested else 0
        if self.outcome is Outcome.DIFFERS:
            report.differing += 1
        if self.outcome in _OUTCOMES:
            report.reading.add(_OUTCOMES[self.outcome], self.row.text)
