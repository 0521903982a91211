"""The objects of a JSON file, one at a time, whether it has one a line or a single list of them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from spanloom.core.io.limits import MAX_NESTING, check_row
from spanloom.core.io.source import Source
from spanloom.core.messages import Message, UserError

Object = dict[str, Any]

dumps = json.JSONEncoder(ensure_ascii=False, check_circular=False).encode

_CHUNK = 1 << 16
_DECODER = json.JSONDecoder(parse_constant=lambda _: None)  # pandas writes NaN for an empty cell
_BETWEEN = re.compile(r"[\s,\ufeff]*")
_PAIR = re.compile(r'\[\s*"')  # spaCy writes a row as ["text", {"entities": […]}]
_NEXT_ROW = re.compile(r"\n(?=[\[{])")
_ESCAPED_HALF = re.compile(r"\\u[dD][89a-fA-F]")
_HALF = re.compile("[\ud800-\udfff]")


def objects(source: Source) -> Iterator[Object]:
    """Each sound object, with `source.line` at its first line. A list cannot be read beyond a fault."""
    pieces = source.pieces(_CHUNK)
    buffer, at, line, in_list, lost = "", 0, 1, False, False

    def extend() -> bool:
        """Double what is left, so that a long row is parsed only a few times over."""
        nonlocal buffer, at
        parts, size = [buffer[at:]], 0
        check_row(len(parts[0]))
        for piece in pieces:
            parts.append(piece)
            size += len(piece)
            if size >= max(_CHUNK, len(parts[0])):
                break
        buffer, at = "".join(parts), 0
        return size > 0

    while at < len(buffer) or extend():
        start = at
        source.line = line
        if lost:
            if not (found := _NEXT_ROW.search(buffer, at)) and extend():
                continue
            start, at, lost = at, found.end() if found else len(buffer), False
        elif (gap := _BETWEEN.match(buffer, at)) and gap.end() > at:
            at = gap.end()
        elif buffer[at] == "[]"[in_list] and not _PAIR.match(buffer, at):
            at, in_list = at + 1, not in_list
        else:
            try:
                value, at = _DECODER.raw_decode(buffer, at)
            except json.JSONDecodeError as error:
                cut_off = error.pos > len(buffer) - 12 or error.msg.startswith("Unterminated")
                if cut_off and extend():
                    continue
                problem = _invalid(error.msg.removesuffix(" at").removesuffix(" starting"))
                if in_list:
                    source.line += error.doc.count("\n", start, error.pos)
                    raise problem from error
                source.reject(problem)
                start, lost = at, True
            except RecursionError as error:
                raise _too_deep() from error
            except ValueError as error:
                raise _invalid(str(error).partition(":")[0]) from error
            else:
                with source.skipping():
                    yield _checked(value, buffer[start:at], source)
        line += buffer.count("\n", start, at)
    if in_list:
        raise UserError("The file ends in the middle of its list. Export or copy it again.")


def _checked(value: object, written: str, source: Source) -> Object:
    check_row(len(written))
    value = as_object(value)
    if written.count("[") + written.count("{") > MAX_NESTING:
        level: list[Any] = [value]
        for _ in range(MAX_NESTING):
            inner = (each for one in level for each in (one.values() if isinstance(one, dict) else one))
            level = [each for each in inner if isinstance(each, list | dict)]
        if level:
            raise _too_deep()
    if _ESCAPED_HALF.search(written) and _HALF.search(whole := dumps(value)):
        source.note(Message("Rows where half an emoji was replaced by �"))
        return dict(_DECODER.decode(_HALF.sub("\ufffd", whole)))
    return value


def as_object(row: object) -> Object:
    match row:
        case dict():
            return row
        case [str(text), dict(annotations)]:
            return {**annotations, "text": text}
        case [str(text), list(spans)]:
            return {"text": text, "label": spans}
    raise UserError("A row must be a JSON object with a “text”. Correct it, or choose another --format.")


def _invalid(reason: str) -> UserError:
    return UserError("This is not valid JSON ({reason}). Correct or remove the row.", reason=reason)


def _too_deep() -> UserError:
    return UserError("The JSON is nested more than {limit} levels deep. Flatten it.", limit=MAX_NESTING)


def whole_number(value: object) -> int:
    """An offset, which spreadsheets and data frames also write as 8.0 or "8"."""
    if type(value) is int:
        return value
    if isinstance(value, float | str) and re.fullmatch(r"\d{1,12}(\.0)?", str(value).strip()):
        return int(float(value))
    raise UserError("The offset {value} is not a whole number. Correct it.", value=dumps(value)[:40])
