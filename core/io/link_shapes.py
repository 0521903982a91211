"""Recognising a JSON row's relations and chains by their shape, and finding the spans that they join."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from spanloom.core.io.json_rows import dumps, whole_number
from spanloom.core.io.rows import Row
from spanloom.core.io.span_shapes import Entry
from spanloom.core.messages import UserError
from spanloom.core.text.spans import Span
from spanloom.core.text.structure import Relation

LINK_KEYS = ("relations", "chains")


class _Id(NamedTuple):
    value: object


_End = int | _Id | Span  # a place in the row's list of spans, a span's id, or the span itself


class WrittenLinks(NamedTuple):
    relations: list[tuple[_End, _End, str]]
    chains: list[list[int]]

    @property
    def by_place(self) -> bool:
        return bool(self.chains) or any(isinstance(head, int) for head, _, _ in self.relations)

    def without_places(self) -> "WrittenLinks":
        return WrittenLinks([one for one in self.relations if not isinstance(one[0], int)], [])

    def put(self, row: Row, entries: Sequence[Entry]) -> None:
        """`entries` are the row's spans, as it lists them."""
        ends: dict[_End, Span] = {at: entry.span for at, entry in enumerate(entries)}
        ends |= {_Id(entry.id): entry.span for entry in entries if entry.id is not None}

        def span(end: _End) -> Span:
            if isinstance(end, Span):
                return end
            if end not in ends:
                raise UserError(
                    "A relation or chain names the span {span}, which the row does not have. Give a span’s"
                    " place in the row’s list, counting from 0, or in doccano’s rows its id.",
                    span=dumps(end.value if isinstance(end, _Id) else end),
                )
            return ends[end]

        row.relations = [Relation(span(head), span(tail), name) for head, tail, name in self.relations]
        row.chains = [tuple(map(span, chain)) for chain in self.chains]


def take_links(row: Row) -> WrittenLinks:
    """Remove the columns that hold links. With any other shape they are the user's own, and stay."""
    links = WrittenLinks([], [])
    if isinstance(listed := row.columns.get("relations"), list) and all(found := [*map(_relation, listed)]):
        links.relations.extend(filter(None, found))
        del row.columns["relations"]
    if isinstance(listed := row.columns.get("chains"), list) and all(map(_is_chain, listed)):
        links.chains.extend([*map(whole_number, chain)] for chain in listed)
        del row.columns["chains"]
    return links


def _relation(value: Any) -> tuple[_End, _End, str] | None:
    match value:
        case [head, tail, str(name)] if _is_number(head) or _is_number(tail):
            return whole_number(head), whole_number(tail), name
        case {"from_id": int() | str(), "to_id": int() | str(), "type": str(name)}:  # doccano's
            return _Id(value["from_id"]), _Id(value["to_id"]), name
        case {
            "head_span": {"start": int(), "end": int()},
            "child_span": {"start": int(), "end": int()},
            "label": str(name),
        }:
            return _prodigy_end(value["head_span"]), _prodigy_end(value["child_span"]), name
    return None


def _prodigy_end(end: dict[str, Any]) -> Span:
    """Prodigy also links bare tokens, which have no label and are none of the row's spans."""
    return Span(end["start"], end["end"], str(end.get("label") or ""))


def _is_chain(value: object) -> bool:
    return isinstance(value, list) and (not value or any(map(_is_number, value)))


def _is_number(value: object) -> bool:
    """Data frames also write 3 as 3.0 or "3"."""
    return type(value) in (int, float) or (isinstance(value, str) and value.isdecimal())
