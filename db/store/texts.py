"""What is stored about a text: its digest, its given tokens, and its tokens for `token_tags`."""

import json
from collections.abc import Collection, Sequence
from hashlib import blake2b
from itertools import pairwise
from typing import Any

from sqlalchemy import Connection, select

from spanloom.core.document import Document, GivenTokens
from spanloom.core.setup import Task
from spanloom.db.store.tables import among, listed, texts, tokens

to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode

_UNTOKENISED = (
    select(texts.c.document_id, texts.c.text, texts.c.given)
    .outerjoin(tokens, tokens.c.document_id == texts.c.document_id)
    .where(among(texts.c.document_id), tokens.c.document_id.is_(None))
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


def token_rows(placed: Sequence[tuple[int, Document]]) -> list[tuple[int, str]]:
    if not placed:
        return []
    from spanloom.core.text.tokens import join_tokens  # NumPy, which most commands start without

    text, origins, found = join_tokens([document.blank() for _, document in placed], Task.SPANS)
    words, bounds = found.words(text), found.starts.searchsorted(origins)
    starts = (found.starts - origins[:-1].repeat(bounds[1:] - bounds[:-1])).tolist()
    return [
        (id, to_json(dict(zip(starts[first:stop], words[first:stop], strict=True))))
        for (id, _), (first, stop) in zip(placed, pairwise(bounds.tolist()), strict=True)
    ]


def missing_tokens(db: Connection, ids: Collection[int]) -> list[tuple[int, str]]:
    """The rows of `tokens` that these documents lack."""
    rows = db.execute(_UNTOKENISED, listed(ids)).all() if ids else []
    return token_rows([(id, Document(text, given=load_given(given))) for id, text, given in rows])


def insert_tokens(db: Connection, rows: list[tuple[int, str]]) -> None:
    if rows:
        db.exec_driver_sql("INSERT OR IGNORE INTO tokens VALUES (?, ?)", rows)
