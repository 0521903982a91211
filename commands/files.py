"""Commands that read and write files."""

from pathlib import Path
from typing import Annotated, Literal
from unicodedata import normalize

from typer import Argument, Option

from spanloom.commands import console
from spanloom.commands.shared import (
    Encoding,
    Fast,
    InputFormat,
    Output,
    ProjectFile,
    Seed,
    TextColumns,
    TextUnit,
    Xpos,
    job,
    one_of,
    say,
)
from spanloom.core.document import State
from spanloom.core.formats import FORMATS, MODEL_FORMATS
from spanloom.core.io.options import Counting, Ends, ReadOptions, WriteOptions, listed
from spanloom.core.messages import UserError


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
    ends: Annotated[Ends | None, Option(help="Whether a span's end is its own last position.")] = None,
    label_column: Annotated[
        list[str] | None, Option(metavar="NAME|NUMBER", help="The column that holds the labels.")
    ] = None,
    tag_names: Annotated[str, Option(metavar="O,B-PER,...", help="The names of numbered tags, from 0.")] = "",
    skip_bad: Annotated[bool, Option("--skip-bad", help="Leave out faulty rows and files.")] = False,
    replace: Annotated[bool, Option("--replace", help="Where labels differ, take the file's.")] = False,
) -> None:
    """Add documents and their labels to a project."""
    from spanloom.db.operations.importing import import_files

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
        ends=ends,
        label_columns=tuple(label_column or ()),
        tag_names=listed(tag_names),
        skip_bad=skip_bad,
        replace=replace,
    )
    with job(project, "Importing") as (opened, progress):
        report = import_files(opened, files, options, progress)
    say(report.messages())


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
    fast: Fast = False,
    keep_spans: Annotated[
        bool, Option("--keep-spans", help="Take the input's spans as given, and add relations and chains.")
    ] = False,
) -> None:
    """Write what a model finds in a file, a row for each row."""
    from spanloom.db.operations.tagging import tag_file

    options = ReadOptions(
        format=input_format, text_columns=tuple(text_column or ()), encoding=encoding, unit=unit
    )
    with console.progress("Tagging") as progress:
        report = tag_file(source, input, output, format, options, marginals, jobs, fast, progress, keep_spans)
    say(report)


def export(
    project: ProjectFile,
    output: Output,
    format: Annotated[
        str | None,
        Option(help=one_of([*(name for name, kind in FORMATS.items() if kind.tasks), *MODEL_FORMATS])),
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
    fast: Fast = False,
) -> None:
    """Write a project's documents, records or model to a file."""
    from spanloom.db.operations import exporting
    from spanloom.db.store.setup import read_setup

    with job(project, "Exporting", backed_up=False) as (opened, progress):
        options = WriteOptions(
            read_setup(opened), scheme=scheme, features=features, test_share=test_share, seed=seed, xpos=xpos
        )
        report = exporting.export(opened, output, format, options, everything, fast, progress)
    say(report.messages())


def _rename(pair: str) -> tuple[str, str]:
    old, equals, new = pair.partition("=")
    if not equals:
        raise UserError("--map takes OLD=NEW, and “{text}” has no =.", text=pair)
    return normalize("NFC", " ".join(old.split())), new.strip()
