"""brat's type names, which are ASCII, and the visual.conf that gives each the name to display."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from spanloom.core.io.report import Report
from spanloom.core.io.source import File
from spanloom.core.io.token_lists import BLANK, LabelNames

_FOREIGN = re.compile(r"[^A-Za-z0-9_-]")
_ACCENTS = re.compile("(?<=[A-Za-z])[\u0300-\u036f]+")
_RESPELLED = str.maketrans("đĐ ", "dD_")


def ascii_name(label: str) -> str:
    """`Loai_nha` for “Loại nhà”. What has no Latin letter goes by its code point: `U5730U540D` for “地名”."""
    letters = _ACCENTS.sub("", unicodedata.normalize("NFD", label)).translate(_RESPELLED)
    return _FOREIGN.sub(lambda one: f"U{ord(one[0]):04X}", letters)


class TypeNames(dict[str, str]):
    """Each label's type. Two labels never share one."""

    def __init__(self, labels: Iterable[str], report: Report) -> None:
        super().__init__({label: label for label in labels if not _FOREIGN.search(label)})
        self._displayed = LabelNames(r"[|<>]", report)  # visual.conf's separator, and its macros

    def __missing__(self, label: str) -> str:
        name = ascii_name(self._displayed[label])
        while name in self.values():
            name += BLANK
        self[label] = name
        return name

    def files(self) -> Iterator[tuple[str, str]]:
        entities = ["[entities]", *self.values(), "[relations]", "[events]", "[attributes]", ""]
        yield "annotation.conf", "\n".join(entities)
        labels = (f"{name} | {self._displayed[label]}" for label, name in self.items())
        yield "visual.conf", "\n".join(["[labels]", *labels, "[drawing]", ""])


def labels_of_types(visual: File) -> dict[str, str]:
    """The display names that types were spelled from. A gloss, as in `GPE | Country`, is no label's name."""
    if not visual.exists():
        return {}
    lines = visual.read_bytes().decode("utf-8-sig", "replace").splitlines()
    pairs = ([cell.strip() for cell in line.split("|")[:2]] for line in lines if "|" in line)
    return {name: label for name, label in pairs if ascii_name(label).rstrip(BLANK) == name.rstrip(BLANK)}
