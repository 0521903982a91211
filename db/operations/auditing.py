"""A project's likely mistakes, and fixing or dismissing one."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import insert, select

from spanloom.core.io.report import excerpt
from spanloom.core.learning.audit.suspects import MistakeKind, Suspect
from spanloom.core.messages import Message, Progress, silent
from spanloom.core.models.base import Findings
from spanloom.core.text.spans import Span, overlapping
from spanloom.db.operations import editing
from spanloom.db.store.documents import done_documents, read_documents
from spanloom.db.store.labels import label_ids
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.tables import dismissals


@dataclass(frozen=True, slots=True)
class Mistake(Suspect):
    text: str = ""

    def quote(self, span: Span | None) -> str:
        return f"{span.label} {excerpt(self.text[span.start : span.end])}" if span else "–"

    def to_json(self) -> dict[str, object]:
        proposal = self.proposal and {
            "start": self.proposal.start,
            "end": self.proposal.end,
            "label": self.proposal.label,
        }
        return {
            "text": self.text,
            "start": self.place.start,
            "end": self.place.end,
            "label": self.place.label,
            "kind": self.kind,
            "proposal": proposal,
            "document": self.document,
            "score": round(self.odds, 2),
        }


def likely_mistakes(
    project: Project, limit: int | None = None, kind: MistakeKind | None = None, progress: Progress = silent
) -> list[Mistake]:
    from spanloom.core.learning.audit.ranking import audit

    with project.reading():
        setup, done = read_setup(project), done_documents(project)
    ids = list(done)
    found = (
        Mistake(
            ids[one.document],
            one.marked,
            one.proposal,
            one.odds,
            one.support,
            done[ids[one.document]].text,
        )
        for one in audit(list(done.values()), setup, progress)
        if kind in (None, one.kind)
    )
    return still_open(project, list(found))[:limit]


def still_open(project: Project, mistakes: Sequence[Mistake]) -> list[Mistake]:
    """Those that have been neither fixed, in whatever way, nor dismissed."""
    ids = list({one.document for one in mistakes})
    with project.reading() as db:
        labels, dismissed = label_ids(db), set(map(tuple, db.execute(select(dismissals))))
        spans = {id: one.spans for id, one in zip(ids, read_documents(project, ids), strict=True)}

    def stands(one: Mistake) -> bool:
        own = spans[one.document]
        unchanged = one.marked in own if one.marked else not overlapping(own, one.place.start, one.place.end)
        return (
            unchanged and (one.proposal or one.place).label in labels and _key(one, labels) not in dismissed
        )

    return list(filter(stands, mistakes))


def table(mistakes: Sequence[Mistake]) -> Findings:
    rows = tuple(
        (one.document, one.quote(one.marked), one.quote(one.proposal), round(one.odds, 1)) for one in mistakes
    )
    headers = (Message("Document"), Message("Now"), Message("Proposal"), Message("Score"))
    return Findings(Message("Likely mistakes"), headers, rows)


def fix(project: Project, mistake: Mistake) -> None:
    add, remove = ([span] if span else [] for span in (mistake.proposal, mistake.marked))
    editing.change_spans(project, mistake.document, Message("Fix a likely mistake"), add, remove)


def dismiss(project: Project, mistake: Mistake) -> None:
    with project.edit(Message("Dismiss a likely mistake"), mistake.document, mistake.place) as db:
        db.execute(insert(dismissals).prefix_with("OR IGNORE").values(_key(mistake, label_ids(db))))


def _key(mistake: Mistake, labels: dict[str, int]) -> tuple[int, int, int, int]:
    label = labels[mistake.marked.label] if mistake.marked else 0
    return mistake.document, mistake.place.start, mistake.place.end, label
