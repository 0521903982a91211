"""The model file: NumPy's .npz, with one entry of JSON for all that is no array. Opening it runs no code."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np

from spanloom.core.messages import UserError
from spanloom.core.models.base import Saved
from spanloom.core.setup import EncoderId, Language, RelationType, Rule, RuleKind, Setup, Task, Template

VERSION = 2


class SavedModel(NamedTuple):
    name: str
    setup: Setup
    trained_on: int
    scheme: str | None
    recuts: bool
    saved: Saved


def pack(parts: Sequence[SavedModel], tagger: Saved | None = None) -> bytes:
    """`tagger` is what an exported model has besides its trained parts."""
    arrays: dict[str, Any] = {}
    described = []
    for number, (name, setup, trained_on, scheme, recuts, saved) in enumerate(parts):
        values = {key: value for key, value in saved.items() if not isinstance(value, np.ndarray)}
        arrays |= {f"{number}/{key}": value for key, value in saved.items() if key not in values}
        described.append(
            {
                "model": name,
                "setup": asdict(setup),
                "trained_on": trained_on,
                "scheme": scheme,
                "recuts": recuts,
                "values": values,
            }
        )
    header = json.dumps({"spanloom_model": VERSION, "parts": described, "tagger": tagger}).encode()
    np.savez(file := io.BytesIO(), allow_pickle=False, header=np.frombuffer(header, np.uint8), **arrays)
    return file.getvalue()


def unpack(data: bytes) -> tuple[list[SavedModel], Saved | None]:
    with np.lib.npyio.NpzFile(io.BytesIO(data), allow_pickle=False) as arrays:
        header = json.loads(arrays["header"].tobytes())
        if header["spanloom_model"] > VERSION:
            raise UserError("This model was saved by a newer Spanloom. Upgrade to use it.")
        parts = []
        for number, part in enumerate(header["parts"]):
            prefix = f"{number}/"
            own = {key.removeprefix(prefix): arrays[key] for key in arrays if key.startswith(prefix)}
            parts.append(
                SavedModel(
                    part["model"],
                    load_setup(part["setup"]),
                    part["trained_on"],
                    part["scheme"],
                    part.get("recuts", False),
                    part["values"] | own,
                )
            )
        return parts, header.get("tagger")


def encoder_of(data: bytes) -> EncoderId | None:
    """Read from the header alone."""
    with refusing_damage(""), np.lib.npyio.NpzFile(io.BytesIO(data), allow_pickle=False) as arrays:
        return load_setup(json.loads(arrays["header"].tobytes())["parts"][0]["setup"]).encoder


class DamagedModel(UserError):
    pass


@contextmanager
def refusing_damage(source: object) -> Iterator[None]:
    try:
        yield
    except (
        zipfile.BadZipFile,
        LookupError,
        ValueError,
        TypeError,
        EOFError,
        OSError,
        RuntimeError,
        zlib.error,
    ) as error:
        if source:
            raise DamagedModel(
                "{path} is not a Spanloom model, or it is damaged. Export it again.", path=source
            ) from error
        raise DamagedModel("The stored model is damaged. Retrain to replace it.") from error


def load_setup(values: dict[str, Any]) -> Setup:
    rules = tuple(Rule(**rule | {"kind": RuleKind(rule["kind"])}) for rule in values["rules"])
    return Setup(
        Language(values["language"]),
        Task(values["task"]),
        tuple(values["labels"]),
        rules,
        tuple(map(tuple, values["parsers"])),
        values["template"] and Template(**values["template"]),
        values["baum_welch"],
        values["seed"],
        EncoderId(**values["encoder"]) if values.get("encoder") else None,
        values.get("nested", False),
        tuple(
            RelationType(one["name"], tuple(one["heads"]), tuple(one["tails"]), one["key"])
            for one in values.get("relations", ())
        ),
        values.get("chains", False),
    )
