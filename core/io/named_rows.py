"""From the named cells of a JSON row or a table's to its text, labels and state.

The state is Spanloom's own where the row has come straight back. Where another tool has had it since, or
wrote it, that tool's meaning holds.
"""

import re
from collections.abc import Iterable, Sequence
from types import UnionType
from typing import Any
from unicodedata import combining, is_normalized, normalize
from uuid import UUID

from spanloom.core.document import State
from spanloom.core.io.conventions import cuts_word
from spanloom.core.io.label_columns import SPAN_KEYS, LabelColumns, token_column
from spanloom.core.io.link_shapes import LINK_KEYS, WrittenLinks, take_links
from spanloom.core.io.named_columns import column_key, split_text
from spanloom.core.io.offsets import compose
from spanloom.core.io.options import Purpose, ReadOptions
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.io.span_shapes import Entry, entry_of
from spanloom.core.io.token_lists import JOINER, join_words, located
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import Task
from spanloom.core.text.spans import Span, Suggestion

SUGGESTED = "suggested"
"""The state of a row whose labels are a model's."""

DOCCANO_KEY = "Comments"
"""doccano adds it to every row, and hands back the keys that it does not know, our `state` among them."""

_FINGERPRINT = re.compile("v[0-9a-f]{12}")
_STATES = {state.value: state for state in State} | {SUGGESTED: State.NEW}
_ANSWERS = {"accept": State.DONE, "reject": State.SKIPPED, "ignore": State.SKIPPED}
# Prodigy's views in which a person answers for the whole text:
_WHOLE_VIEWS = (None, "ner_manual", "spans_manual", "pos_manual", "blocks", "review", "relations")


class NamedRows:
    """Reads the rows of one file."""

    def __init__(self, source: Source, options: ReadOptions) -> None:
        self._source, self._options = source, options
        self._labels = LabelColumns(source, options)

    def of_table(self, cells: dict[str, object], chosen: Sequence[str]) -> Row:
        """A table's columns are the user's own, unless it has labels."""
        row = self._with_text(cells, chosen)
        entries = None if self._options.purpose is Purpose.TAG else self._labels.take(row)
        if entries is not None:
            row.spans, row.unsure = _spans(entries, row), True
        if entries is not None or row.state:
            take_identity(row)
        else:
            row.state = State.NEW
        return self._checked(row, chosen)

    def of_object(self, fields: dict[str, object], chosen: Sequence[str]) -> Row:
        row = self._with_text(fields, chosen)
        keys = {column_key(key): key for key in row.columns if key not in chosen}
        state = column_key(_take(row, keys.get("state"), str, _STATES) or "")
        answer = column_key(_take(row, keys.get("answer"), str, _ANSWERS) or "")
        proposed = _take(row, keys.get("suggestions"), list) if state else None
        scores = _take(row, keys.get("confidence"), list) if state == SUGGESTED else None
        _take(row, keys.get("relation confidence") if state == SUGGESTED else None, list)
        own_columns = _take(row, keys.get("columns"), dict) or {}
        returned = bool(answer) or _back_from_doccano(fields)
        links, entries, sent = take_links(row), list[Entry](), None
        if state and answer:
            sent = row.columns.pop("label", None)  # which Prodigy neither shows nor changes
        for name in SPAN_KEYS:
            if name in keys and row.columns.get(keys[name], "") is None:
                del row.columns[keys[name]]
        if self._options.purpose is Purpose.TAG:
            for name in SPAN_KEYS:
                _take(row, keys.get(name), list)
        elif state and not returned:
            entries = self._take_own(row, state, scores, proposed or [])
        else:
            entries = self._take_foreign(row, answer, _STATES.get(state) if not answer else None)
            if "state" in keys and not state and row.places():
                self._source.note(Message("Rows whose state is not one of Spanloom’s, kept as a column"))
        if any(links) and self._options.purpose is not Purpose.TAG:
            if isinstance(sent, list):
                entries = [entry for value in sent if (entry := entry_of(value, row.text))]
            if entries or not links.by_place:
                self._link(row, links, entries, reordered=bool(state) and returned and not answer)
            else:  # with no list of spans, the numbers mean something else
                for name in filter(fields.get, LINK_KEYS):
                    row.columns[name] = fields[name]
                    self._source.note_once(
                        Message("Columns that look like labels, kept but not read as spans"), name
                    )
        take_identity(row)
        row.columns |= own_columns
        return self._checked(row, chosen)

    def _link(self, row: Row, links: WrittenLinks, entries: list[Entry], reordered: bool) -> None:
        """doccano hands back our numbers as they were, beside a list of spans that it has made anew."""
        if links.by_place and reordered:
            self._source.note(Message("Rows whose links were left out, since their spans are not as listed"))
            links = links.without_places()
        links.put(row, entries)

    def _with_text(self, cells: dict[str, object], chosen: Sequence[str]) -> Row:
        name, words = token_column(cells) or ("", [])
        if list(chosen) == [name]:
            text, given = join_words(words, self._options.task)
            row = Row(text, given=given, columns={key: cell for key, cell in cells.items() if key != name})
        else:
            text, columns = split_text(cells, chosen)
            row = Row(text, columns=columns)
            if words:
                row.given = located(words, text) or located([JOINER.sub(" ", word) for word in words], text)
        if row.given and not all(map(str.strip, words)):  # spaces are no tokens here
            row.given = None
        return row

    def _take_own(
        self, row: Row, state: str, scores: list[object] | None, proposed: list[object]
    ) -> list[Entry]:
        """If a usual key holds its spans, whatever else it has was a column when it went out."""
        others = {name: cell for name, cell in row.columns.items() if column_key(name) not in SPAN_KEYS}
        others = others if len(others) < len(row.columns) else {}
        row.columns = {name: cell for name, cell in row.columns.items() if name not in others}
        entries = self._labels.take(row) or []
        spans = _spans(entries, row) or row.spans
        row.columns, row.spans = row.columns | others, []
        row.state = _STATES[state]
        if _was_decomposed(row.text, spans):
            compose(row, self._source)
        if state != SUGGESTED:
            row.spans = spans
        elif scores is None or len(scores) != len(spans):
            row.suggestions = [suggestion(span, None) for span in spans]
        else:
            row.suggestions = list(map(suggestion, spans, scores))
        for entry in (entry_of(value, row.text, numbered=True) for value in proposed):
            if not entry:
                raise UserError("A suggestion is not a span. Write it as [start, end, label, confidence].")
            row.suggestions.append(suggestion(entry.span, entry.score))
        return entries

    def _take_foreign(self, row: Row, answer: str, sent_as: State | None) -> list[Entry]:
        entries = self._labels.take(row)
        if row.state:  # by its tags
            row.state = _ANSWERS.get(answer, row.state)
            return []
        row.unsure, spans = True, _spans(entries or [], row)
        view = row.columns.get("_view_id")
        if answer == "ignore":
            row.state, row.suggestions = State.SKIPPED, [suggestion(span, None) for span in spans]
        elif answer and (view not in _WHOLE_VIEWS or any(entry.answer for entry in entries or ())):
            _judge(row, entries or [], answer, of_spans=view in _WHOLE_VIEWS or view == "ner")
        elif answer == "reject":
            row.state = State.SKIPPED
            if spans:
                self._source.note(Message("Rejected rows whose spans were left out"))
        else:
            sent_as = None if sent_as is State.NEW else sent_as
            row.state = _ANSWERS.get(answer) or sent_as or (State.NEW if entries is None else None)
            row.spans = [entry.span for entry in entries or () if entry.answer not in ("reject", "ignore")]
            row.rejected = [entry.span for entry in entries or () if entry.answer == "reject"]
        return entries or []

    def _checked(self, row: Row, chosen: Sequence[str]) -> Row:
        if len(chosen) > 1 and row.places():
            raise UserError(
                "Spans cannot be placed in joined columns. Name the one --text-column they are in."
            )
        if self._options.task is Task.SEGMENT:  # the words are its answer
            row.given = None
        return row


