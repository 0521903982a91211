"""The table of value parsers, which any label can be given, and what they take and give."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pkgutil import resolve_name

from spanloom.core.extraction.spelling import plain
from spanloom.core.messages import Message
from spanloom.core.text.spans import Span, Suggestion

MOST_RIVALS = 100
"""Each amount or area is compared with the others, so only this many of a text's first are read."""

_CONTEXT = 60  # characters
_TO = re.compile(r" ?(?:[-–~]|đến|tới) ?", re.IGNORECASE)
_BREAK = re.compile(r"[\n;!]|\.\s")


@dataclass(frozen=True)
class Mention:
    """A span in its text. `words`, `before` and `after` are in the form that `plain` gives."""

    text: str
    mark: Span | Suggestion
    since: int = 0  # where the mention before it ends

    @property
    def written(self) -> str:
        return " ".join(self.text[self.mark.start : self.mark.end].split())

    @cached_property
    def words(self) -> str:
        return plain(self.written)

    @cached_property
    def before(self) -> str:
        """What leads up to it in its sentence. A heading such as `Giá:` may stand on the line above."""
        lead = self.text[max(self.mark.start - _CONTEXT, self.since) : self.mark.start]
        return _BREAK.split(re.sub(r":\s+\W*$", ": ", plain(lead)))[-1]

    @cached_property
    def after(self) -> str:
        return plain(self.text[self.mark.end : self.mark.end + _CONTEXT]).partition("\n")[0]

    @property
    def ends_a_range(self) -> bool:
        """Whether only a dash or `đến` parts it from the mention before."""
        return bool(self.since and _TO.fullmatch(self.text, self.since, self.mark.start))


@dataclass(slots=True)
class Parsed:
    values: dict[str, tuple[str | int | float, Mention]] = field(default_factory=dict)  # by column
    notes: list[Message] = field(default_factory=list)

    def unread(self, mention: Mention) -> None:
        self.notes.append(Message("cannot read “{text}”", text=mention.written))


@dataclass(frozen=True, slots=True)
class Parser:
    location: str
    title: Message
    columns: tuple[str, ...]

    def load(self) -> Callable[[Sequence[Mention]], Parsed]:
        parse: Callable[[Sequence[Mention]], Parsed] = resolve_name(
            f"spanloom.core.extraction.{self.location}"
        )
        return parse


PARSERS: Mapping[str, Parser] = {
    "money": Parser(
        "prices:parse",
        Message("Money in đồng"),
        ("price_vnd", "price_max_vnd", "price_per_m2_vnd", "rent_vnd_per_month"),
    ),
    "area": Parser("areas:parse", Message("Area in m²"), ("area_m2",)),
    "phone": Parser("phones:parse", Message("Vietnamese phone number"), ("phones",)),
    "address": Parser("addresses:parse", Message("Vietnamese address"), ("address",)),
}
