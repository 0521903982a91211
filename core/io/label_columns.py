"""Finding the labels among a row's named columns by their shape: lists of spans, or a tag for each token."""

import ast
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from spanloom.core.document import State
from spanloom.core.io.json_rows import dumps
from spanloom.core.io.options import ReadOptions
from spanloom.core.io.report import include
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.span_shapes import Entry, entry_of, words_of
from spanloom.core.io.tags import are_chunks, labels_in, sentence_spans, span_tag
from spanloom.core.io.token_lists import located, row_of_words
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Task
from spanloom.core.text.schemes import OUTSIDE

SPAN_KEYS = ("label", "labels", "entities", "spans")
"""Where doccano, Prodigy and Spanloom keep spans. Other columns are known by what they hold."""

_OF_TOKENS = {"tokens", "token", "words", "chars", "characters", "text", "sentence"}
_OF_NAMES = {"label", "labels", "ner", "entity", "entities", "ents", "spans", "annotation", "annotations"}
_OF_SPEECH = {"pos", "upos", "xpos"}
_OF_LABELS = _OF_NAMES | _OF_SPEECH | {"tag", "tags", "relations", "mentions", "slots"}
_NOT_NAMES = _OF_SPEECH | {"chunk", "tokens", "sents", "relations"}  # though they have offsets or tags
_SPELLED = re.compile(r"\s*[\[{]|(O|[BS]([-_]\S+)?) ")
_PLACES = re.compile(r'start|begin|offset|".*\[\d+, \d+|\[\d+, \d+.*"', re.IGNORECASE)


def parsed(cell: Any) -> Any:
    """The list or object that a table's cell spells, as JSON, as pandas does or as tags; or else the cell."""
    if not isinstance(cell, str) or not _SPELLED.match(cell):
        return cell
    if all(map(span_tag, cell.split())):
        return cell.split()
    for parse in json.loads, lambda text: json.loads(dumps(ast.literal_eval(text))):
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            return parse(cell.strip())
    return cell


def token_column(columns: dict[str, Any]) -> tuple[str, list[str]] | None:
    """The name of the column that lists the row's tokens, and those."""
    for name, cell in columns.items():
        if name.lower() in _OF_TOKENS and _is_list_of(words := parsed(cell), str):
            return name, words
    return None


