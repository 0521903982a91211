"""What a file's row does to a document that is already there."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from operator import attrgetter

from spanloom.core.document import Document, State, fingerprint
from spanloom.core.text.structure import CHAIN, INNER, outer_and_inner
from spanloom.db.importing.staging import imported_work
from spanloom.db.store.markup import Markup
from spanloom.db.store.standings import settled_version, work_to_edit
from spanloom.db.store.versions import Origin, Work, revised, with_new_spans

_CONTENT = attrgetter("spans", "state", "relations", "chains")


class Outcome(Enum):
    SAME = auto()  # it brought no work that the document lacked
    ADDED = auto()  # as the first work of its annotator there
    UPDATED = auto()
    BOTH_KEPT = auto()  # an edited export, of a document that has changed too
    OLDER = auto()  # an unedited export, of a document that has changed since
    DIFFERS = auto()  # from its annotator's own work, which stays


@dataclass(frozen=True, slots=True)
class Importer:
    """Who brings a file in, and how."""

    name: str
    file: str
    replace: bool = False
    questions: frozenset[str] = frozenset()  # INNER, CHAIN and the relations that the file has anywhere


def with_row(markup: Markup, row: Document, importer: Importer) -> tuple[Markup, Outcome]:
    """`row` has the project's names for its labels, and says which of them its file does not know."""
    work, outcome = _new_work(markup, row, importer)
    works = {**markup.works, work.annotator: work} if work else markup.works
    offered = row.suggestions if settled_version(markup.works).state is not State.DONE else ()
    rejected = markup.rejected.union(row.rejected)
    return replace(markup, works=works, rejected=rejected, suggestions=offered or markup.suggestions), outcome


def _new_work(markup: Markup, row: Document, importer: Importer) -> tuple[Work | None, Outcome]:
    if not row.spans and row.state is State.NEW:
        return None, Outcome.SAME
    present, settled = markup.works, settled_version(markup.works)
    done = row.state is State.DONE
    offered = replace(imported_work(row, importer.name), answered=importer.questions if done else frozenset())
    own = present.get(offered.annotator, Work(offered.annotator))

    def over(before: Work) -> Work:
        """A file speaks of what it has somewhere, and an export also of what it has been stripped of."""
        spoken = importer.questions
        if row.exported_as:
            spoken |= {INNER, *(one.name for one in before.relations)}
        if before.chains and row.exported_as == _fingerprint(before):
            spoken |= {CHAIN}
        return _laid_over(offered, before, spoken)

    def same(other: Work) -> bool:
        return _CONTENT(over(other)) == _CONTENT(other)

    def stored_as(name: str, unknown: frozenset[str], work: Work = offered) -> Work:
        work = replace(work, annotator=name, unknown_labels=unknown if done else frozenset())
        return replace(revised(present, work, work.spans, Origin.IMPORTED), corrects=row.exported_as or "")

    def correction() -> Work:
        """As if the importer had made it in the editor."""
        before = work_to_edit(importer.name, present)
        knew_more = before.state is State.DONE
        unknown = row.unknown_labels & before.unknown_labels if knew_more else row.unknown_labels
        return stored_as(before.annotator, unknown, over(before))

    if row.annotator and own.state is State.NEW:
        return stored_as(own.annotator, row.unknown_labels), Outcome.ADDED
    if same(settled):
        return None, Outcome.SAME
    if settled.state is State.NEW:
        return stored_as(own.annotator, row.unknown_labels), Outcome.ADDED
    if importer.replace and row.annotator and not row.exported_as:
        if same(own):
            return None, Outcome.SAME
        return stored_as(own.annotator, row.unknown_labels & own.unknown_labels, over(own)), Outcome.UPDATED
    if importer.replace:
        return correction(), Outcome.UPDATED
    if not row.exported_as:
        if own.state is State.NEW:
            return stored_as(own.annotator, row.unknown_labels), Outcome.ADDED
        return None, Outcome.SAME if same(own) else Outcome.DIFFERS
    if row.exported_as == row.fingerprint:
        return None, Outcome.OLDER
    chainless = replace(settled, chains=())  # as a format that holds no chains exports it
    if row.exported_as in (_fingerprint(settled), _fingerprint(chainless), settled.corrects):
        return correction(), Outcome.UPDATED
    aside = f"{importer.name} ({importer.file})"
    if aside in present and same(present[aside]):
        return None, Outcome.SAME
    return stored_as(aside, row.unknown_labels), Outcome.BOTH_KEPT


def _fingerprint(work: Work) -> str:
    return fingerprint(work.spans, work.state, work.relations, work.chains)


def _laid_over(offered: Work, before: Work, spoken: frozenset[str]) -> Work:
    """The offered work, with the inner spans and links of the earlier one that it is silent on."""
    inner = () if INNER in spoken else outer_and_inner(before.spans)[1]
    kept = with_new_spans(before, offered.spans + inner, Origin.IMPORTED)
    relations = {*offered.relations, *(one for one in kept.relations if one.name not in spoken)}
    return replace(
        offered,
        spans=kept.spans,
        origins=kept.origins,
        ids=kept.ids,
        relations=tuple(sorted(relations)),
        chains=offered.chains if CHAIN in spoken else kept.chains,
        answered=offered.answered | before.answered if offered.state is State.DONE else frozenset(),
    )
