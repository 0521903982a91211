"""Commands that check labels and share out work."""

from pathlib import Path
from typing import Annotated

from typer import Option

from spanloom.commands import console
from spanloom.commands.shared import AsJson, ProjectFile, job, open_project, say
from spanloom.core.learning.audit.suspects import MistakeKind
from spanloom.core.messages import Message


def audit(
    project: ProjectFile,
    limit: Annotated[
        int | None, Option(min=1, help="How many to list. [default: 30, or 1000 as JSON]")
    ] = None,
    kind: Annotated[MistakeKind | None, Option(help="Only this kind of mistake.")] = None,
    as_json: AsJson = False,
) -> None:
    """List the labels that are most likely to be mistakes."""
    from spanloom.db.operations.auditing import likely_mistakes, table

    with job(project, "Auditing", backed_up=False) as (opened, progress):
        mistakes = likely_mistakes(opened, limit or (1000 if as_json else 30), kind, progress)
    console.show([one.to_json() for one in mistakes], [table(mistakes)], as_json)


def hand_out(
    project: ProjectFile,
    annotator: Annotated[list[str], Option(metavar="NAME", help="Repeat it for each annotator.")],
    folder: Annotated[Path, Option("--output", "-o", help="The folder for their files.")] = Path(),
    size: Annotated[int, Option(min=1, help="Documents for each.")] = 100,
    overlap: Annotated[float, Option(min=0, max=1, help="The share of them that goes to all.")] = 0.2,
) -> None:
    """Write a batch for each annotator, as a project file. `import` merges it back."""
    from spanloom.db.operations import handing_out

    with job(project, "Handing out") as (opened, progress):
        paths = handing_out.hand_out(opened, folder, annotator, size, overlap, progress)
    say(Message("Wrote {path}", path=path) for path in paths)


def agreement(project: ProjectFile, as_json: AsJson = False) -> None:
    """Show how far each annotator is, and how far they agree, by pair and by label."""
    from spanloom.core.learning.evaluation.agreement import unmeasured_json
    from spanloom.db.operations import teamwork
    from spanloom.db.operations.team_progress import team_progress

    with open_project(project) as opened:
        team, found = team_progress(opened), teamwork.agreement(opened)
    if as_json:
        console.show((found.to_json() if found else unmeasured_json()) | team.to_json(), [], as_json)
        return
    console.show(None, [team.table()], as_json)
    print(team.disputes_notice(), end="\n\n")
    if found:
        console.show(None, found.tables(), as_json)
    else:
        print(teamwork.NO_OVERLAP)
