"""Labels as they are stored, and the sets of them that documents were confirmed with."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from colorsys import hls_to_rgb
from dataclasses import dataclass, fields, replace
from itertools import chain, count
from uuid import uuid4

from sqlalchemy import Connection, bindparam, func, insert, select

from spanloom.core.messages import UserError
from spanloom.db.store.tables import among, label_sets, labels, listed

MAX_NAME = 200
_KEYS = "1234567890"
_PALETTE = (
    *("#3b82f6", "#f59e0b", "#10b981", "#ef4444", "#8b5cf6", "#06b6d4"),
    *("#ec4899", "#84cc16", "#f97316", "#6366f1", "#a16207", "#64748b"),
)


@dataclass(frozen=True, slots=True)
class Label:
    name: str
    colour: str = ""
    key: str = ""
    guideline: str = ""
    parser: str | None = None
    title: str = ""
    short_name: str = ""
    id: int = 0
    uuid: str = ""


_NAMED = select(labels.c.id, labels.c.name).where(labels.c.name.is_not(None))
_NAMED = _NAMED.order_by(labels.c.position, labels.c.id)
_LABELS = _NAMED.with_only_columns(*(labels.c[field.name] for field in fields(Label)))
_SET = select(label_sets.c.id).where(label_sets.c.label_ids == bindparam("ids")).limit(1)
_SETS = select(label_sets).where(among(label_sets.c.id))


def read_labels(db: Connection) -> list[Label]:
    return [Label(*row) for row in db.execute(_LABELS)]


def label_names(db: Connection) -> dict[int, str]:
    """Each label's name by its id, in the labels' order."""
    return dict(db.execute(_NAMED).all())


class LabelIds(dict[str, int]):
    """Each label's id by its name. Asking for one that is not there is the user's error."""

    def __missing__(self, name: str) -> int:
        raise UserError("There is no label “{name}”. Add it first, or choose another.", name=name)


def label_ids(db: Connection) -> LabelIds:
    return LabelIds((name, id) for id, name in db.execute(_NAMED))


def same_name(name: str) -> str:
    """What two spellings of one name share: they look the same, however their accents are encoded."""
    return unicodedata.normalize("NFC", name)


def check_name(name: str) -> None:
    if not name.strip() or len(name) > MAX_NAME or any(character < " " for character in name):
        raise UserError(
            "“{name}” cannot name a label. Give it 1 to {most} characters, on one line.",
            name=name[:MAX_NAME],
            most=MAX_NAME,
        )


def completed(name: str, colour: str | None, key: str | None, others: Sequence[Label]) -> Label:
    """A label to follow `others`, with the next free colour and digit where none is given."""
    colours, keys = {other.colour for other in others}, {other.key for other in others}
    hues = map(_colour, count(len(others)))
    colour = colour or next(one for one in chain(_PALETTE, hues) if one not in colours)
    return Label(name, colour, next((one for one in _KEYS if one not in keys), "") if key is None else key)


def insert_label(db: Connection, label: Label, staged: bool = False) -> Label:
    label = replace(label, uuid=label.uuid or str(uuid4()))
    values = {field.name: getattr(label, field.name) for field in fields(Label)} | {"id": None}
    values["name"] = None if staged else label.name
    values["position"] = db.scalar(select(func.coalesce(func.max(labels.c.position), 0) + 1))
    return replace(label, id=db.execute(insert(labels), values).lastrowid)


def label_set(db: Connection, ids: Collection[int]) -> int:
    """The id of the set that holds just these labels."""
    found: int | None = db.scalar(_SET, {"ids": sorted(ids)})
    return found or db.execute(insert(label_sets), {"label_ids": sorted(ids)}).lastrowid


def unknown_labels(
    db: Connection, set_ids: Iterable[int | None], names: dict[int, str]
) -> dict[int | None, frozenset[str]]:
    """For each of these sets, the names of today's labels that it lacks."""
    unknown: dict[int | None, frozenset[str]] = {None: frozenset()}
    if wanted := set(set_ids) - {None}:
        for id, known in db.execute(_SETS, listed(wanted)):
            unknown[id] = frozenset(names[label] for label in names.keys() - known)
    return unknown


def _colour(number: int) -> str:
    """Steps of the golden angle keep neighbouring hues apart, however many there are."""
    channels = hls_to_rgb(number * 0.381966 % 1, 0.42 + 0.06 * (number % 3), 0.7)
    return "#" + "".join(f"{round(255 * channel):02x}" for channel in channels)
