"""Which stored document an imported row is: by its UUID, or else by its text and its occurrence."""

from collections import defaultdict, deque
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from spanloom.core.document import Document, State
from spanloom.db.store.tables import among, documents, texts
from spanloom.db.store.texts import digest

_STORED = (
    select(*documents.c["id", "uuid"], *texts.c["digest", "columns"]).join(texts).where(~documents.c.deleted)
)

_Origin = tuple[str | None, bool]  # a row's annotator, and whether it brings anything besides text


@dataclass(frozen=True, slots=True)
class Stored:
    id: int
    uuid: str | None
    digest: int
    columns: Mapping[str, object] | None


@dataclass(frozen=True, slots=True)
class RowMatch:
    id: int
    new: bool
    uuid_taken: bool = False  # by another document


def brings_labels(document: Document) -> bool:
    return bool(document.spans or document.suggestions or document.state is not State.NEW)


class RowMatcher:
    """No document answers for two rows of one source, so the repeats within a file are all kept."""

    def __init__(self) -> None:
        self._claimed: dict[_Origin, set[int]] = defaultdict(set)

    def match(self, db: Connection, batch: Sequence[Document], next_id: int) -> list[RowMatch]:
        """New documents are given the ids from `next_id` on."""
        digests, uuids = [digest(one.text) for one in batch], [one.uuid for one in batch if one.uuid]
        named = {row.uuid: Stored(*row) for row in db.execute(_STORED.where(among(documents.c.uuid, uuids)))}
        twins: dict[int, list[Stored]] = defaultdict(list)
        for row in sorted(db.execute(_STORED.where(among(texts.c.digest, digests))).all()):
            twins[row.digest].append(Stored(*row))
        free: dict[int, dict[_Origin, deque[Stored]]] = defaultdict(dict)
        matches = []
        for document, key in zip(batch, digests, strict=True):
            source = (document.annotator, brings_labels(document))
            claimed, found = self._claimed[source], named.get(document.uuid)
            if not found or found.digest != key or found.id in claimed:
                if source not in free[key]:
                    free[key][source] = deque(twins[key])
                found = _first_fit(free[key][source], claimed, document)
            if found:
                matches.append(RowMatch(found.id, new=False))
            else:
                matches.append(RowMatch(next_id, new=True, uuid_taken=document.uuid in named))
                found, next_id = Stored(next_id, document.uuid, key, document.columns), next_id + 1
                for line in (twins[key], *free[key].values()):
                    line.append(found)
                if document.uuid:
                    named.setdefault(document.uuid, found)
            claimed.add(found.id)
        return matches


def _first_fit(line: deque[Stored], claimed: set[int], document: Document) -> Stored | None:
    """The same text under another id or date is another row, though labels may still be meant for it."""
    while line and line[0].id in claimed:
        line.popleft()
    for stored in line:
        own = stored.columns or {}
        if stored.id not in claimed and all(
            str(own.get(name, cell)) == str(cell) for name, cell in document.columns.items()
        ):
            return stored
    return line[0] if line and brings_labels(document) else None
