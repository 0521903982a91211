"""What reading or writing found, and what it had to change."""

from dataclasses import dataclass, field

from spanloom.core.formats import FORMATS
from spanloom.core.io.faults import Faults
from spanloom.core.messages import Message

PLACES_KEPT = 200
PLACES_SHOWN = 5


@dataclass(slots=True)
class Change:
    """One kind of change, how often it was made, and where."""

    what: Message
    count: int = 0
    places: list[str] = field(default_factory=list)

    def message(self, shown: int = PLACES_SHOWN) -> Message:
        if not self.places:
            return Message("{what}: {count:,}", what=self.what, count=self.count)
        places = "; ".join(self.places[:shown]) + ("; …" if self.count > len(self.places[:shown]) else "")
        return Message("{what}: {count:,} ({places})", what=self.what, count=self.count, places=places)


@dataclass(slots=True)
class Report:
    changes: dict[str, Change] = field(default_factory=dict)
    faults: Faults = field(default_factory=Faults)
    files: int = 0
    empty: int = 0  # rows with no state and an empty list of spans that came in as new
    # What was worked out from the files, in the order met:
    formats: list[str] = field(default_factory=list)
    encodings: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    text_columns: list[str] = field(default_factory=list)
    label_columns: list[str] = field(default_factory=list)
    labels: set[str] = field(default_factory=set)  # as the files name them

    def add(self, what: Message, place: str = "", count: int = 1) -> None:
        change = self.changes.setdefault(what.template, Change(what))
        change.count += count
        if place and len(change.places) < PLACES_KEPT:
            change.places.append(place)

    def messages(self) -> list[Message]:
        left_out = [Message("Left out: {fault}", fault=fault) for fault in self.faults.messages()]
        return [*self.notes(), *left_out]

    def notes(self) -> list[Message]:
        return [*self._taken(), *(change.message() for change in self.changes.values())]

    def _taken(self) -> list[Message]:
        told = [
            Message("Read as: {title} (--format {name})", title=FORMATS[name].title, name=name)
            for name in self.formats
        ]
        for what, names in (
            (Message("Encoding"), self.encodings),
            (Message("Text columns"), self.text_columns),
            (Message("Label columns"), self.label_columns),
        ):
            if names:
                told.append(Message("{what}: {names}", what=what, names=", ".join(names)))
        return told


def include(found: list[str], *names: str) -> None:
    found.extend(name for name in dict.fromkeys(names) if name not in found)


def excerpt(text: str) -> str:
    """The start of a text, on one line and in quotes, to say which is meant."""
    words = " ".join(text[:40].split())
    return f"“{words}…”" if len(text) > 40 else f"“{words}”"
