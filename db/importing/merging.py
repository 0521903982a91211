"""Taking in the work in other project files, and saying what came of it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from operator import attrgetter
from pathlib import Path

from sqlalchemy import Connection, select

from spanloom.core.document import State
from spanloom.core.io.report import Report, excerpt
from spanloom.core.messages import Message, Progress, UserError
from spanloom.db.importing.counterparts import counterparts
from spanloom.db.importing.joining import joined, owner
from spanloom.db.importing.label_map import LabelMap
from spanloom.db.importing.staging import Stage
from spanloom.db.importing.structure_map import Names, StructureMap, with_own_relations
from spanloom.db.store.labels import label_names, read_labels
from spanloom.db.store.markup import Markup, read_markup
from spanloom.db.store.project import Project, visiting
from spanloom.db.store.remarks import RemarkKind
from spanloom.db.store.settings import ANONYMOUS
from spanloom.db.store.tables import among, label_aliases, spans, texts

_News = list[tuple[Message, str]]  # each with its place, if that is worth naming

_READ = 1000  # documents at a time
_CONTENT = attrgetter("history", "spans", "relations", "chains")
_REMARKED = {
    RemarkKind.REJECTED_LINK: Message("Documents with newly rejected links"),
    RemarkKind.FLAG: Message("Documents that were flagged"),
    RemarkKind.NOTE: Message("Documents with new notes"),
    RemarkKind.VALUE: Message("Documents with newly typed values"),
    RemarkKind.EXCLUSION: Message("Documents that were excluded, with their work kept"),
}


class Merge:
    """`annotator` names the work that was done in the other projects under no name."""

    def __init__(self, project: Project, stage: Stage, report: Report, annotator: str | None) -> None:
        self._project, self._stage, self._report, self._annotator = project, stage, report, annotator
        self.added = self.present = 0
        self._files = 0
        self._news: dict[tuple[int, int], _News] = {}  # by document and file, as a change may be made twice
        with project.reading() as db:
            self._labels, self._structure = LabelMap(db, stage), StructureMap(db, stage)

    def take(self, path: Path, progress: Progress) -> None:
        if path.exists() and path.samefile(self._project.path):
            raise UserError("{path} is this very project. Choose another file.", path=path)
        self._files += 1
        with visiting(path) as other, other.reading() as theirs:
            if other.task is not self._project.task:
                raise UserError(
                    "{path} is a project for the task {task}, which this one is not.",
                    path=path,
                    task=other.task.value,
                )
            uuids, names = self._meet_labels(theirs), label_names(theirs)
            relations = self._meet_structure(theirs, uuids)
            first_new = self._stage.next_id
            here = counterparts(self._project, self._stage, theirs, self._report)
            self.added += self._stage.next_id - first_new
            self.present += sum(own is not None and own < first_new for own in here.values())
            ids, left_out, unrelated = list(here), Counter[str](), Counter[str]()
            for at in range(0, len(ids), _READ):
                progress(at / len(ids))
                for id, markup in read_markup(theirs, ids[at : at + _READ], names).items():
                    if markup == Markup():
                        continue
                    if (own := here[id]) is None:
                        text = theirs.execute(
                            select(texts.c.text).where(texts.c.document_id == id)
                        ).scalar_one()
                        what = Message("Work left out, since its documents were deleted here")
                        self._report.add(what, excerpt(text))
                    else:
                        renamed = with_own_relations(markup, relations)
                        self._stage.change(own, partial(self._join, own, self._files, renamed, uuids))
                        drawn = (one.name for work in markup.works.values() for one in work.relations)
                        unrelated.update(name for name in drawn if not relations.get(name))
                        left_out.update(self._left_out(markup, uuids))
        for name, count in left_out.items():
            what = Message(
                "Spans left out, since their labels were deleted here (add those, and merge again)"
            )
            self._report.add(what, name, count)
        for name, count in unrelated.items():
            what = Message("Relations left out, since they were deleted here (add those, and merge again)")
            self._report.add(what, name, count)

    def tell(self) -> None:
        """Add what was taken in to the report, once the import has finished."""
        for news in self._news.values():
            for what, place in news:
                self._report.add(what, place)

    def _meet_labels(self, theirs: Connection) -> dict[str, str]:
        """The UUID of each label there, by its name."""
        labels, before = read_labels(theirs), len(self._stage.labels)
        for label in labels:
            self._labels.meet(label)
        heirs = {label.id: self._labels.name_of(label.uuid) for label in labels}
        for uuid, _, heir in theirs.execute(select(label_aliases)):
            if (name := self._labels.name_of(uuid)) and name != heirs.get(heir):
                self._report.add(Message("Labels merged or deleted in the other copy, which stay here"), name)
        if new := [label.uuid for label in self._stage.labels[before:]]:
            with self._project.reading() as db:
                for id in db.scalars(
                    select(spans.c.document_id).where(among(spans.c.former_label, new)).distinct()
                ):
                    self._stage.change(id, self._labels.ours)
        return {label.name: label.uuid for label in labels}

    def _meet_structure(self, theirs: Connection, uuids: Mapping[str, str]) -> Names:
        labels = {name: own for name, uuid in uuids.items() if (own := self._labels.name_of(uuid))}
        return self._structure.meet(theirs, labels)

    def _signed(self, theirs: Markup, ours: Markup) -> Markup:
        """What this project has already was not done there, and keeps its name."""
        if not (name := self._annotator):
            return theirs
        had = {work.history for work in ours.works.values()} | {remark.stamp for remark in ours.remarks}
        works = {
            key: replace(work, annotator=name)
            if owner(work) == ANONYMOUS and work.history not in had
            else work
            for key, work in theirs.works.items()
        }
        remarks = (
            replace(one, annotator=name) if one.annotator == ANONYMOUS and one.stamp not in had else one
            for one in theirs.remarks
        )
        return replace(theirs, works=works, remarks=tuple(remarks))

    def _left_out(self, markup: Markup, uuids: Mapping[str, str]) -> list[str]:
        """The label of each span that has none here."""
        return [
            span.label
            for work in markup.works.values()
            for span in work.spans
            if self._labels.is_deleted(work.former_labels.get(span), uuids[span.label])
        ]

    def _join(self, id: int, file: int, theirs: Markup, uuids: Mapping[str, str], ours: Markup) -> Markup:
        theirs = self._labels.theirs(self._signed(theirs, ours), uuids)
        both = joined(self._labels.ours(ours), theirs, self._structure.nested)
        self._news[id, file] = _news(id, ours, both)
        return both


def _news(id: int, before: Markup, after: Markup) -> _News:
    had = set(map(_CONTENT, before.works.values()))
    news = [
        (Message("Annotators’ versions taken in"), "")
        for work in after.works.values()
        if _CONTENT(work) not in had and work.state is not State.NEW
    ]
    if _forks(after) > _forks(before):
        news.append((Message("Documents that one annotator changed in two copies, with both kept"), f"#{id}"))
    if _begun(after) < _begun(before):
        news.append((Message("Documents whose annotators have taken their work back"), f"#{id}"))
    if rejected := len(after.rejected - before.rejected):
        news += [(Message("Rejections taken in"), "")] * rejected
    live = {remark.stamp for remark in before.remarks if remark.live}
    kinds = {remark.kind for remark in after.remarks if remark.live and remark.stamp not in live}
    return news + [(what, f"#{id}") for kind, what in _REMARKED.items() if kind in kinds]


def _forks(markup: Markup) -> int:
    return sum(owner(work) != name and work.state is not State.NEW for name, work in markup.works.items())


def _begun(markup: Markup) -> int:
    return sum(work.state is not State.NEW for work in markup.works.values())
