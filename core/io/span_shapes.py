"""Recognising a span by its shape, whatever a tool calls its parts."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from spanloom.core.io.json_rows import Object, whole_number
from spanloom.core.text.spans import Span

_PARTS = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_OF_OFFSETS = {"offset", "offsets", "pos", "position", "idx", "index", "char", "span", "loc", "range"}
# Some tools put the label under `entity` and others the text, so it goes last.
_LABELS = ("label", "labels", "type", "tag", "category", "class", "group", "ner", "entity")
_USUAL = [int, int, str]


class Entry(NamedTuple):
    """A span as a file lists it."""

    span: Span
    quote: str | None = None
    score: object = None
    answer: object = None  # Prodigy's verdict on this span alone
    from_browser: bool = False
    id: int | str | None = None  # by which doccano's relations name it


@lru_cache(4096)
def words_of(key: str) -> frozenset[str]:
    """The words in `start_pos` or `originalText`."""
    return frozenset(part.lower() for part in _PARTS.findall(key))


def entry_of(value: object, text: str, numbered: bool = False) -> Entry | None:
    """The span that a list or an object stands for, if any. With `numbered`, its label may be a number."""
    if type(value) is list and list(map(type, value)) == _USUAL:  # five times quicker than matching it
        return Entry(Span(*value))
    if isinstance(value, dict):
        return _from_object(value, text)
    match value:
        case [int(start), int(end), str(label), str(quote)] if quote in text or label in text:
            return _either_way(start, end, label, quote, text)
        case [str(quote), int(start), int(end), str(label)] | [str(quote), str(label), int(start), int(end)]:
            return _either_way(start, end, label, quote, text)
        case [str(label), int(start), int(end), *_] if not label.isdigit():
            return Entry(Span(start, end, label))
        case [start, end, str(label) | int(label), *rest] if numbered or (
            isinstance(label, str) and isinstance(start, int | float) and isinstance(end, int | float)
        ):
            return Entry(Span(whole_number(start), whole_number(end), str(label)), score=(rest or [None])[-1])
    return None


def _either_way(start: int, end: int, label: str, quote: str, text: str) -> Entry:
    if quote not in text and label in text:
        label, quote = quote, label
    return Entry(Span(start, end, label), quote)


def _from_object(fields: Object, text: str) -> Entry | None:
    start_key, end_key, pair_keys, label_keys = _roles(tuple(fields))
    place: Any = (fields[start_key], fields[end_key]) if start_key and end_key else None
    if isinstance(start := fields.get(start_key or "offset"), int) and isinstance(fields.get("length"), int):
        place = start, start + fields["length"]
    pairs = (fields[key] for key in pair_keys)
    place = place or next((pair for pair in pairs if isinstance(pair, list) and len(pair) == 2), None)
    label_key = next((key for key in label_keys if isinstance(fields[key], str | int | list)), None)
    if not place or not label_key:
        return None
    match fields[label_key]:
        case [str(label)] | str(label) | int(label):
            span = Span(whole_number(place[0]), whole_number(place[1]), str(label))
        case _:
            return None
    quote = fields.get("text")
    if not isinstance(quote, str):  # under another name, it is known by being in the text, and about as long
        strings = (one for key, one in fields.items() if isinstance(one, str) and key != label_key)
        quote = next(
            (one for one in strings if 0 <= len(one) - (span.end - span.start) <= 1 and one in text), None
        )
    id = fields["id"] if isinstance(fields.get("id"), int | str) else None
    return Entry(span, quote, fields.get("score"), fields.get("answer"), start_key == "start_offset", id)


@lru_cache(256)
def _roles(keys: tuple[str, ...]) -> tuple[str | None, str | None, list[str], list[str]]:
    """The keys of the start and the end, those that may hold both, and those that may hold the label."""

    def edge(*names: str) -> str | None:
        found = [key for key in keys if words_of(key) & set(names)]
        return min(found, key=lambda key: len(words_of(key) - _OF_OFFSETS), default=None)  # not token_start

    labels = sorted(keys, key=lambda key: len(words_of(key)))
    return (
        edge("start", "begin"),
        edge("end", "stop"),
        # An `index` lists every token of its span, so a pair there is no start and end.
        [key for key in keys if words_of(key) - {"index", "idx"} and words_of(key) <= _OF_OFFSETS],
        [key for name in _LABELS for key in labels if name in words_of(key)],
    )
