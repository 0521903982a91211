"""The encoder's vectors and speed against the reference implementation, on the same layers and one core.

`TORCH_PYTHON` names a Python with `torch` and `transformers`, whose `tokenizers` is older than ours.
"""

import json
import os
import subprocess
import sys

import numpy as np

from benchmarks import torch_reference
from benchmarks.encoder import gold
from benchmarks.support import scratch
from spanloom.core.encoders.catalogue import DEFAULTS, DESCRIPTION, folder_of
from spanloom.core.encoders.encoder import open_encoder
from spanloom.core.encoders.fetching import fetch
from spanloom.core.setup import Language

_TEXTS = {"zh-wiki": 100, "vi-ads": 25}


def figures(name: str) -> dict[str, float]:
    default = DEFAULTS[Language(name[:2])]
    encoder = fetch(default.source)
    runtime = open_encoder(encoder).runtime()
    layers = json.loads((folder_of(encoder) / DESCRIPTION).read_bytes())["layers"]
    texts = [runtime.subwords(one.text)[0][:510] for one in gold(name, "test")[: _TEXTS[name]]]
    framed = [[runtime.opening, *ids, runtime.closing] for ids in texts]
    job = {"name": default.name, "revision": default.revision, "layers": layers, "texts": framed}
    with scratch() as folder:
        (request := folder / "job.json").write_text(json.dumps(job), "utf-8")
        python = os.environ.get("TORCH_PYTHON", sys.executable)
        subprocess.run([python, torch_reference.__file__, request, folder / "states.npz"], check=True)
        reference = dict(np.load(folder / "states.npz"))
    (ours, speed), theirs = torch_reference.timed(runtime.states, texts), reference["states"]
    # Standardised, as the CRF sees them. A few huge dimensions would make any raw cosine look perfect.
    one, other = ((states - theirs.mean(axis=0)) / theirs.std(axis=0) for states in (ours, theirs))
    cosines = (one * other).sum(axis=1) / np.linalg.norm(one, axis=1) / np.linalg.norm(other, axis=1)
    return {
        "cosine": round(float(cosines.mean()), 3),
        "subwords a second": speed,
        "PyTorch, float32": int(reference["float32"]),
        "PyTorch, bfloat16": int(reference["bfloat16"]),
    }


def measure() -> dict[str, object]:
    return {name: figures(name) for name in _TEXTS}
