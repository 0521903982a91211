"""An encoder's states from PyTorch, for `encoder_runtime`. It runs in an environment of its own.

Its arguments are a JSON file that says what to encode, and the .npz file to write.
"""

import json
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np


def timed(encode: Callable[[list[int]], Any], texts: Sequence[list[int]]) -> tuple[Any, int]:
    """The vectors, and the subwords a second in the better of two passes."""
    seconds = []
    for _ in range(2):
        began = time.perf_counter()
        states = np.concatenate([encode(ids) for ids in texts])
        seconds.append(time.perf_counter() - began)
    return states, round(len(states) / min(seconds))


def main(request: Path, answer: Path) -> None:
    import torch
    import transformers

    job = json.loads(request.read_bytes())
    model = transformers.AutoModel.from_pretrained(
        job["name"], revision=job["revision"], num_hidden_layers=job["layers"]
    )

    def encode(ids: list[int]) -> Any:
        with torch.inference_mode():
            return model(torch.tensor([ids])).last_hidden_state[0, 1:-1].float().numpy()

    torch.set_num_threads(1)
    states, full = timed(encode, job["texts"])
    model.to(torch.bfloat16)
    np.savez(answer, states=states, float32=full, bfloat16=timed(encode, job["texts"])[1])


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
