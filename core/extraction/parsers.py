"""The table of value parsers, which any label can be given, and what they take and give."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from pkgutil import resolve_name

from spanloom.core.extraction.ad import Ad, Mention
from spanloom.core.messages import Message
from spanloom.core.setup import Language
from spanloom.core.text.spans import Span

MOST_RIVALS = 100
"""Each amount or area is compared with the others, so only this many of a text's first are read."""

Value = str | int | float


@dataclass(frozen=True, slots=True)
class Marked:
    """What a document has of one label."""

    ad: Ad
    mentions: Sequence[Mention]  # spans and suggestions, in order; there may be none
    rejected: Sequence[Span] = ()
    complete: bool = False  # whether a person has said that there are no more
    settings: str = ""
    language: Language = Language.VIETNAMESE


@dataclass(slots=True)
class Parsed:
    values: dict[str, tuple[Value, Mention]] = field(default_factory=dict)  # by column
    notes: list[Message] = field(default_factory=list)  # one that names a `column` makes it doubtful

    def unread(self, mention: Mention) -> None:
        self.notes.append(Message("cannot read “{text}”", text=mention.written))


class ColumnKind(Enum):
    NUMBER = auto()
    CATEGORY = auto()  # one of few enough values to list
    TEXT = auto()


@dataclass(frozen=True, slots=True)
class Column:
    name: str
    title: Message
    kind: ColumnKind = ColumnKind.NUMBER
    choices: tuple[str, ...] = ()  # all that it may hold, if they are fixed


@dataclass(frozen=True, slots=True)
class Parser:
    location: str
    title: Message
    columns: tuple[Column, ...]

    def load(self) -> Callable[[Marked], Parsed]:
        parse: Callable[[Marked], Parsed] = resolve_name(f"spanloom.core.extraction.{self.location}")
        return parse


def name_and_settings(parser: str) -> tuple[str, str]:
    """A label's parser is stored as its name, with any settings on the lines below."""
    name, _, settings = parser.partition("\n")
    return name, settings


def in_use(parser: str) -> str:
    """Without a list of values that is left over from when the label was read as a category."""
    name, _ = name_and_settings(parser)
    return parser if name == "category" else name


def one_value(marked: Marked, read: Callable[[str], Value | None]) -> Parsed:
    """The value that most of the mentions give, or else the first of them. `read` takes plain words."""
    parsed, found = Parsed(), defaultdict[Value, list[Mention]](list)
    for mention in marked.mentions[:MOST_RIVALS]:
        if (value := read(mention.words)) is None:
            parsed.unread(mention)
        else:
            found[value].append(mention)
    if found:
        best = max(found, key=lambda value: len(found[value]))
        parsed.values[OWN_COLUMN] = best, found.pop(best)[0]
        parsed.notes += [conflict(OWN_COLUMN, rivals[0]) for rivals in found.values()]
    return parsed


def conflict(column: str, rival: Mention) -> Message:
    return Message("{column} conflicts with “{text}”", column=column, text=rival.written)


def _category(name: str, title: Message, choices: str = "") -> Column:
    return Column(name, title, ColumnKind.CATEGORY, tuple(choices.split()))


OWN_COLUMN = "value"
"""A column of this name is called after its label."""

PARSERS: Mapping[str, Parser] = {
    "number": Parser("quantities:parse", Message("A number"), (Column(OWN_COLUMN, Message("Number")),)),
    "category": Parser(
        "categories:parse", Message("One of a list of values"), (_category(OWN_COLUMN, Message("Value")),)
    ),
    "money": Parser(
        "prices:parse",
        Message("Money in đồng"),
        (
            Column("price_vnd", Message("Price, ₫")),
            Column("price_max_vnd", Message("Up to, ₫")),
            Column("price_per_m2_vnd", Message("Per m², ₫")),
            Column("rent_vnd_per_month", Message("Rent a month, ₫")),
        ),
    ),
    "area": Parser("areas:parse", Message("Area in m²"), (Column("area_m2", Message("Area, m²")),)),
    "phone": Parser(
        "phones:parse",
        Message("Vietnamese phone number"),
        (Column("phones", Message("Phones"), ColumnKind.TEXT),),
    ),
    "address": Parser(
        "addresses:parse",
        Message("Vietnamese address"),
        (
            Column("address", Message("Address"), ColumnKind.TEXT),
            _category("street", Message("Street")),
            _category("ward", Message("Ward")),
            _category("district", Message("District")),
            _category("province", Message("Province")),
            _category("ward_2025", Message("Ward since July 2025")),
            _category("province_2025", Message("Province since July 2025")),
        ),
    ),
    "property": Parser(
        "properties:parse",
        Message("A property, with its rooms, floors and papers"),
        (
            _category("deal", Message("Deal"), "sale rent wanted"),
            _category("property_type", Message("Type"), "house apartment land villa room commercial"),
            Column("bedrooms", Message("Bedrooms")),
            Column("bathrooms", Message("Bathrooms")),
            Column("floors", Message("Floors")),
            Column("frontage_m", Message("Frontage, m")),
            _category(
                "direction",
                Message("Direction"),
                "north north-east east south-east south south-west west north-west",
            ),
            _category("legal", Message("Papers"), "certificate shared-certificate contract pending informal"),
        ),
    ),
}
