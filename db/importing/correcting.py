"""What a file's row does to a document that is already there."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from spanloom.core.document import Document, State, fingerprint
from spanloom.db.importing.staging import imported_work
from spanloom.db.store.markup import Markup
from spanloom.db.store.standings import settled_version, work_to_edit
from spanloom.db.store.versions import Origin, Work, revised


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
    offered = replace(imported_work(row, importer.name), unknown_labels=row.unknown_labels)
    own = present.get(offered.annotator, Work(offered.annotator))

    def stored_as(name: str, unknown: frozenset[str]) -> Work:
        work = replace(
            offered, annotator=name, unknown_labels=unknown if row.state is State.DONE else frozenset()
        )
        return replace(revised(present, work, work.spans, Origin.IMPORTED), corrects=row.exported_as or "")

    def correction() -> Work:
        """As if the importer had made it in the editor."""
        before = work_to_edit(importer.name, present)
        knew_more = before.state is State.DONE
        return stored_as(
            before.annotator, row.unknown_labels & before.unknown_labels if knew_more else row.unknown_labels
        )

    if row.annotator and own.state is State.NEW:
        return stored_as(own.annotator, row.unknown_labels), Outcome.ADDED
    if _same(offered, settled):
        return None, Outcome.SAME
    if settled.state is State.NEW:
        return stored_as(own.annotator, row.unknown_labels), Outcome.ADDED
    if importer.replace and row.annotator and not row.exported_as:
        if _same(offered, own):
            return None, Outcome.SAME
        return stored_as(own.annotator, row.unknown_labels & own.unknown_labels), Outcome.UPDATED
    if importer.replace:
        return correction(), Outcome.UPDATED
    if not row.exported_as:
        if own.state is State.NEW:
            return stored_as(own.annotator, row.unknown_labels), Outcome.ADDED
        return None, Outcome.SAME if _same(offered, own) else Outcome.DIFFERS
    if row.exported_as == row.fingerprint:
        return None, Outcome.OLDER
    if row.exported_as in (fingerprint(settled.spans, settled.state), settled.corrects):
        return correction(), Outcome.UPDATED
    aside = f"{importer.name} ({importer.file})"
    if aside in present and _same(offered, present[aside]):
        return None, Outcome.SAME
    return stored_as(aside, row.unknown_labels), Outcome.BOTH_KEPT


def _same(one: Work, other: Work) -> bool:
    return (one.spans, one.state) == (other.spans, other.state)
