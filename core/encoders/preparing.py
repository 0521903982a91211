"""From a checkpoint's safetensors to what runs: an ONNX graph in int8, a table of words and the tokenizer.

Only numbers and JSON are read, so nothing in a checkpoint can run.
"""

import json
import re
import shutil
from hashlib import file_digest, sha256
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spanloom.core.encoders.catalogue import DESCRIPTION, folder_for, installed
from spanloom.core.hyperparameters import ENCODER
from spanloom.core.messages import UserError
from spanloom.core.setup import EncoderId

FILES = ("config.json", "tokenizer.json", "model.safetensors")
GRAPH, WORDS, TOKENIZER = "graph.onnx", "words.npy", "tokenizer.json"

_KINDS = ("bert", "xlm-roberta")
_ROWS = 10_000  # of the table of words, converted at a time


def prepare(checkpoint: Path, source: str) -> EncoderId:
    from safetensors import SafetensorError

    if missing := [name for name in FILES if not (checkpoint / name).is_file()]:
        raise UserError(
            "{source} has no {file}. An encoder needs these files: {files}.",
            source=source,
            file=missing[0],
            files=", ".join(FILES),
        )
    encoder, folder = EncoderId(source, _digest(checkpoint)), folder_for(source)
    if installed(source) == encoder:
        return encoder
    aside = folder.with_suffix(".preparing")  # always this name, so that what a kill leaves is used up
    try:
        aside.mkdir(parents=True, exist_ok=True)
        _write(checkpoint, aside, encoder)
        shutil.rmtree(folder, ignore_errors=True)
        aside.rename(folder)
    except OSError as error:
        raise UserError(
            "Cannot write {path}: {reason}.", path=folder, reason=error.strerror or str(error)
        ) from error
    except (SafetensorError, LookupError, ValueError, TypeError) as error:
        raise UserError(
            "{source} is damaged, or is no BERT or XLM-RoBERTa checkpoint ({cause}).",
            source=source,
            cause=repr(error)[:150],
        ) from error
    finally:
        shutil.rmtree(aside, ignore_errors=True)
    return encoder


def _digest(checkpoint: Path) -> str:
    whole = sha256()
    for name in FILES:
        with (checkpoint / name).open("rb") as file:
            whole.update(file_digest(file, "sha256").digest())
    return whole.hexdigest()


def _write(checkpoint: Path, folder: Path, encoder: EncoderId) -> None:
    from safetensors import safe_open
    from tokenizers import Tokenizer

    from spanloom.core.encoders.graph import build_graph

    config = json.loads((checkpoint / "config.json").read_bytes())
    kind, activation = config.get("model_type", "bert"), config.get("hidden_act", "gelu")
    if (
        kind not in _KINDS
        or activation != "gelu"
        or config.get("position_embedding_type", "absolute") != "absolute"
    ):
        raise ValueError(f"{kind}, {activation}")
    tokenizer = Tokenizer.from_file(str(checkpoint / TOKENIZER)).compile()
    with safe_open(checkpoint / FILES[-1], "np") as tensors:
        names = {_plain_name(name): name for name in tensors.keys()}  # noqa: SIM118 (it is no dict)

        def tensor(name: str) -> NDArray[np.float32]:
            return np.asarray(tensors.get_tensor(names[name]), np.float32)

        # The later layers serve the pretraining task, and say less about the words.
        layers = max(round(config["num_hidden_layers"] * ENCODER.depth), 1)
        first_position = config.get("pad_token_id", 1) + 1 if kind == "xlm-roberta" else 0
        positions = tensor("embeddings.position_embeddings.weight")[first_position:]
        positions = positions + tensor("embeddings.token_type_embeddings.weight")[0]
        graph = build_graph(
            tensor, positions, layers, config["num_attention_heads"], config.get("layer_norm_eps", 1e-12)
        )
        (folder / GRAPH).write_bytes(graph)
        _write_words(tensors.get_slice(names["embeddings.word_embeddings.weight"]), folder / WORDS)
    shutil.copyfile(checkpoint / TOKENIZER, folder / TOKENIZER)
    description = {
        "source": encoder.source,
        "digest": encoder.digest,
        "layers": layers,
        "window": min(len(positions), 512),
        # bert-base-chinese has no capital letters, yet its tokenizer does not fold them.
        "lower_case": tokenizer.token_to_id("A") is None,
    }
    (folder / DESCRIPTION).write_text(json.dumps(description), "utf-8")


def _write_words(table: Any, path: Path) -> None:
    """It stays outside the graph and is memory-mapped, since a text uses few of its rows."""
    rows, width = table.get_shape()
    with path.open("wb") as file:
        np.lib.format.write_array_header_1_0(
            file, {"descr": "<f2", "fortran_order": False, "shape": (rows, width)}
        )
        for first in range(0, rows, _ROWS):
            file.write(table[first : min(first + _ROWS, rows)].astype("<f2").tobytes())


def _plain_name(name: str) -> str:
    """Without the model's prefix, and with older checkpoints' gamma and beta under today's names."""
    name = re.sub(r"^(bert|roberta)\.", "", name)
    return name.replace(".gamma", ".weight").replace(".beta", ".bias")
