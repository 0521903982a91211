"""Another project's nesting, relations and chains in this one, with relations followed through renames."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from sqlalchemy import Connection

from spanloom.core.setup import RelationType
from spanloom.core.text.structure import CHAIN, INNER, Relation
from spanloom.db.importing.staging import Stage
from spanloom.db.store.markup import Markup
from spanloom.db.store.structure import read_structure, relation_aliases
from spanloom.db.store.versions import Work

Names = dict[str, str | None]  # here, of the relations there; None for one that was deleted here


class StructureMap:
    """Renaming or deleting a relation holds only in the copy where it was done."""

    def __init__(self, db: Connection, stage: Stage) -> None:
        self._stage, self._questions, self._aliases = (
            stage,
            read_structure(db).questions,
            relation_aliases(db),
        )

    @property
    def nested(self) -> bool:
        return INNER in self._questions or INNER in self._stage.questions

    def meet(self, theirs: Connection, labels: Mapping[str, str]) -> Names:
        """Take in all that the other project has on. `labels` has the name here of each label there."""
        other, aliases, stage = read_structure(theirs), relation_aliases(theirs), self._stage
        names: Names = {name: name for name in other.questions & {INNER, CHAIN}}
        for kind in other.relations:
            called = [kind.name, *(old for old, new in aliases.items() if new == kind.name)]
            present = {name: name for name in self._questions | stage.questions}
            here = stage.relation_aliases | self._aliases | present
            name = names[kind.name] = next((here[one] for one in called if one in here), kind.name)
            if name and name not in here:
                heads, tails = (_labels_here(end, labels) for end in (kind.heads, kind.tails))
                stage.relation_types[name] = RelationType(name, heads, tails)
            stage.relation_aliases |= {one: name for one in called if one != name and one not in here}
        stage.questions.update(filter(None, names.values()))
        return names


def _labels_here(names: Iterable[str], labels: Mapping[str, str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(labels[name] for name in names if name in labels))


def with_own_relations(markup: Markup, names: Names) -> Markup:
    return replace(markup, works={name: _renamed(work, names) for name, work in markup.works.items()})


def _renamed(work: Work, names: Names) -> Work:
    if not work.relations and not work.answered:
        return work
    related = {Relation(head, tail, own) for head, tail, name in work.relations if (own := names.get(name))}
    answered = (names.get(one, one) for one in work.answered)
    return replace(work, relations=tuple(sorted(related)), answered=frozenset(filter(None, answered)))
