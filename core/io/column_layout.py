"""Which column of a CoNLL or CRF++ file holds the tokens, and which the tags."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from spanloom.core.io.options import Purpose, ReadOptions
from spanloom.core.io.tags import are_chunks, labels_in, scheme_of, span_tag
from spanloom.core.io.token_lists import BLANK
from spanloom.core.messages import UserError
from spanloom.core.setup import Task
from spanloom.core.text.schemes import OUTSIDE, PLAIN, Scheme

DOCSTART = "-DOCSTART-"
"""CoNLL's mark between articles. It is no text, so it is kept as a column of the sequence after it."""

_SETTING = re.compile(r"# ?([\w.:-]+( \w+)? = |id )")
_HEADER = re.compile(r"(?i:word|token)s?[\t ](.*[\t ])?(?i:tag|label|ner|ner_tag)s?")

Table = list[list[str]]


def cells_of(line: str, tabs: bool = False) -> list[str]:
    if tabs:
        return [cell.strip(" ") or BLANK for cell in line.rstrip(" \t").split("\t")]
    cells = line.replace("\t", " ").split(" ")
    return cells if all(cells) else list(filter(None, cells))


@dataclass(frozen=True, slots=True)
class Grid:
    """How the lines at the top of a file are cut into cells."""

    width: int
    tabs: bool  # whether only tabs separate, so that a word may hold spaces

    @staticmethod
    def of(head: Sequence[str]) -> "Grid":
        top = [line for line in head if line.strip(" \t") and not line.startswith((DOCSTART, "#"))]
        top = top or [line for line in head if line.strip(" \t") and not line.startswith(DOCSTART)] or [BLANK]
        tabs = sum("\t" in line.strip(" \t") for line in top) > 0.9 * len(top)
        return Grid(Counter(len(cells_of(line, tabs)) for line in top).most_common(1)[0][0], tabs)

    def is_comment(self, line: str) -> bool:
        """To CRF++, `#` is a token like any other, so a comment is known by not being a row."""
        if _HEADER.fullmatch(line):
            return True
        return line[0] == "#" and (bool(_SETTING.match(line)) or len(cells_of(line, self.tabs)) != self.width)

    def sound_rows(self, lines: Iterable[str]) -> Table:
        table = (cells_of(line, self.tabs) for line in dropwhile(self.is_comment, lines))
        return [cells for cells in table if len(cells) == self.width and cells[0] != DOCSTART]


@dataclass(frozen=True, slots=True)
class Layout:
    numbered: bool  # whether the first column only counts the tokens
    word: int
    tags: dict[int, Scheme]  # outermost first, where spans nest
    unread: list[int]  # other columns that look like tags


def looks_like_tags(counts: Counter[str], last: bool) -> bool:
    """Elsewhere than last, bare letters are more likely sizes or parts of speech."""
    marks = {cell: count for cell, count in counts.items() if cell != OUTSIDE}
    tags = sum(count for cell, count in marks.items() if span_tag(cell))
    return not marks or (tags > sum(marks.values()) / 2 and (last or bool(labels_in(marks))))


def layout_of(head: Table, tables: Iterable[Table], width: int, options: ReadOptions) -> Layout:
    """From the whole file, since a single tag anywhere can tell BIO from another scheme."""
    last = width - 1
    named = [_column_number(name, width) for name in options.label_columns]
    columns = list(zip(*head, strict=True))
    likely = [at for at, cells in enumerate(columns) if looks_like_tags(Counter(cells), at == last)]
    kept = sorted({last, *named, *likely})
    pairs: dict[int, set[tuple[str, str]]] = {at: set() for at in kept}  # each tag with the one before it
    rows: Counter[tuple[str, ...]] = Counter()
    counting: Counter[bool] = Counter()  # sequences whose first column counts their tokens, and the others
    for table in filter(None, tables):
        columns = list(zip(*table, strict=True))
        for at in kept:
            pairs[at].update(zip((OUTSIDE, *columns[at]), columns[at], strict=False))
        rows.update(zip(*(columns[at] for at in kept), strict=True))
        if len(table) > 1:
            counting[_counts_up(columns[0])] += 1
    tallies = {at: Counter[str]() for at in kept}
    for cells, count in rows.items():
        for at, cell in zip(kept, cells, strict=True):
            tallies[at][cell] += count
    likely = [at for at in kept if looks_like_tags(tallies[at], at == last)] if width > 1 else []
    numbered = counting[True] > counting[False] and width > 1 + bool(likely)
    word = next((at for at in range(numbered, width) if at not in (named or likely)), 0)
    likely = [at for at in likely if at != word]
    if named:
        chosen = named
    elif options.task is Task.POS or not likely or (last not in likely and OUTSIDE in tallies[last]):
        chosen = [last] if last != word else []
    else:
        chosen = _levels(likely, tallies, [dict(zip(kept, cells, strict=True)) for cells in rows])
    tags = {}
    for at in chosen:
        prefixed = at in likely or options.task is Task.SEGMENT or bool(labels_in(tallies[at]))
        if options.task is Task.POS or not (prefixed or options.purpose is Purpose.TAG):
            tags[at] = PLAIN
        elif at in likely or options.purpose is not Purpose.TAG:
            tags[at] = scheme_of(pairs[at], options.task)
    unread = [at for at in likely if at not in chosen and labels_in(tallies[at])]
    if options.task is Task.SPANS and options.purpose is Purpose.IMPORT and not named:
        read = set().union(*(labels_in(tallies[at]) for at in chosen))
        for at in unread:
            if not are_chunks(tallies[at]) and not labels_in(tallies[at]) & read:
                numbers = ", ".join(str(one + 1) for one in sorted({*unread, *chosen}))
                raise UserError(
                    "Several columns hold labels: {names}. Choose with --label-column.", names=numbers
                )
    return Layout(numbered, word, tags, unread)


def _levels(likely: list[int], tallies: dict[int, Counter[str]], kinds: list[dict[int, str]]) -> list[int]:
    """The last column of tags, with those before it whose spans enclose its own and far outnumber them."""

    def marked(at: int) -> int:
        return tallies[at].total() - tallies[at][OUTSIDE]

    levels = likely[-1:]
    for outer in reversed(likely[:-1]):
        inner = levels[0]
        within = sum(row[inner] != OUTSIDE and row[outer] != OUTSIDE for row in kinds)
        apart = sum(row[inner] != OUTSIDE and row[outer] == OUTSIDE for row in kinds)
        if are_chunks(tallies[outer]) or marked(inner) > marked(outer) / 2 or apart > within:
            break
        levels.insert(0, outer)
    return levels


def _counts_up(cells: Sequence[str]) -> bool:
    first = 0 if cells[0] == "0" else 1
    return all(cell == str(number) for number, cell in enumerate(cells, first))


def _column_number(name: str, width: int) -> int:
    if not name.isdecimal() or not 1 <= int(name) <= width:
        raise UserError(
            "There is no column “{name}”. The columns are: {names}.", name=name, names=f"1–{width}"
        )
    return int(name) - 1
