"""What rows with named columns share: finding those that hold the text."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from spanloom.core.io.options import ReadOptions
from spanloom.core.io.report import excerpt, include
from spanloom.core.io.source import Source
from spanloom.core.messages import UserError
from spanloom.core.text.folding import unaccent

_TITLES = ("title", "tieu de", "标题", "عنوان")
_BODIES = (
    "description",
    "content",
    "body",
    "sentence",
    "mo ta",
    "noi dung",
    "文本",
    "内容",
    "正文",
    "描述",
    "متن",
)


@lru_cache(4096)
def column_key(name: str) -> str:
    """A column's name whatever its case, accents and spacing."""
    return " ".join(unaccent(name).replace("_", " ").split())


def text_columns(names: Iterable[str], wanted: Sequence[str]) -> list[str]:
    """The columns that were asked for or, failing a wish, those that text usually goes by; else none."""
    names = list(names)
    spelled = {column_key(name): name for name in reversed(names)}
    if wanted:
        found = [name if name in names else spelled.get(column_key(name), "") for name in wanted]
        return found if all(found) else []
    if "text" in spelled:
        return ["text" if "text" in names else spelled["text"]]
    titles, bodies = ([spelled[name] for name in usual if name in spelled] for usual in (_TITLES, _BODIES))
    return titles[:1] + bodies if len(bodies) == 1 else []


def choose_text(names: Sequence[str], source: Source, options: ReadOptions) -> list[str]:
    """`text_columns`, or an error that lists the choices."""
    include(source.report.columns, *names)
    chosen = text_columns(names, options.text_columns)
    if not chosen and len(names) == 1 and not options.text_columns:
        chosen = list(names)
    listed = ", ".join(map(excerpt, names[:30]))
    for name in options.text_columns:
        if not text_columns(names, [name]):
            raise UserError("There is no column “{name}”. The columns are: {names}.", name=name, names=listed)
    if not chosen:
        raise UserError("Which column holds the text? Name it with --text-column: {names}.", names=listed)
    include(source.report.text_columns, *chosen)
    return chosen


def split_text(cells: Mapping[str, object], chosen: Sequence[str]) -> tuple[str, dict[str, object]]:
    """A row's text and its other columns. Joined columns are also kept, since joining cannot be undone."""
    parts = [cells.get(name) for name in chosen if cells.get(name) != []]
    if any(isinstance(part, list | dict) for part in parts):
        raise UserError("The text is a list or an object, not a string. Name another --text-column.")
    text = "\n".join(str(part) for part in parts if part not in (None, ""))
    return text, {name: value for name, value in cells.items() if len(chosen) > 1 or name != chosen[0]}
