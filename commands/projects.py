"""Commands that make, verify and restore a project."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from spanloom.commands.shared import (
    EncoderChoice,
    Encoding,
    ProjectFile,
    fetched,
    fetched_or_put_off,
    job,
    one_of,
    say,
)
from spanloom.core.extraction.presets import PRESETS
from spanloom.core.home import writable_home
from spanloom.core.messages import UserError
from spanloom.core.setup import Language, Task


def new(
    project: ProjectFile,
    language: Annotated[Language, Option(help="The language of its documents.")],
    task: Annotated[Task, Option(help="Label spans, cut words, or tag each word.")] = Task.SPANS,
    preset: Annotated[str | None, Option(help=f"Ready labels and rules. {one_of(PRESETS)}")] = None,
    label: Annotated[list[str] | None, Option(metavar="NAME", help="A label to start with.")] = None,
    nested: Annotated[bool, Option("--nested", help="Let spans lie inside or across others.")] = False,
    relation: Annotated[list[str] | None, Option(metavar="NAME", help="A relation between spans.")] = None,
    chains: Annotated[bool, Option("--chains", help="Let spans that name one thing form chains.")] = False,
    encoder: EncoderChoice = None,
) -> None:
    """Create a project."""
    from spanloom.db.operations.creating import create_project
    from spanloom.db.store.backup_series import note_place
    from spanloom.db.store.project import refuse_existing

    refuse_existing(project)  # before a download, rather than after it
    source = fetched_or_put_off(encoder, language) if encoder else None
    create_project(project, language, task, preset, label or (), source, nested, relation or (), chains)
    note_place(project)
    print(f"Created {project}.")


def fetch_encoder(
    encoder: Annotated[str, Argument(metavar="default|HUB-NAME|FOLDER", help="A name may end in @REVISION.")],
    language: Annotated[Language | None, Option(help="Which default.")] = None,
) -> None:
    """Download and prepare an encoder that a project or a model needs."""
    if found := fetched(encoder, language):
        print(f"The encoder {found.source} is ready.")


def rule(
    project: ProjectFile,
    label: Annotated[str | None, Option(help="The label it suggests. A segmenter needs none.")] = None,
    words: Annotated[Path | None, Option(metavar="FILE", help="A word list, with an entry a line.")] = None,
    pattern: Annotated[str | None, Option(metavar="REGEX", help="A regular expression.")] = None,
    encoding: Encoding = None,
) -> None:
    """Add a word list or a pattern to a project's rules."""
    from spanloom.db.operations.rules import add_pattern, add_word_list

    with job(project, "Adding") as (opened, _):
        if words and not pattern:
            print(f"Added a word list. Entries: {add_word_list(opened, words, label, encoding):,}.")
        elif pattern and label and not words:
            add_pattern(opened, label, pattern)
            print("Added a pattern.")
        else:
            raise UserError("Give either --words FILE, or --pattern REGEX with its --label.")


def check(project: ProjectFile) -> None:
    """Verify a project file."""
    from spanloom.db.operations import checking

    with job(project, "Checking", backed_up=False) as (opened, progress):
        problems = checking.check(opened, progress)
    if problems:
        raise UserError(
            "{path}: {problems} `spanloom restore` lists its backups.",
            path=project,
            problems=" ".join(map(str, problems)),
        )
    print("The project is sound.")


def restore(
    project: ProjectFile,
    number: Annotated[int | None, Argument(min=1, help="A backup's number in the list.")] = None,
) -> None:
    """List a project's backups, or go back to one."""
    from spanloom.db.operations import restoring
    from spanloom.db.store.backups import list_backups
    from spanloom.db.store.contents import read_contents

    found = list_backups(project)
    if not found:
        writable_home()  # which may be why
    if len(found) < (number or 1):
        raise UserError(
            "{path} has no such backup. Its backups number {count}.", path=project, count=len(found)
        )
    if number:
        say(restoring.restore(project, found[number - 1]))
        return
    now = read_contents(project)
    for place, backup in enumerate(found, 1):
        held = restoring.counts(backup.contents) if backup.contents else "cannot be read"
        print(f"{place}  {backup.made.astimezone():%Y-%m-%d %H:%M:%S}  {backup.size / 1e6:.1f} MB  {held}")
        if backup.elsewhere:
            print(f"   {restoring.origin(backup.elsewhere)}")
        if now and backup.contents:
            print(f"   A restore drops {restoring.dropped(now, backup)}.")
