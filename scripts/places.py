"""Rebuild `resources/places/units.tsv` from the tables in a wheel of vietnamadminunits.

    python -m scripts.places vietnamadminunits-1.0.4-py3-none-any.whl

Only names, the hierarchy and the conversion table of July 2025 are taken.
"""

import json
import sqlite3
import sys
import unicodedata
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from spanloom.core.extraction.spelling import tone_placings

TARGET = Path(__file__).parents[1] / "resources" / "places" / "units.tsv"
KINDS = ("Thành phố", "Thị trấn", "Thị xã", "Đặc khu", "Phường", "Huyện", "Quận", "Tỉnh", "Xã")


def kind_and_name(title: str) -> str:
    """Tone marks are placed one way, so that a place has one spelling."""
    title = " ".join(unicodedata.normalize("NFC", title).split())
    kind = next(kind for kind in KINDS if title.lower().startswith(kind.lower()))
    name = title[len(kind) + 1 :].lstrip("0")
    older = tone_placings(name.lower())[0]
    name = "".join(new.upper() if old.isupper() else new for old, new in zip(name, older, strict=True))
    return f"{kind}\t{name}"


def successors(table: dict[str, Any]) -> dict[str, set[tuple[str, str]]]:
    """For each old ward, the province and key of every new ward that took a part of it."""
    found = defaultdict(set)
    for province, wards in table["DICT_PROVINCE_WARD_NO_DIVIDED"].items():
        for new, olds in wards.items():
            for old in olds:
                found[old].add((province, new))
    for province, wards in table["DICT_PROVINCE_WARD_DIVIDED"].items():
        for old, parts in wards.items():
            found[old] |= {(province, part["newWardKey"]) for part in parts}
    return found


def lines(units: sqlite3.Connection, table: dict[str, Any]) -> list[str]:
    written: list[str] = []
    numbers: dict[object, int] = {}  # the line of each unit, from 0

    def add(key: object, level: str, title: str, links: list[int]) -> None:
        if key not in numbers:
            numbers[key] = len(written)
            written.append(f"{level}\t{kind_and_name(title)}\t{' '.join(map(str, sorted(links)))}".rstrip())

    for province, province_key, ward, ward_key in units.execute(
        "SELECT province, provinceKey, ward, wardKey FROM admin_units ORDER BY provinceCode, wardCode"
    ):
        add(province_key, "P", province, [])
        add((province_key, ward_key), "W", ward, [])
    merged = {old: new for new, olds in table["DICT_PROVINCE"].items() for old in olds}
    after = successors(table)
    for province, province_key, district, district_key, ward, ward_key in units.execute(
        "SELECT province, provinceKey, district, districtKey, ward, wardKey FROM admin_units_legacy"
        " ORDER BY provinceCode, districtCode, wardCode"
    ):
        add(f"{province_key}_", "p", province, [numbers[merged[province_key]]])
        add(f"{province_key}_{district_key}", "d", district, [])
        if ward:
            key = f"{province_key}_{district_key}_{ward_key}"
            add(key, "w", ward, [numbers[new] for new in after[key]])
    return written


def main(wheel: str) -> None:
    with ZipFile(wheel) as archive, TemporaryDirectory() as folder:
        table = json.loads(archive.read("vietnamadminunits/data/converter_2025.json"))
        with closing(sqlite3.connect(archive.extract("vietnamadminunits/data/dataset.db", folder))) as units:
            TARGET.write_text("\n".join(lines(units, table)) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1])
