"""Which stored document an imported row is: by its UUID, or else by its text and its occurrence."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from sqlalchemy import Connection, select

from spanloom.core.document import Document, State
from spanloom.db.importing.twins import Stored, Twins
from spanloom.db.store.tables import among, documents, texts
from spanloom.db.store.texts import digest

_STORED = (
    select(*documents.c["id", "uuid"], *texts.c["digest", "columns"]).join(texts).where(~documents.c.deleted)
)
_CROWD = 16  # documents with one text, from which on they are remembered rather than read for each batch

_Origin = tuple[str | None, bool]  # a row's annotator, and whether it brings anything besides text


@dataclass(frozen=True, slots=True)
class RowMatch:
    id: int
    new: bool
    uuid_taken: bool = False  # by another document
    columns: Mapping[str, object] | None = None  # of the stored one


def brings_labels(document: Document) -> bool:
    return bool(
        document.spans or document.suggestions or document.rejected or document.state is not State.NEW
    )


class RowMatcher:
    """No document answers for two rows of one source, so the repeats within a file are all kept."""

    def __init__(self, taken: Collection[int] = ()) -> None:
        self._claimed: dict[_Origin, set[int]] = defaultdict(lambda: set(taken))
        self._crowds: dict[int, Twins] = {}  # by digest

    def match(self, db: Connection, batch: Sequence[Document], next_id: int) -> list[RowMatch]:
        """New documents are given the ids from `next_id` on."""
        digests, uuids = [digest(one.text) for one in batch], [one.uuid for one in batch if one.uuid]
        named = {row.uuid: Stored(*row) for row in db.execute(_STORED.where(among(documents.c.uuid, uuids)))}
        unread = set(digests) - self._crowds.keys()
        twins = {key: Twins() if key in unread else self._crowds[key] for key in set(digests)}
        for row in sorted(db.execute(_STORED.where(among(texts.c.digest, list(unread)))).all()):
            twins[row.digest].append(Stored(*row))
        matches = []
        for document, key in zip(batch, digests, strict=True):
            source = (document.annotator, brings_labels(document))
            claimed, found = self._claimed[source], named.get(document.uuid)
            if not found or found.digest != key or found.id in claimed:
                # The same text under another id or date is another row, though labels may be meant for it.
                found = twins[key].first_free(document.columns, source, claimed)
                if not found and brings_labels(document):
                    found = twins[key].first_free({}, source, claimed)
            if found:
                matches.append(RowMatch(found.id, new=False, columns=found.columns))
            else:
                matches.append(RowMatch(next_id, new=True, uuid_taken=document.uuid in named))
                found, next_id = Stored(next_id, document.uuid, key, document.columns), next_id + 1
                twins[key].append(found)
                if document.uuid:
                    named.setdefault(document.uuid, found)
            claimed.add(found.id)
        self._crowds |= {key: same for key, same in twins.items() if len(same) >= _CROWD}
        return matches
