"""The entry point and the commands. Each imports what it needs, so that `--help` answers at once."""

import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from core import console
from core.document import State
from core.extraction.presets import PRESETS
from core.formats import FORMATS, MODEL_FORMATS, readable
from core.formats.options import Counting, ReadOptions, Unit, WriteOptions
from core.learning.corpus import Order
from core.learning.suspects import Kind
from core.messages import Message, Progress, UserError
from core.models import DEFAULT_MODEL, MODELS
from core.setup import Language, Setup, Task
from core.tuning import tune

if TYPE_CHECKING:
    from db.project import Project

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)


def _one_of(names: Iterable[str]) -> str:
    return f"One of: {', '.join(names)}."


ProjectFile = Annotated[Path, Argument(metavar="PROJECT", help="A *.spanloom file.")]
Output = Annotated[Path, Option("--output", "-o", help="The file to write.")]
InputFormat = Annotated[str | None, Option(help=f"Recognised if not given. {_one_of(readable())}")]
TextColumns = Annotated[
    list[str] | None, Option(metavar="NAME", help="The column that holds the text. Several are joined.")
]
Encoding = Annotated[str | None, Option(help="Such as utf-8, gb18030 or cp1258. Recognised if not given.")]
TextUnit = Annotated[Unit | None, Option(help="How much plain text makes a document.  [default: line]")]
Xpos = Annotated[bool, Option("--xpos", help="In CoNLL-U, use the XPOS column instead of UPOS.")]
Seed = Annotated[int, Option(min=0, help="The same seed gives the same result.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON instead.")]


@app.callback(invoke_without_command=True)
def window(context: typer.Context) -> None:
    """Label text while a CRF learns from you. With no command, open the window."""
    if not context.invoked_subcommand:
        _launch(None)


@app.command("open")
def open_(project: ProjectFile) -> None:
    """Open a project in the window."""
    _open(project).close()  # a file that is no project is refused here, on the console
    _launch(project)


@app.command()
def demo(language: Annotated[Literal["vi", "zh"], Argument()] = "vi") -> None:
    """Open a ready project in the window."""
    from db.operations.demo import demo_project

    _launch(demo_project(Language(language)))


@app.command()
def new(
    project: ProjectFile,
    language: Annotated[Language, Option(help="The language of its documents.")],
    task: Annotated[Task, Option(help="Label spans, cut words, or tag each word.")] = Task.SPANS,
    preset: Annotated[str | None, Option(help=f"Ready labels and rules. {_one_of(PRESETS)}")] = None,
    label: Annotated[list[str] | None, Option(metavar="NAME", help="A label to start with.")] = None,
) -> None:
    """Create a project."""
    from db.operations.creating import create_project

    create_project(project, language, task, preset, label or ())
    print(f"Created {project}.")


@app.command("import")
def import_(
    project: ProjectFile,
    files: Annotated[list[Path], Argument(metavar="FILE...", help="Files, folders, ZIPs or projects.")],
    format: InputFormat = None,
    text_column: TextColumns = None,
    encoding: Encoding = None,
    unit: TextUnit = None,
    empty: Annotated[Literal["new", "done"], Option(help="The state of a row with no spans.")] = "new",
    annotator: Annotated[str | None, Option(metavar="NAME", help="Whose work the labels are.")] = None,
    suggestions: Annotated[bool, Option("--suggestions", help="Bring labels in as suggestions.")] = False,
    renames: Annotated[
        list[str] | None, Option("--map", metavar="OLD=NEW", help="Rename a label. OLD= leaves it out.")
    ] = None,
    xpos: Xpos = False,
    offsets: Annotated[Counting | None, Option(help="What offsets count, where a file is unclear.")] = None,
) -> None:
    """Add documents and their labels to a project."""
    from db.backups import back_up, backup_due
    from db.operations.importing import import_files

    options = ReadOptions(
        format=format,
        text_columns=tuple(text_column or ()),
        encoding=encoding,
        unit=unit,
        empty=State(empty),
        labels=dict(map(_rename, renames or ())),
        suggest=suggestions,
        annotator=annotator,
        xpos=xpos,
        offsets=offsets,
    )
    with _job(project, "Importing") as (opened, progress):
        if backup_due(project):
            back_up(project)
        report = import_files(opened, files, options, progress)
    _say(report.messages())


@app.command()
def rule(
    project: ProjectFile,
    label: Annotated[str | None, Option(help="The label it suggests. A segmenter needs none.")] = None,
    words: Annotated[Path | None, Option(metavar="FILE", help="A word list, with an entry a line.")] = None,
    pattern: Annotated[str | None, Option(metavar="REGEX", help="A regular expression.")] = None,
    encoding: Encoding = None,
) -> None:
    """Add a word list or a pattern to a project's rules."""
    from db.operations.rules import add_pattern, add_word_list

    with _open(project) as opened:
        if words and not pattern:
            print(f"Added a word list. Entries: {add_word_list(opened, words, label, encoding):,}.")
        elif pattern and label and not words:
            add_pattern(opened, label, pattern)
            print("Added a pattern.")
        else:
            raise UserError("Give either --words FILE, or --pattern REGEX with its --label.")


