"""What is stored about a text: its digest, its given tokens, and its tokens for `token_tags`."""

import json
from collections.abc import Collection, Sequence
from hashlib import blake2b
from itertools import pairwise
from typing import Any

from sqlalchemy import Connection, select

from spanloom.core.document import Document, GivenTokens
from spanloom.core.setup import Task
from spanloom.db.store.connection import insert_rows
from spanloom.db.store.tables import among, documents, listed, texts, tokens

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

_UNTOKENISED = (
    select(texts.c.document_id, texts.c.text, texts.c.given)
    .select_from(texts.join(documents).outerjoin(tokens))
    .where(among(documents.c.id), documents.c.state != "new", tokens.c.document_id.is_(None))
)


def digest(text: str) -> int:
    return int.from_bytes(blake2b(text.encode("utf-8", "surrogatepass"), digest_size=8).digest(), signed=True)


def dump_given(given: GivenTokens) -> str:
    return to_json(
        {"starts": given.starts, "ends": given.ends, "extras": given.extras, "scheme": given.scheme}
    )


def load_given(stored: dict[str, Any] | None) -> GivenTokens | None:
    if stored is None:
        return None
    extras = tuple(map(tuple, stored["extras"]))
    return GivenTokens(tuple(stored["starts"]), tuple(stored["ends"]), extras, stored["scheme"])


def insert_tokens(db: Connection, placed: Sequence[tuple[int, Document]]) -> None:
    from spanloom.core.text.tokens import join_tokens  # NumPy, which most commands start without

    text, origins, found = join_tokens([document.blank() for _, document in placed], Task.SPANS)
    words, bounds = found.words(text), found.starts.searchsorted(origins)
    starts = (found.starts - origins[:-1].repeat(bounds[1:] - bounds[:-1])).tolist()
    rows = (
        (id, to_json(dict(zip(starts[first:stop], words[first:stop], strict=True))))
        for (id, _), (first, stop) in zip(placed, pairwise(bounds.tolist()), strict=True)
    )
    insert_rows(db, tokens, rows)


def ensure_tokens(db: Connection, ids: Collection[int]) -> None:
    """Tokenise those of the documents that are being worked on for the first time."""
    if ids:
        for rows in db.execute(_UNTOKENISED, listed(ids)).partitions(500):
            insert_tokens(db, [(id, Document(text, given=load_given(given))) for id, text, given in rows])
