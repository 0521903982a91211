"""The table's columns as the user meets them: their order, their titles, and the words for their values."""

from collections.abc import Sequence

from spanloom.core.analysis.blocks import DOCUMENT, IMPORTED, LABEL, NOTES, REPEAT_OF, SOURCE
from spanloom.core.analysis.columns import TableColumn, TextColumn
from spanloom.core.analysis.filters import Condition
from spanloom.core.analysis.table import Table
from spanloom.core.extraction.parsers import ColumnKind
from spanloom.core.extraction.records import Recorder
from spanloom.core.messages import Message
from spanloom.db.store.labels import Label
from spanloom.gui.shell.language import say
from spanloom.gui.widgets.values import choice_titles, figure

_SOURCES = {"confirmed": Message("confirmed"), "model": Message("suggested"), "disputed": Message("disputed")}
_LEADING = ("deal", "property_type", "district", "price_vnd", "area_m2", "price_per_m2_vnd")
_LEADING_TOO = ("rent_vnd_per_month", "ward", "street", "province", "bedrooms", "bathrooms", "floors")
_NAMED = 3  # values that a condition's description lists


def empty_table(recorder: Recorder) -> Table:
    columns: dict[str, TableColumn] = {LABEL + label: TextColumn() for label in recorder.labels}
    for name, column in recorder.values.items():
        titles = choice_titles(recorder, name)
        columns[name] = TableColumn() if column.kind is ColumnKind.NUMBER else TextColumn(column.kind, titles)
    return Table(columns, {source: say(title) for source, title in _SOURCES.items()}, say)


def headings(table: Table, recorder: Recorder, labels: Sequence[Label]) -> dict[str, str]:
    """The title of each column, in the order shown."""
    values = {name: say(column.title) for name, column in recorder.values.items()}
    titles = {DOCUMENT: "#"} | {name: values[name] for name in _LEADING + _LEADING_TOO if name in values}
    if recorder.reads_properties:
        titles[REPEAT_OF] = say(Message("Repeat of"))
    titles[SOURCE] = say(Message("Source"))
    titles |= values
    own = {label.name: label.title for label in labels}
    titles |= {LABEL + name: f"{name} {own.get(name, '')}".strip() for name in recorder.labels}
    titles[NOTES] = say(Message("Notes"))
    return titles | {key: key.removeprefix(IMPORTED) for key in table.columns if key.startswith(IMPORTED)}


def shown_text(column: TableColumn, text: str) -> str:
    return column.titles.get(text, text) if isinstance(column, TextColumn) else text


def describe(condition: Condition, column: TableColumn) -> str:
    parts = [_range(condition)]
    if condition.values:
        names = sorted(" ".join(shown_text(column, value)[:100].split()) for value in condition.values)
        parts.append(", ".join(names[:_NAMED]) + (f" +{len(names) - _NAMED}" if names[_NAMED:] else ""))
    if condition.contains:
        parts.append(say(Message("contains “{text}”", text=condition.contains)))
    if condition.filled is not None:
        parts.append(say(Message("not empty") if condition.filled else Message("empty")))
    if condition.less_sure_than is not None:
        parts.append(say(Message("doubtful")))
    return "; ".join(filter(None, parts))


def _range(condition: Condition) -> str:
    low, high = condition.low, condition.high
    if high is None:
        return "" if low is None else f"≥ {figure(low)}"
    if low is None:
        return f"{'<' if condition.under else '≤'} {figure(high)}"
    if condition.under:
        return f"{figure(low)} – < {figure(high)}"
    return figure(low) if low == high else f"{figure(low)} – {figure(high)}"
