"""Label Studio's JSON export: a list of tasks, each with annotations and predictions."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from spanloom.core.document import Document, State, fingerprint
from spanloom.core.files import create_text
from spanloom.core.formats.jsonl import with_columns
from spanloom.core.io.json_rows import Object, dumps, objects, whole_number
from spanloom.core.io.marks import SUGGESTED_LEFT_OUT
from spanloom.core.io.named_columns import choose_text, split_text, text_columns
from spanloom.core.io.named_rows import suggestion, take_identity
from spanloom.core.io.options import Purpose, ReadOptions, WriteOptions
from spanloom.core.io.report import Report
from spanloom.core.io.rows import Row
from spanloom.core.io.source import Source
from spanloom.core.messages import Message, UserError
from spanloom.core.setup import GONE
from spanloom.core.text.spans import Span, Suggestion
from spanloom.core.text.structure import CHAIN, Link, Relation

_UNNAMED = "related"  # Label Studio draws a relation without asking for its name
_NO_SPAN = Span(0, 0, "")


def read(source: Source, options: ReadOptions) -> Iterator[Row]:
    chosen: list[str] = []
    for task in objects(source):
        with source.skipping():
            data = task.get("data")
            if not isinstance(data, dict):
                raise UserError(
                    "This task has no “data”. Export from Label Studio as JSON, or choose another --format."
                )
            if not any(name in data for name in chosen):
                chosen = _text_key(data, source, options)
            text, columns = split_text(data, chosen)
            row = Row(text, state=State.NEW, columns=columns, unsure=True)
            take_identity(row)
            yield from [row] if options.purpose is Purpose.TAG else _versions(task, row, source)


def _text_key(data: Object, source: Source, options: ReadOptions) -> list[str]:
    """The key is whatever the project called it. The spans' quoted text shows a wrong guess."""
    strings = [name for name, value in data.items() if isinstance(value, str)]
    if strings and not options.text_columns and not text_columns(data, ["text"]):
        options = replace(options, text_columns=(max(strings, key=lambda name: len(data[name])),))
    return choose_text(list(data), source, options)


def _versions(task: Object, row: Row, source: Source) -> Iterator[Row]:
    """The task as each annotator last left it."""
    annotations = _entries(task, "annotations") or _entries(task, "completions")
    for key in task.keys() - {"annotations", "completions", "drafts", "predictions"}:
        if any("result" in entry for entry in _entries(task, key)):
            source.note_once(Message("Results under an unknown name left out"), key)
    latest = {_who(one): one for one in annotations if not one.get("was_cancelled")}
    for who, annotation in latest.items():
        done = replace(row, state=State.DONE, quotes={}, relations=[], annotator=who or row.annotator)
        done.spans = [span for span, _ in _results(annotation, done, source)]
        if _entries(annotation, "result") and not done.spans:  # it answered some other question
            done.state = State.NEW
        yield done
    if latest:
        return
    row.state = State.SKIPPED if annotations else State.NEW
    for draft in _entries(task, "drafts")[-1:]:
        row.spans = [span for span, _ in _results(draft, row, source)]
        row.state = State.SKIPPED if annotations else State.STARTED
    for prediction in _entries(task, "predictions")[-1:]:
        drawn = len(row.relations)
        row.suggestions = [suggestion(span, score) for span, score in _results(prediction, row, source)]
        if row.state is not State.NEW and row.relations[drawn:]:  # they would pass for the draft's
            del row.relations[drawn:]
            source.note(SUGGESTED_LEFT_OUT)
    yield row


def _entries(parent: Object, key: str) -> list[Object]:
    """The objects in a list. Exports may give just the ids of predictions."""
    entries = parent.get(key)
    return [one for one in entries if isinstance(one, dict)] if isinstance(entries, list) else []


def _who(annotation: Object) -> str | None:
    match annotation.get("completed_by"):
        case {"email": str(name)} if name.strip():
            return name
        case int(number) | {"id": int(number)}:
            return f"user {number}"
    return None


def _results(annotation: Object, row: Row, source: Source) -> Iterator[tuple[Span, Any]]:
    """Each span with its score. The quoted text and the relations go to `row`."""
    if "result" not in annotation:
        raise UserError("An annotation has no “result”. Export from Label Studio again, as JSON.")
    results, regions = _entries(annotation, "result"), dict[str, Span]()
    for result in (one for one in results if one.get("type") != "relation"):
        match result.get("value"):
            case {"start": start, "end": end, "labels": list(labels), **rest}:
                start, end = whole_number(start), whole_number(end)
                if isinstance(quote := rest.get("text"), str):
                    row.quotes[start, end] = quote
                if not labels:
                    source.note(Message("Regions with no label left out"))
                else:
                    regions.setdefault(str(result.get("id")), Span(start, end, str(labels[0])))
                yield from ((Span(start, end, str(label)), result.get("score")) for label in labels)
            case {"start": _, "end": _}:
                raise UserError(
                    "Its regions are of the type “{kind}”, and only “labels” on plain text can be read.",
                    kind=result.get("type"),
                )
            case _:
                source.note(Message("Results that are not spans, such as choices, left out"))
    for result in (one for one in results if one.get("type") == "relation"):
        row.relations += _relations(result, regions)


