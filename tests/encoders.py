"""Tiny checkpoints with random weights, the textbook forward pass over them, and a hub that serves one."""

import json
import math
from contextlib import contextmanager
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import numpy as np
from safetensors.numpy import load_file, save_file

WIDTH, HEADS, LAYERS, POSITIONS = 32, 2, 3, 40
COMMIT = "a" * 40
LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789àáđấếởỷăơư"
WORDS = [
    "[PAD]",
    "[UNK]",
    "[CLS]",
    "[SEP]",
    "bán",
    "nhà",
    "giá",
    ",",
    *"北京我住",
    *LETTERS,
    *(f"##{one}" for one in LETTERS),
]


def make_checkpoint(folder, kind="bert", seed=0):
    random, tensors = np.random.default_rng(seed), {}

    def add(name, *shape, around=0.0, spread=0.15):
        prefix = "bert" if kind == "bert" else "roberta"
        tensors[f"{prefix}.{name}"] = random.normal(around, spread, shape).astype(np.float32)

    def add_norm(name):
        gain, bias = ("gamma", "beta") if kind == "bert" else ("weight", "bias")
        add(f"{name}.LayerNorm.{gain}", WIDTH, around=1)
        add(f"{name}.LayerNorm.{bias}", WIDTH)

    add("embeddings.word_embeddings.weight", len(WORDS), WIDTH, spread=1)
    add("embeddings.position_embeddings.weight", POSITIONS, WIDTH, spread=0.4)
    add("embeddings.token_type_embeddings.weight", 2, WIDTH)
    add_norm("embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        shapes = {f"attention.self.{part}": (WIDTH, WIDTH) for part in ("query", "key", "value")}
        shapes |= {
            "attention.output.dense": (WIDTH, WIDTH),
            "intermediate.dense": (64, WIDTH),
            "output.dense": (WIDTH, 64),
        }
        for name, shape in shapes.items():
            add(f"{layer}.{name}.weight", *shape)
            add(f"{layer}.{name}.bias", shape[0])
        add_norm(f"{layer}.attention.output")
        add_norm(f"{layer}.output")
    folder.mkdir()
    save_file(tensors, folder / "model.safetensors")
    config = {
        "model_type": kind,
        "num_hidden_layers": LAYERS,
        "num_attention_heads": HEADS,
        "pad_token_id": 1,
    }
    (folder / "config.json").write_text(json.dumps(config))
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {
            "type": "BertNormalizer",
            "clean_text": True,
            "handle_chinese_chars": True,
            "strip_accents": False,
            "lowercase": False,
        },
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 2], "sep": ["[SEP]", 3]},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
            "vocab": {word: id for id, word in enumerate(WORDS)},
        },
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return folder


def textbook_states(folder, ids, layers, first_position):
    """Devlin et al. (2019), in float64."""
    tensors = {
        name.split(".", 1)[1].replace("gamma", "weight").replace("beta", "bias"): value.astype(float)
        for name, value in load_file(folder / "model.safetensors").items()
    }

    def dense(x, name):
        return x @ tensors[f"{name}.weight"].T + tensors[f"{name}.bias"]

    def norm(x, name):
        standard = (x - x.mean(1, keepdims=True)) / x.std(1, keepdims=True)
        return standard * tensors[f"{name}.LayerNorm.weight"] + tensors[f"{name}.LayerNorm.bias"]

    x = (
        tensors["embeddings.word_embeddings.weight"][ids]
        + tensors["embeddings.token_type_embeddings.weight"][0]
    )
    x = norm(x + tensors["embeddings.position_embeddings.weight"][first_position:][: len(ids)], "embeddings")
    for layer in (f"encoder.layer.{number}" for number in range(layers)):
        q, k, v = (
            dense(x, f"{layer}.attention.self.{part}").reshape(len(x), HEADS, -1).swapaxes(0, 1)
            for part in ("query", "key", "value")
        )
        attention = np.exp(q @ k.swapaxes(1, 2) / math.sqrt(WIDTH / HEADS))
        heard = (attention / attention.sum(2, keepdims=True) @ v).swapaxes(0, 1).reshape(x.shape)
        x = norm(x + dense(heard, f"{layer}.attention.output.dense"), f"{layer}.attention.output")
        inner = dense(x, f"{layer}.intermediate.dense")
        inner *= (1 + np.vectorize(math.erf)(inner / math.sqrt(2))) / 2
        x = norm(x + dense(inner, f"{layer}.output.dense"), f"{layer}.output")
    return x


class Hub(BaseHTTPRequestHandler):
    """Its server has `folder`, the `asked` ranges of the weights, and a `spoil` for what it sends of them."""

    def do_HEAD(self):
        self.answer()

    def do_GET(self):
        self.wfile.write(self.answer())

    def answer(self):
        name, first = self.path.rsplit("/", 1)[1], int(self.headers.get("Range", "bytes=0-")[6:-1])
        if self.path.startswith("/api/"):
            whole = json.dumps({"id": "some/encoder", "sha": COMMIT}).encode()
        else:
            whole = (self.server.folder / name).read_bytes()
        self.send_response(206 if first else 200)
        for header in (
            ("Content-Length", len(whole) - first),
            ("ETag", sha256(whole).hexdigest()),
            ("X-Repo-Commit", COMMIT),
        ):
            self.send_header(*header)
        self.end_headers()
        if name != "model.safetensors" or self.command != "GET":
            return whole[first:]
        self.server.asked.append(first)
        return self.server.spoil(whole[first:])

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder, monkeypatch):
    from huggingface_hub import close_session, constants, hf_api

    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.folder, server.asked, server.spoil = folder, [], bytes
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(folder.parent / "no-cache"))
        monkeypatch.setattr(constants, "ENDPOINT", address)
        monkeypatch.setattr(hf_api.api, "endpoint", address)
        monkeypatch.setattr(
            constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}"
        )
        close_session()
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            close_session()
            server.shutdown()