@app.command()
def train(
    project: ProjectFile,
    model: Annotated[str | None, Option(help=f"The last one, or {DEFAULT_MODEL}. {_one_of(MODELS)}")] = None,
    template: Annotated[
        Path | None, Option(metavar="FILE", help="A CRF++ template, kept in place of the built-in features.")
    ] = None,
    cost: Annotated[float | None, Option("--cost", "-c", help="As in crf_learn.  [default: 1]")] = None,
    freq: Annotated[int | None, Option("--freq", "-f", min=1, help="As in crf_learn.  [default: 1]")] = None,
    no_template: Annotated[bool, Option("--no-template", help="Return to the built-in features.")] = False,
    baum_welch: Annotated[bool | None, Option(help="Let hmm-bigram learn from unlabelled text.")] = None,
) -> None:
    """Train a model on the done documents, and keep it in the project."""
    from db.operations.settings import chosen_model, read_setup
    from db.operations.training import retrain, with_options

    with _job(project, "Training") as (opened, progress):
        setup = replace(read_setup(opened), template=None) if no_template else read_setup(opened)
        count = retrain(opened, progress, model, with_options(setup, template, cost, freq, baum_welch))
        print(f"Trained {chosen_model(opened)}. Documents: {count:,}.")


@app.command()
def tag(
    source: Annotated[Path, Argument(metavar="PROJECT|MODEL", help="A project, or a model file.")],
    input: Annotated[Path, Argument(metavar="INPUT", help="The documents. Their labels are ignored.")],
    output: Output,
    format: Annotated[str | None, Option(help="The output's. By default it follows from the names.")] = None,
    input_format: InputFormat = None,
    text_column: TextColumns = None,
    encoding: Encoding = None,
    unit: TextUnit = None,
    marginals: Annotated[bool, Option("--marginals", help="Add probabilities, as crf_test -v1.")] = False,
    jobs: Annotated[int | None, Option(min=1, help="How many processor cores to use.  [default: 2]")] = None,
) -> None:
    """Write what a model finds in a file, a row for each row."""
    from db.operations.tagging import tag_file

    options = ReadOptions(
        format=input_format, text_columns=tuple(text_column or ()), encoding=encoding, unit=unit
    )
    with console.progress("Tagging") as progress:
        report = tag_file(source, input, output, format, options, marginals, jobs, progress)
    _say(report)


@app.command()
def export(
    project: ProjectFile,
    output: Output,
    format: Annotated[
        str | None,
        Option(help=_one_of([*(name for name, kind in FORMATS.items() if kind.tasks), *MODEL_FORMATS])),
    ] = None,
    everything: Annotated[bool, Option("--all", help="Also the documents that are not done.")] = False,
    scheme: Annotated[
        Literal["bio", "iob1", "bioes", "bilou", "bmes"] | None,
        Option(case_sensitive=False, help="The tags of a column file."),
    ] = None,
    features: Annotated[bool, Option("--features", help="Give a column file feature columns.")] = False,
    test_share: Annotated[
        float, Option(min=0, max=0.9, help="The share, such as 0.2, that goes to a second file.")
    ] = 0,
    seed: Seed = 0,
    xpos: Xpos = False,
) -> None:
    """Write a project's documents, records or model to a file."""
    from db.operations import exporting
    from db.operations.settings import read_setup

    with _job(project, "Exporting") as (opened, progress):
        options = WriteOptions(
            read_setup(opened), scheme=scheme, features=features, test_share=test_share, seed=seed, xpos=xpos
        )
        report = exporting.export(opened, output, format, options, everything, progress)
    _say(report.messages())


@app.command()
def evaluate(
    project: ProjectFile,
    model: Annotated[list[str] | None, Option(help=f"May be repeated. {_one_of(MODELS)}")] = None,
    test: Annotated[
        Path | None, Option(metavar="FILE", help="Train on the project and score on this.")
    ] = None,
    folds: Annotated[
        int | None, Option(min=2, metavar="K", help="Cross-validate. [default: hold out 20%]")
    ] = None,
    xpos: Xpos = False,
    as_json: AsJson = False,
) -> None:
    """Score models on documents that they have not seen."""
    from core.learning.results import tables
    from db.operations import evaluating

    with _job(project, "Evaluating") as (opened, progress):
        results = evaluating.evaluate(opened, model or (), test, folds, ReadOptions(xpos=xpos), progress)
    console.show([one.to_json(opened.task) for one in results], tables(results, opened.task), as_json)