def _relations(result: Object, regions: dict[str, Span]) -> list[Relation]:
    """One for each of its names, and for each way that its arrow points."""
    head, tail = (regions.get(str(result.get(key)), _NO_SPAN) for key in ("from_id", "to_id"))
    ways = {"left": [(tail, head)], "bi": [(head, tail), (tail, head)]}
    names = result["labels"] if isinstance(result.get("labels"), list) else []
    ends = ways.get(str(result.get("direction")), [(head, tail)])
    return [Relation(*pair, str(name)) for pair in ends for name in names or [_UNNAMED]]


def write(documents: Iterable[Document], path: Path, options: WriteOptions, report: Report) -> None:
    """The tasks, and beside them the labelling config without which Label Studio shows no spans."""
    labels = dict.fromkeys(label for label in options.setup.labels if not label.startswith(GONE))
    with create_text(path) as file:
        file.write("[")
        for number, document in enumerate(documents):
            file.write(f"{',' if number else ''}\n{dumps(_task(document))}")
            labels |= dict.fromkeys(mark.label for mark in document.all_spans + document.suggestions)
        file.write("\n]\n")
    with create_text(path.with_suffix(".config.xml")) as file:
        file.write(_config(labels, [one.name for one in options.setup.relations]))


def _config(labels: Iterable[str], relations: Sequence[str]) -> str:
    """Its names are those that `_task` and `_result` use."""
    view = ElementTree.Element("View")
    if relations:
        choices = ElementTree.SubElement(view, "Relations")
        for name in relations:
            ElementTree.SubElement(choices, "Relation", value=name)
    control = ElementTree.SubElement(view, "Labels", name="label", toName="text")
    for label in labels:
        ElementTree.SubElement(control, "Label", value=label)
    ElementTree.SubElement(view, "Text", name="text", value="$text")
    ElementTree.indent(view)
    return f"{ElementTree.tostring(view, 'unicode')}\n"


def _task(document: Document) -> Object:
    identity = {"uuid": document.uuid, "annotator": document.annotator}
    held = document.all_spans, document.state, document.structure.relations  # and no chains
    identity["fingerprint"] = document.uuid and fingerprint(*held)
    data = {"text": document.text} | {key: value for key, value in identity.items() if value}
    task: Object = {"data": with_columns(data, document), "annotations": [], "predictions": []}
    work = _annotation(document.text, document.all_spans, document.structure.relations)
    if document.state is State.DONE:
        task["annotations"].append(work)
    elif document.spans or document.state is State.STARTED:
        task["drafts"] = [work]
    if document.state is State.SKIPPED:
        task["annotations"].append({"result": [], "was_cancelled": True})
    offered = [*document.suggestions, *document.suggested.inner]
    if links := [link for link in document.suggested.links if link.name != CHAIN]:
        task["predictions"].append(_annotation(document.text, [*document.all_spans, *offered], links))
    elif offered:
        task["predictions"].append(_annotation(document.text, offered, ()))
    return task


def _annotation(text: str, marks: Sequence[Span | Suggestion], links: Sequence[Relation | Link]) -> Object:
    results = [_result(text, mark) for mark in marks]
    if links:
        ids = {mark[:3]: f"s{number}" for number, mark in enumerate(marks, 1)}
        results = [{"id": ids[mark[:3]], **result} for mark, result in zip(marks, results, strict=True)]
        for link in links:
            ends = {"from_id": ids[link.head], "to_id": ids[link.tail]}
            results.append(ends | {"type": "relation", "direction": "right", "labels": [link.name]})
    return {"result": results}


def _result(text: str, mark: Span | Suggestion) -> Object:
    value = {
        "start": mark.start,
        "end": mark.end,
        "text": text[mark.start : mark.end],
        "labels": [mark.label],
    }
    result: Object = {"from_name": "label", "to_name": "text", "type": "labels", "value": value}
    if isinstance(mark, Suggestion) and mark.confidence is not None:
        result["score"] = round(mark.confidence, 4)
    return result
