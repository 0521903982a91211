"""brat's type names, which are ASCII, and the visual.conf that gives each the name to display."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from spanloom.core.io.report import Report
from spanloom.core.io.source import File
from spanloom.core.io.token_lists import BLANK, LabelNames
from spanloom.core.setup import Setup

EQUIV = "Equiv"
"""The type of a chain."""

_FOREIGN = re.compile(r"[^A-Za-z0-9_-]")
_ACCENTS = re.compile("(?<=[A-Za-z])[\u0300-\u036f]+")
_RESPELLED = str.maketrans("đĐ ", "dD_")


def ascii_name(label: str) -> str:
    """`Loai_nha` for “Loại nhà”. What has no Latin letter goes by its code point: `U5730U540D` for “地名”."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFD", label)).translate(_RESPELLED)
    return _FOREIGN.sub(lambda one: f"U{ord(one[0]):04X}", letters)


class TypeNames(dict[str, str]):
    """The type of each label and relation. Two names never share one."""

    def __init__(self, setup: Setup, report: Report) -> None:
        names = [*setup.labels, *(one.name for one in setup.relations)]
        super().__init__({name: name for name in names if not _FOREIGN.search(name)})
        self._setup = setup
        self._displayed = LabelNames(r"[|<>]", report)  # visual.conf's separator, and its macros

    def __missing__(self, label: str) -> str:
        name = ascii_name(self._displayed[label])
        while name in self.values():
            name += BLANK
        self[label] = name
        return name

    def files(self) -> Iterator[tuple[str, str]]:
        relations = self._relations()
        others = {one.name for one in self._setup.relations} - {*self._setup.labels}
        entities = (name for label, name in self.items() if label not in others)
        lines = ["[entities]", *entities, "[relations]", *relations, "[events]", "[attributes]", ""]
        yield "annotation.conf", "\n".join(lines)
        labels = (f"{name} | {self._displayed[label]}" for label, name in self.items())
        yield "visual.conf", "\n".join(["[labels]", *labels, "[drawing]", ""])

    def _relations(self) -> list[str]:
        """brat marks as an error any link or overlap that these lines do not allow."""

        def arguments(heads: Sequence[str] = (), tails: Sequence[str] = ()) -> str:
            first, second = ("|".join(self[label] for label in end) or "<ENTITY>" for end in (heads, tails))
            return f"Arg1:{first}, Arg2:{second}"

        lines = [f"{self[one.name]}\t{arguments(one.heads, one.tails)}" for one in self._setup.relations]
        if self._setup.chains:
            lines.append(f"{EQUIV}\t{arguments()}, <REL-TYPE>:symmetric-transitive")
        if self._setup.nested:
            lines.append(f"<OVERLAP>\t{arguments()}, <OVL-TYPE>:<ANY>")
        return lines


def labels_of_types(visual: File) -> dict[str, str]:
    """The display names that types were spelled from. A gloss, as in `GPE | Country`, is no label's name."""
    if not visual.exists():
        return {}
    lines = visual.read_bytes().decode("utf-8-sig", "replace").splitlines()
    pairs = ([cell.strip() for cell in line.split("|")[:2]] for line in lines if "|" in line)
    return {name: label for name, label in pairs if ascii_name(label).rstrip(BLANK) == name.rstrip(BLANK)}