@app.command()
def simulate(
    train: Annotated[Path, Argument(metavar="TRAIN", help="The labelled documents to replay.")],
    test: Annotated[Path, Argument(metavar="TEST", help="The labelled documents to score on.")],
    language: Annotated[Language, Option()],
    task: Task = Task.SPANS,
    characters: Annotated[
        list[int] | None, Option(min=1, metavar="N", help="A budget to score at. May be repeated.")
    ] = None,
    documents: Annotated[int | None, Option(min=1, metavar="N", help="Stop after this many.")] = None,
    order: Order = Order.ACTIVE,
    model: Annotated[str, Option(help=_one_of(MODELS))] = DEFAULT_MODEL,
    seed: Seed = 0,
    as_json: AsJson = False,
) -> None:
    """Replay a labelled corpus as if an annotator confirmed each document offered."""
    from core.learning import simulation
    from db.operations.evaluating import read_gold

    pool, gold = (read_gold(path, ReadOptions(task)) for path in (train, test))
    setup = Setup(
        language, task, tuple(sorted({span.label for one in pool for span in one.spans})), seed=seed
    )
    with console.progress("Simulating") as progress:
        result = simulation.simulate(pool, gold, setup, characters or (), documents, order, model, progress)
    console.show(asdict(result), result.tables(), as_json)


@app.command()
def audit(
    project: ProjectFile,
    limit: Annotated[
        int | None, Option(min=1, help="How many to list. [default: 30, or 1000 as JSON]")
    ] = None,
    kind: Annotated[Kind | None, Option(help="Only this kind of mistake.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the labels that are most likely to be mistakes."""
    from db.operations.auditing import likely_mistakes, table

    with _job(project, "Auditing") as (opened, progress):
        mistakes = likely_mistakes(opened, limit or (1000 if as_json else 30), kind, progress)
    console.show([one.to_json() for one in mistakes], [table(mistakes)], as_json)


@app.command("hand-out")
def hand_out(
    project: ProjectFile,
    annotator: Annotated[list[str], Option(metavar="NAME", help="Repeat it for each annotator.")],
    folder: Annotated[Path, Option("--output", "-o", help="The folder for their files.")] = Path(),
    size: Annotated[int, Option(min=1, help="Documents for each.")] = 100,
    overlap: Annotated[float, Option(min=0, max=1, help="The share of them that goes to all.")] = 0.2,
) -> None:
    """Write a batch for each annotator, as a project file. `import` merges it back."""
    from db.operations import teamwork

    with _job(project, "Handing out") as (opened, progress):
        paths = teamwork.hand_out(opened, folder, annotator, size, overlap, progress)
    _say(Message("Wrote {path}", path=path) for path in paths)


@app.command()
def agreement(project: ProjectFile, as_json: AsJson = False) -> None:
    """Measure how far annotators agree, by pair and by label."""
    from db.operations import teamwork

    with _open(project) as opened:
        found = teamwork.agreement(opened)
    console.show(found.to_json(), found.tables(), as_json)


@app.command("new-words")
def new_words(project: ProjectFile, as_json: AsJson = False) -> None:
    """List the words that a segmenter finds and has never been taught."""
    from db.operations import evaluating

    with _job(project, "Segmenting") as (opened, progress):
        found = evaluating.new_words(opened, progress)
    console.show(
        [dict(zip(("word", "count", "confidence"), row, strict=True)) for row in found.rows], [found], as_json
    )


@app.command()
def check(project: ProjectFile) -> None:
    """Verify a project file."""
    from db.operations import checking

    with _job(project, "Checking") as (opened, progress):
        problems = checking.check(opened, progress)
    if problems:
        raise UserError(
            "{path}: {problems} `spanloom restore` lists its backups.",
            path=project,
            problems=" ".join(map(str, problems)),
        )
    print("The project is sound.")


@app.command()
def restore(
    project: ProjectFile,
    number: Annotated[int | None, Argument(min=1, help="A backup's number in the list.")] = None,
) -> None:
    """List a project's backups, or go back to one."""
    from db import backups

    found = backups.list_backups(project)
    if len(found) < (number or 1):
        raise UserError(
            "{path} has no such backup. Its backups number {count}.", path=project, count=len(found)
        )
    if number:
        backups.restore(project, found[number - 1])
        print("The backup is restored.")
    else:
        for place, backup in enumerate(found, 1):
            print(f"{place}  {backup.made.astimezone():%Y-%m-%d %H:%M:%S}  {backup.size / 1e6:.1f} MB")


def run() -> None:
    tune()
    console.prepare()
    try:
        app(prog_name="spanloom")
    except UserError as error:
        sys.exit(f"Error: {error}")


def _launch(project: Path | None) -> None:
    if sys.platform == "linux" and not any(
        map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    ):
        raise UserError(
            "There is no display for the window. `spanloom --help` lists the commands, which need none."
        )
    from gui.app import launch

    sys.exit(launch(project))


def _open(path: Path) -> "Project":
    from db.project import Project

    return Project.open(path)


@contextmanager
def _job(path: Path, title: str) -> Iterator[tuple["Project", Progress]]:
    with _open(path) as project, console.progress(title) as progress:
        yield project, progress


def _rename(pair: str) -> tuple[str, str]:
    old, equals, new = pair.partition("=")
    if not equals:
        raise UserError("--map takes OLD=NEW, and “{text}” has no =.", text=pair)
    return old.strip(), new.strip()


def _say(messages: Iterable[Message]) -> None:
    print(*messages, sep="\n")


if __name__ == "__main__":
    run()