@dataclass
class LabelColumns:
    """Takes the labels out of each row of one file."""

    source: Source
    options: ReadOptions
    _with_spans: set[str] = field(default_factory=set)  # so that an empty list there means none

    def take(self, row: Row) -> list[Entry] | None:
        """The row's spans; None if it has no list of them. Tags are put on the row, which they make done."""
        wanted = self.options.label_columns
        cells = {name: parsed(cell) for name, cell in row.columns.items() if not wanted or name in wanted}
        for name in self._with_spans:
            if isinstance(cell := cells.get(name), str) and cell.strip():
                raise _no_span(cell)
        cells = {name: cell for name, cell in cells.items() if isinstance(cell, list | dict)}
        lists = {name: self._entries(name, cell, row.text) for name, cell in cells.items()}
        spans = {name: entries for name, entries in lists.items() if entries is not None}
        tags = [] if any(spans.values()) else self._tag_columns(cells, row)
        filled = tags or [name for name in spans if spans[name]]
        if len(filled) > 1 and (tags or not (wanted or {*map(str.lower, filled)} <= {*SPAN_KEYS})):
            raise UserError(
                "Several columns hold labels: {names}. Choose with --label-column.", names=", ".join(filled)
            )
        for name in (*spans, *tags):
            del row.columns[name]
        if tags:
            self._take_tags(row, tags[0], cells[tags[0]])
        elif filled:
            row.label_column = filled[0]
        include(self.source.report.label_columns, *filled)
        for name in unread_labels(row, self.source):
            if spans and not filled and not wanted:  # the row would pass for one with no spans
                raise UserError(
                    "“{name}” seems to hold spans in a shape that cannot be read. Write them as [start, end,"
                    " label], or name the --label-column.",
                    name=name,
                )
        return [entry for entries in spans.values() for entry in entries] if spans and not tags else None

    def _entries(self, name: str, cell: Any, text: str) -> list[Entry] | None:
        usual = name.lower() in SPAN_KEYS or name in self._with_spans or name in self.options.label_columns
        cell = _ungrouped(cell) if isinstance(cell, dict) else cell
        if not isinstance(cell, list) or _is_list_of(cell, str) or _is_list_of(cell, int):
            return None
        if not usual and (words_of(name) & _NOT_NAMES or not cell):
            return [] if not cell and words_of(name) & _OF_NAMES else None
        entries = [entry_of(value, text, usual) for value in cell]
        if not usual and not any(entries):
            return None
        if None in entries:
            raise _no_span(cell[entries.index(None)])
        self._with_spans.add(name)
        return list(filter(None, entries))

    def _tag_columns(self, cells: dict[str, Any], row: Row) -> list[str]:
        """The columns with a tag for each token; of several, those whose names suit the task."""
        speech = self.options.task is Task.POS

        def holds_tags(name: str, tags: Any) -> bool:
            named = bool(words_of(name) & _OF_LABELS or self.options.label_columns)
            if _is_list_of(tags, int) or (speech and _is_list_of(tags, str)):
                return named and bool(row.given)
            if not _is_list_of(tags, str) or sum(span_tag(tag) is None for tag in tags) > len(tags) / 2:
                return False
            aligned = bool(row.given) or len(tags) in (len(row.text), len(row.text.split()))
            return (aligned or OUTSIDE in tags) and (named or bool(labels_in(tags)))

        found = [name for name, cell in cells.items() if holds_tags(name, cell)]
        if self.options.label_columns:
            return found
        if speech:
            parts = [name for name in found if words_of(name) & _OF_SPEECH]
            return (
                [name for name in parts if ("xpos" in words_of(name)) == self.options.xpos] or parts or found
            )
        names = [name for name in found if not words_of(name) & _NOT_NAMES]
        return [name for name in names if not are_chunks(list(map(str, cells[name])))] or names

    def _take_tags(self, row: Row, name: str, written: list[Any]) -> None:
        tags = self._named(name, written) if isinstance(written[0], int) else written
        cuts = (row.text.split(), list(row.text))
        words = row.given or located(next((cut for cut in cuts if len(cut) == len(tags)), cuts[0]), row.text)
        if not words or len(words.starts) != len(tags):
            raise UserError(
                "“{name}” has {tags} tags for {tokens} tokens. Give each token one tag.",
                name=name,
                tags=len(tags),
                tokens=len(words.starts) if words else 0,
            )
        if self.options.task is Task.POS:
            row.spans, row.given = row_of_words(row.text, words, tags, self.options).spans, words
        else:
            row.spans = sentence_spans(words, tags, self.source, self.options.task)
        row.state = State.DONE

    def _named(self, name: str, numbers: Sequence[int]) -> list[str]:
        names = self.options.tag_names
        if not names or not 0 <= min(numbers) <= max(numbers) < len(names):
            raise UserError(
                "The tags in “{name}” are numbers. Give the names of them all, in order from 0, as in"
                " --tag-names O,B-PER,I-PER.",
                name=name,
            )
        return [names[number] for number in numbers]


def unread_labels(row: Row, source: Source) -> list[str]:
    """Report the columns that look like labels, and give those of them that seem to have offsets."""
    placed = []
    for name, cell in row.columns.items():
        value, words = parsed(cell), words_of(name)
        nested = isinstance(value, dict) or _is_list_of(value, (list, dict))
        if nested and not words & _NOT_NAMES and _PLACES.search(dumps(value)[:300]):
            placed.append(name)
        if name in placed or (words & _OF_LABELS and "id" not in words and value not in (None, "", [], {})):
            source.note_once(Message("Columns that look like labels, kept but not read as spans"), name)
    return placed


def _no_span(value: object) -> UserError:
    return UserError("{span} is not a span. Write it as [start, end, label].", span=dumps(value)[:60])


def _ungrouped(groups: dict[str, Any]) -> Any:
    """The spans in spaCy's `{"entities": […]}` or `{"sc": […]}`, or in `{"PER": [[4, 8]]}`."""
    if isinstance(groups.get("entities"), list):
        return groups["entities"]
    if not all(_is_list_of(group, (list, dict)) for group in groups.values() if group != []):
        return groups
    listed = [(name, one) for name, group in groups.items() for one in group]
    return [[*one, name] if _is_list_of(one, int) and len(one) == 2 else one for name, one in listed]


def _is_list_of(value: object, kind: type | tuple[type, ...]) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(one, kind) for one in value)
