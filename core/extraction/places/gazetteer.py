"""The provinces, districts, wards and well-known streets in `resources/places`, by name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache

from spanloom import resources


class Level(IntEnum):
    PROVINCE = 0
    DISTRICT = 1
    WARD = 2


_LEVELS = {"p": Level.PROVINCE, "d": Level.DISTRICT, "w": Level.WARD, "P": Level.PROVINCE, "W": Level.WARD}
_PUNCTUATION = re.compile(r"[^a-z0-9\n]+")


@dataclass(slots=True, eq=False)
class AdminUnit:
    level: Level
    kind: str  # Phường, Huyện…
    name: str
    new: bool  # whether it is one of the units since July 2025
    above: tuple["AdminUnit", ...]  # from the province down
    links: list["AdminUnit"] = field(default_factory=list)  # the units on the other side of July 2025

    @property
    def path(self) -> tuple["AdminUnit", ...]:
        return (*self.above, self)


@dataclass(frozen=True, slots=True)
class Gazetteer:
    """Its keys are names in the form that `keys` gives."""

    places: dict[str, list[tuple[str, AdminUnit]]]  # each with the spelling that the key stands for
    streets: dict[str, str]
    former: dict[str, str]  # the names of districts that are now part of another
    numbered: frozenset[AdminUnit]  # the districts whose wards have numbers


def keys(names: list[str]) -> list[str]:
    """Each name in lower case, without accents or punctuation. All at once, for speed."""
    apart = unicodedata.normalize("NFD", "\n".join(names).lower().replace("đ", "d"))
    return _PUNCTUATION.sub(" ", apart.encode("ascii", "ignore").decode()).split("\n")


@cache
def gazetteer() -> Gazetteer:
    units = _units()
    by_path = {
        tuple(one.name for one in unit.path): unit
        for unit in units
        if not unit.new and unit.level is not Level.WARD
    }
    for name, *path in _rows("former-wards.tsv"):
        units.append(AdminUnit(Level.WARD, "Phường", name, False, by_path[tuple(path)].path))
    named = [(unit.name, unit) for unit in units]
    for alias, *path in (*_rows("aliases.tsv"), *_rows("former-districts.tsv")):
        unit = by_path[tuple(path[:2])]
        if path[2:]:
            unit = next(one for one in units if one.name == path[2] and unit in one.above)
        named.append((alias, unit))
        if unit.level is Level.PROVINCE and unit.links[0].name == unit.name:
            named.append((alias, unit.links[0]))
    places = defaultdict(list)
    for key, entry in zip(keys([name for name, _ in named]), named, strict=True):
        places[key].append(entry)
    streets, former = ([row[0] for row in _rows(name)] for name in ("streets.txt", "former-districts.tsv"))
    return Gazetteer(
        dict(places),
        dict(zip(keys(streets), streets, strict=True)),
        dict(zip(keys(former), former, strict=True)),
        frozenset(unit.above[-1] for unit in units if unit.name.startswith("Phường ")),
    )


def _units() -> list[AdminUnit]:
    units: list[AdminUnit] = []
    path: tuple[AdminUnit, ...] = ()
    for code, kind, name, *links in _rows("units.tsv"):
        level, title = _LEVELS[code], f"{kind} {name}" if name.isdigit() else name
        unit = AdminUnit(level, kind, title, code.isupper(), path[:level])
        if level is not Level.WARD:
            path = unit.path
        for line in links[0].split() if links else ():
            successor = units[int(line)]
            unit.links.append(successor)
            successor.links.append(unit)
        units.append(unit)
    return units


def _rows(name: str) -> Iterator[list[str]]:
    text = (resources.FOLDER / "places" / name).read_text(encoding="utf-8")
    return (line.split("\t") for line in text.splitlines())
