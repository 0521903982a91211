"""Another project's labels in this one's names, followed through renames and merges by their UUIDs."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TypeVar

from sqlalchemy import Connection, select

from spanloom.core.document import State
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.structure import followed
from spanloom.db.importing.staging import Stage
from spanloom.db.store.labels import Label, same_name
from spanloom.db.store.markup import Markup
from spanloom.db.store.tables import label_aliases
from spanloom.db.store.versions import Work

_Mark = TypeVar("_Mark", Span, Suggestion)


class LabelMap:
    """Merging two labels, or deleting one, holds only in the copy where it was done."""

    def __init__(self, db: Connection, stage: Stage) -> None:
        self._stage, self._uuids = stage, {label.name: label.uuid for label in stage.labels}
        names = {label.id: label.name for label in stage.labels}
        aliases = db.execute(select(*label_aliases.c["uuid", "label_id"]))
        self._names = {uuid: names.get(id) for uuid, id in aliases}  # None for a label that was deleted here
        self._names |= {uuid: name for name, uuid in self._uuids.items()}

    def name_of(self, uuid: str) -> str | None:
        return self._names.get(uuid)

    def is_deleted(self, first: str | None, uuid: str) -> bool:
        """Whether a span has no label here, given the one that it had at first and the one it has there."""
        return not self._names.get(first or uuid, self._names[uuid])

    def meet(self, label: Label) -> None:
        """Take in a label, unless it is known. One that was deleted here must first be added again."""
        namesake = any(same_name(name) == same_name(label.name) for name in self._uuids)
        if self._names.get(label.uuid) or (label.uuid in self._names and not namesake):
            return
        id = self._stage.define(label)
        own = next(one for one in self._stage.labels if one.id == id)
        if label.uuid not in self._names and label.uuid != own.uuid:
            self._stage.alias(label, id)
        self._names[label.uuid], self._uuids[own.name] = own.name, own.uuid

    def theirs(self, markup: Markup, uuids: Mapping[str, str]) -> Markup:
        """`uuids` has those of the other project's labels, by their names there."""
        names = {name: own for name, uuid in uuids.items() if (own := self._names[uuid])}
        return Markup(
            {name: self._their_work(work, uuids, names) for name, work in markup.works.items()},
            frozenset(_renamed(markup.rejected, names)),
            frozenset(_renamed(markup.dismissed, names | {"": ""})),
            _renamed(markup.suggestions, names),
            markup.remarks,
        )

    def ours(self, markup: Markup) -> Markup:
        """A span that came under a merged label goes back to its first one, once that is known here."""
        return replace(markup, works={name: self._restored(work) for name, work in markup.works.items()})

    def _their_work(self, work: Work, uuids: Mapping[str, str], names: Mapping[str, str]) -> Work:
        known = {own for name, own in names.items() if name not in work.unknown_labels}
        unknown = frozenset(self._uuids.keys() - known if work.state is State.DONE else ())
        if not work.former_labels and all(names.get(span.label) == span.label for span in work.spans):
            return replace(work, unknown_labels=unknown)
        firsts = {span: work.former_labels.get(span, uuids[span.label]) for span in work.spans}
        labels = {span: self._names.get(first, names.get(span.label)) for span, first in firsts.items()}
        return replace(self._relabelled(work, labels, firsts), unknown_labels=unknown)

    def _restored(self, work: Work) -> Work:
        if not work.former_labels:
            return work
        labels = {
            span: self._names.get(work.former_labels.get(span, "")) or span.label for span in work.spans
        }
        return self._relabelled(work, labels, work.former_labels)

    def _relabelled(self, work: Work, labels: Mapping[Span, str | None], firsts: Mapping[Span, str]) -> Work:
        """A span with no label goes. `firsts` has the UUIDs of the labels that spans were first given."""
        heirs = {span: span._replace(label=label) for span, label in labels.items() if label}
        origins = {
            heirs[span]: how for span, how in zip(work.spans, work.origins, strict=True) if span in heirs
        }
        formers = {heir: firsts[span] for span, heir in heirs.items() if span in firsts}
        spans, (relations, chains) = tuple(sorted(origins)), followed(work.relations, work.chains, heirs)
        return replace(
            work,
            spans=spans,
            origins=tuple(origins[span] for span in spans),
            former_labels={
                span: first for span, first in formers.items() if first != self._uuids[span.label]
            },
            relations=relations,
            chains=chains,
            ids=(),
        )


def _renamed(marks: Iterable[_Mark], names: Mapping[str, str]) -> tuple[_Mark, ...]:
    return tuple(mark._replace(label=names[mark.label]) for mark in marks if mark.label in names)