def _was_decomposed(text: str, spans: list[Span]) -> bool:
    """Whether a span parts a letter from its accent, though all would be whole words in the composed text."""
    if is_normalized("NFC", text) or not any(combining(text[one.end : one.end + 1] or " ") for one in spans):
        return False
    composed = normalize("NFC", text)
    return all(
        0 <= start < end <= len(composed) and not cuts_word(composed, start, end) for start, end, _ in spans
    )


def _back_from_doccano(fields: dict[str, Any]) -> bool:
    """`tag` in version 0.1.0 copied that key from its input, but doccano never puts ours first."""
    match fields:
        case {"label": list(spans), "confidence": list(scores)} if len(spans) == len(scores):
            return DOCCANO_KEY in fields and list(fields)[:3] != ["text", "label", "state"]
    return DOCCANO_KEY in fields


def _judge(row: Row, entries: list[Entry], answer: str, of_spans: bool) -> None:
    """A verdict on some spans says nothing of the others, and one on the text nothing of its spans."""
    for entry in entries:
        verdict = entry.answer or (answer if of_spans else None)
        if verdict == "accept":
            row.spans.append(entry.span)
        elif verdict == "reject":
            row.rejected.append(entry.span)
        else:
            row.suggestions.append(suggestion(entry.span, entry.score))
    row.state, row.partial = State.STARTED if row.spans else State.NEW, True


def _spans(entries: list[Entry], row: Row) -> list[Span]:
    """The spans. What else the entries tell goes to `row`."""
    row.quotes |= {entry.span[:2]: entry.quote for entry in entries if entry.quote is not None}
    row.from_browser |= any(entry.from_browser for entry in entries)
    return [entry.span for entry in entries]


def _take(row: Row, key: str | None, kind: type | UnionType, allowed: Iterable[str] = ()) -> Any:
    """Remove a column that has a meaning here. With any other value it is the user's own, and stays."""
    value = row.columns.get(key or "")
    if not key or not isinstance(value, kind) or (allowed and column_key(str(value)) not in allowed):
        return None
    return row.columns.pop(key)


def take_identity(row: Row) -> None:
    """Move the UUID, the fingerprint and the annotator out of the columns, and undo `with_columns`."""
    keys = {column_key(key): key for key in row.columns}
    if "uuid" in keys:
        try:
            row.uuid = str(UUID(str(row.columns[keys["uuid"]])))
            del row.columns[keys["uuid"]]
        except ValueError:
            pass  # some other program's identifier, which stays a column
    if _FINGERPRINT.fullmatch(str(row.columns.get(keys.get("fingerprint", "")))):
        row.exported_as = _take(row, keys["fingerprint"], str)
    named = str(_take(row, keys.get("annotator"), str | int) or "").strip()
    named = f"user {named}" if named.isdigit() and "annotation id" in keys else named  # Label Studio's
    row.annotator = _take(row, "_annotator_id", str) or _take(row, "_session_id", str) or named or None
    row.columns |= _take(row, keys.get("columns"), dict) or {}


def suggestion(span: Span, score: object) -> Suggestion:
    """A span with the score that a file gave it, if that is a probability."""
    confidence = float(score) if isinstance(score, int | float) and 0 <= score <= 1 else None
    return Suggestion(span.start, span.end, span.label, confidence)
