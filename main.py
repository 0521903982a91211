"""The entry point and the commands. Each imports what it needs, so that `--help` answers at once."""

import io
import json
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Argument, Option

from core.document import State
from core.extraction.presets import PRESETS
from core.formats import FORMATS, MODEL_FORMATS, readable
from core.formats.options import Counting, ReadOptions, Unit, WriteOptions
from core.learning.corpus import Order
from core.messages import Message, Progress, UserError
from core.models import DEFAULT_MODEL, MODELS
from core.setup import Language, Task

if TYPE_CHECKING:
    from core.models.base import Findings
    from db.project import Project

app = typer.Typer(add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)

_PATIENCE = 0.5  # seconds before a job shows its progress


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
    from db.operations.retraining import Choices, train_with

    with _job(project, "Training") as (opened, progress):
        report = train_with(opened, Choices(model, template, cost, freq, no_template, baum_welch), progress)
    _say(report)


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
    jobs: Annotated[int, Option(min=1, help="How many processor cores to use.")] = 1,
) -> None:
    """Write what a model finds in a file, a row for each row."""
    from db.operations.tagging import tag_file

    options = ReadOptions(
        format=input_format, text_columns=tuple(text_column or ()), encoding=encoding, unit=unit
    )
    with _progress("Tagging") as progress:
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
