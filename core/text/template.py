"""CRF++ feature templates: `U01:%x[-1,0]/%x[0,1]` names cells by row offset and column."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from spanloom.core.messages import Message, UserError

_MACRO = re.compile(r"%x\[(-?[0-9]+),([0-9]+)\]")
_REACH = 8


@dataclass(frozen=True, slots=True)
class UnigramLine:
    line: str
    cells: tuple[tuple[int, int], ...]  # (row offset, column) of each macro

    @property
    def pattern(self) -> str:
        """The line with `%s` for each macro."""
        return _MACRO.sub("%s", self.line)


@dataclass(frozen=True, slots=True)
class ParsedTemplate:
    unigrams: tuple[UnigramLine, ...]
    bigram: bool  # whether pairs of tags are weighed

    @property
    def columns(self) -> int:
        """How many columns it reads."""
        return 1 + max((column for unigram in self.unigrams for _, column in unigram.cells), default=0)


def parse_template(text: str, columns: int | None = None) -> ParsedTemplate:
    for number, cause in template_errors(text, columns):
        raise UserError("Template, line {line}: {cause}", line=number, cause=cause)
    lines = [line for _, line in _lines(text)]
    unigrams = tuple(UnigramLine(line, _cells(line)) for line in lines if line[0] == "U")
    return ParsedTemplate(unigrams, len(unigrams) < len(lines))


def template_errors(text: str, columns: int | None = None) -> list[tuple[int, Message]]:
    """Each line that cannot be honoured, with the cause. `columns` counts the data's, without the tag."""
    lines = list(_lines(text))
    errors = [(number, fault) for number, line in lines if (fault := _fault(line, columns))]
    bigrams = [number for number, line in lines if line[0] == "B" and "%" not in line]
    errors += [(number, Message("Only one B line is supported. Remove this one.")) for number in bigrams[1:]]
    if not errors and len(bigrams) == len(lines):
        errors.append((1, Message("There is no U line. Add one, such as U00:%x[0,0].")))
    return sorted(errors, key=lambda error: error[0])


def _lines(text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        if line.strip() and not line.startswith("#"):
            yield number, line.rstrip()


def _cells(line: str) -> tuple[tuple[int, int], ...]:
    return tuple((int(row), int(column)) for row, column in _MACRO.findall(line))


def _fault(line: str, columns: int | None) -> Message | None:
    if line[0] not in "UB":
        return Message("“{text}” must begin with U, B or #.", text=line)
    if "%" in _MACRO.sub("", line):
        return Message("“{text}” has a macro that is not of the form %x[row,column].", text=line)
    if line[0] == "B" and "%" in line:
        return Message("“{text}” is a B line with a macro, which is not supported. Use a bare B.", text=line)
    for row, column in _cells(line):
        if abs(row) > _REACH:
            return Message("Row {row} is out of reach. Rows run from -8 to 8.", row=row)
        if columns is not None and column >= columns:
            return Message(
                "Column {column} does not exist. Before the tag, the data's last column is {last}.",
                column=column,
                last=columns - 1,
            )
    return None
