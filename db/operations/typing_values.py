"""Typing a value into a record, in place of what its parser reads. Each function is one undo step."""

import unicodedata

from spanloom.core.extraction.money import read_amount
from spanloom.core.extraction.parsers import Column, ColumnKind, Value
from spanloom.core.extraction.quantities import read_number
from spanloom.core.extraction.records import Recorder
from spanloom.core.extraction.spelling import plain
from spanloom.core.messages import Message, UserError
from spanloom.db.store.documents import working_version
from spanloom.db.store.project import Project
from spanloom.db.store.setup import read_setup
from spanloom.db.store.typed_values import put_typed, remove_typed


def type_value(project: Project, id: int, column: str, text: str) -> None:
    """An empty text says that the document gives no such value."""
    recorder = Recorder(read_setup(project))
    value = value_for(recorder.values[column], text)
    with project.edit(Message("Type the {column} of document {id}", column=column, id=id), id) as db:
        working_version(db, id)  # which refuses a deleted document
        put_typed(db, id, recorder.keys[column], value)


def read_again(project: Project, id: int, column: str) -> None:
    """Go back to what the parser reads."""
    key = Recorder(read_setup(project)).keys[column]
    with project.edit(Message("Remove the typed {column} of document {id}", column=column, id=id), id) as db:
        remove_typed(db, id, key)


def value_for(column: Column, text: str) -> Value | None:
    """What a person means by typing this, into a cell or a filter. Money may be written as in an ad."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    if not text:
        return None
    if column.kind is ColumnKind.NUMBER:
        amount = read_amount(plain(text)) if "vnd" in column.name else None
        number = amount.low if amount and not amount.high else read_number(plain(text))
        if number is None:
            raise UserError("“{text}” is not a number. Type one such as 52.5, 1,200 or 5 tỷ.", text=text)
        return number
    if not column.choices:
        return text
    if choice := next((one for one in column.choices if plain(one) == plain(text)), None):
        return choice
    raise UserError("“{text}” is not one of: {choices}.", text=text, choices=", ".join(column.choices))
