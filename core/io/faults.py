"""The files and rows that could not be read, gathered so that a user hears of them all at once."""

from dataclasses import dataclass, field

from spanloom.core.messages import Message, UserError

_NAMED = 200  # faults, and lines for each


class BadRows(UserError):
    """Part of an import cannot be read, and the rest could be taken without it."""

    @property
    def faults(self) -> Message:
        return Message("{faults}", faults=self.values["faults"])


@dataclass(slots=True)
class Fault:
    """One problem in one file, and the lines that have it. With no lines, the whole file has."""

    file: str
    problem: Message
    lines: list[int] = field(default_factory=list)

    def error(self) -> UserError:
        if not self.lines:
            return UserError("{file}: {problem}", file=self.file, problem=self.problem)
        lines = ", ".join(map(str, self.lines[:_NAMED])) + (", …" if len(self.lines) > _NAMED else "")
        return UserError("{file}, line {line}: {problem}", file=self.file, line=lines, problem=self.problem)


class Faults(dict[tuple[str, str], Fault]):
    def add(self, file: str, line: int, problem: Message) -> None:
        fault = self.setdefault((file, str(problem)), Fault(file, problem))
        if line:
            fault.lines.append(line)

    def messages(self) -> tuple[Message, ...]:
        named = tuple(fault.error() for fault in list(self.values())[:_NAMED])
        more = len(self) - len(named)
        return (*named, Message("Further faults: {count:,}", count=more)) if more else named

    def error(self) -> UserError:
        return UserError("{faults}", faults=self.messages())
