"""The options and the steps that several commands have."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from spanloom.commands import console
from spanloom.core.formats import readable
from spanloom.core.io.options import Unit
from spanloom.core.messages import Message, Progress, UserError
from spanloom.core.setup import EncoderId, Language

if TYPE_CHECKING:
    from spanloom.db.store.project import Project


def one_of(names: Iterable[str]) -> str:
    return f"One of: {', '.join(names)}."


ProjectFile = Annotated[Path, Argument(metavar="PROJECT", help="A *.spanloom file.")]
Output = Annotated[Path, Option("--output", "-o", help="The file to write.")]
InputFormat = Annotated[str | None, Option(help=f"Recognised if not given. {one_of(readable())}")]
TextColumns = Annotated[
    list[str] | None, Option(metavar="NAME", help="The column that holds the text. Several are joined.")
]
Encoding = Annotated[str | None, Option(help="Such as utf-8, gb18030 or cp1258. Recognised if not given.")]
TextUnit = Annotated[Unit | None, Option(help="How much plain text makes a document.  [default: line]")]
Xpos = Annotated[bool, Option("--xpos", help="In CoNLL-U, use the XPOS column instead of UPOS.")]
Seed = Annotated[int, Option(min=0, help="The same seed gives the same result.")]
EncoderChoice = Annotated[
    str | None,
    Option(
        metavar="default|none|HUB-NAME|FOLDER",
        help="A pretrained encoder for crf. A name is downloaded once.",
    ),
]
Fast = Annotated[bool, Option("--fast", help="Use a plain CRF taught by the project's best model.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON instead.")]


def open_project(path: Path) -> "Project":
    from spanloom.db.store.backup_series import note_place
    from spanloom.db.store.project import Project

    project = Project.open(path)
    note_place(path)
    return project


@contextmanager
def job(path: Path, title: str, backed_up: bool = True) -> Iterator[tuple["Project", Progress]]:
    """The project is backed up before and after the work, if it has changed. Mere readers need not ask."""
    with open_project(path) as project:
        backed_up = backed_up and _try_backup(path)
        with console.progress(title) as progress:
            yield project, progress
        if backed_up:
            _try_backup(path)


def _try_backup(path: Path) -> bool:
    """Work is all or nothing without a backup too, so only a damaged project stops the command."""
    from spanloom.db.store.backups import back_up, backup_due
    from spanloom.db.store.faults import Damaged

    try:
        if backup_due(path):
            back_up(path)
    except Damaged:
        raise
    except UserError as error:
        console.remark([Message("Warning: no backup was made. {problem}", problem=error)])
        return False
    return True


def fetched(choice: str, language: Language | None) -> EncoderId | None:
    """The encoder that `--encoder` stands for, downloaded if need be."""
    from spanloom.core.encoders.catalogue import source_of
    from spanloom.core.encoders.fetching import fetch

    source = source_of(choice, language)
    with console.progress("Downloading") as progress:
        return fetch(source, progress) if source else None


def fetched_or_put_off(choice: str, language: Language) -> str | None:
    """The source for a project to keep. If it cannot be downloaded now, the plain CRF does meanwhile."""
    from spanloom.core.encoders.catalogue import EncoderUnavailable, source_of

    try:
        encoder = fetched(choice, language)
    except EncoderUnavailable as error:
        console.remark([error, Message("Until it is there, the plain CRF is used.")])
        return source_of(choice, language)
    return encoder.source if encoder else None


def say(messages: Iterable[Message]) -> None:
    print(*messages, sep="\n")
