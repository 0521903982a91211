"""The encoder's vectors and speed against the reference implementation, on the same layers and one core.

It needs `torch` and `transformers`, which are too large for any of the project's dependency groups.
"""

import json
import time
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from benchmarks.encoder import gold
from spanloom.core.encoders.catalogue import DEFAULTS, DESCRIPTION, folder_of
from spanloom.core.encoders.encoder import open_encoder
from spanloom.core.encoders.fetching import fetch
from spanloom.core.setup import Language

_TEXTS = {"zh-wiki": 100, "vi-ads": 25}


def timed(encode: Callable[[list[int]], Any], texts: Sequence[list[int]]) -> tuple[Any, int]:
    """The vectors, and the subwords a second in the better of two passes."""
    seconds = []
    for _ in range(2):
        began = time.perf_counter()
        states = np.concatenate([encode(ids) for ids in texts])
        seconds.append(time.perf_counter() - began)
    return states, round(len(states) / min(seconds))


def figures(name: str) -> dict[str, float]:
    import torch
    import transformers

    default = DEFAULTS[Language(name[:2])]
    encoder = fetch(default.source)
    runtime = open_encoder(encoder).runtime()
    layers = json.loads((folder_of(encoder) / DESCRIPTION).read_bytes())["layers"]
    texts = [runtime.subwords(one.text)[:510] for one in gold(name, "test")[: _TEXTS[name]]]
    model = transformers.AutoModel.from_pretrained(
        default.name, revision=default.revision, num_hidden_layers=layers
    )

    def reference(ids: list[int]) -> Any:
        with torch.inference_mode():
            framed = torch.tensor([[runtime.opening, *ids, runtime.closing]])
            return model(framed).last_hidden_state[0, 1:-1].float().numpy()

    torch.set_num_threads(1)
    (ours, speed), (theirs, full) = timed(runtime.states, texts), timed(reference, texts)
    model.to(torch.bfloat16)
    # Standardised, as the CRF sees them. A few huge dimensions would make any raw cosine look perfect.
    one, other = ((states - theirs.mean(axis=0)) / theirs.std(axis=0) for states in (ours, theirs))
    cosines = (one * other).sum(axis=1) / np.linalg.norm(one, axis=1) / np.linalg.norm(other, axis=1)
    return {
        "cosine": round(float(cosines.mean()), 3),
        "subwords a second": speed,
        "PyTorch, float32": full,
        "PyTorch, bfloat16": timed(reference, texts)[1],
    }


def measure() -> dict[str, object]:
    return {name: figures(name) for name in _TEXTS}
