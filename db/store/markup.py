"""All that has been added to a document's text, as one value that merges and long edits work on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass, field

from sqlalchemy import Connection, Table, select

from spanloom.core.text.spans import Span, Suggestion
from spanloom.db.store import tables
from spanloom.db.store.remarks import Remark, read_remarks
from spanloom.db.store.tables import among
from spanloom.db.store.versions import Rows, Work, works


@dataclass(frozen=True, slots=True)
class Markup:
    works: Mapping[str, Work] = field(default_factory=dict)
    rejected: frozenset[Span] = frozenset()
    dismissed: frozenset[Span] = frozenset()  # likely mistakes; one about unmarked text has the label ""
    suggestions: tuple[Suggestion, ...] = ()
    remarks: tuple[Remark, ...] = ()


def read_markup(db: Connection, ids: Sequence[int], names: dict[int, str]) -> dict[int, Markup]:
    """`names` has each label's name by its id."""

    def marks(table: Table) -> dict[int, list[Suggestion]]:
        found = defaultdict(list)
        rows = db.execute(select(table).where(among(table.c.document_id, ids)).order_by(*table.primary_key))
        for id, start, end, label, *confidence in rows.all():
            found[id].append(Suggestion(start, end, names.get(label, ""), *confidence))
        return found

    rejected, dismissed, suggested = map(marks, (tables.rejections, tables.dismissals, tables.suggestions))
    remarks = read_remarks(db, ids)
    return {
        id: Markup(
            present,
            frozenset(one.span for one in rejected[id]),
            frozenset(one.span for one in dismissed[id]),
            tuple(suggested[id]),
            remarks.get(id, ()),
        )
        for id, present in works(db, ids, names).items()
    }


def changed_rows(id: int, before: Markup, after: Markup, label_ids: Mapping[str, int]) -> dict[Table, Rows]:
    """All of a document's rows in each table where they differ, leaving aside its works."""
    rows: dict[Table, Rows] = {}
    if after.rejected != before.rejected:
        rows[tables.rejections] = [(id, start, end, label_ids[name]) for start, end, name in after.rejected]
    if after.dismissed != before.dismissed:
        rows[tables.dismissals] = [(id, *one[:2], label_ids.get(one.label, 0)) for one in after.dismissed]
    if after.suggestions != before.suggestions:
        rows[tables.suggestions] = [
            (id, start, end, label_ids[name], confidence)
            for start, end, name, confidence in after.suggestions
        ]
    if after.remarks != before.remarks:
        rows[tables.remarks] = [(id, *astuple(remark)) for remark in after.remarks]
    return rows
