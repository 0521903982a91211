"""An encoder as a model uses it: vectors from the cache, or else made and put there.

The cache is a file for each text, outside any project. It may be deleted at any time, and the files that
were used longest ago go when it is full.
"""

import os
import random
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from threading import Lock, get_ident
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from spanloom.core.encoders.catalogue import EncoderUnavailable, folder_of
from spanloom.core.encoders.preparing import WORDS
from spanloom.core.home import cache_folder, home
from spanloom.core.messages import Progress, silent
from spanloom.core.setup import EncoderId

if TYPE_CHECKING:
    from spanloom.core.encoders.running import Runtime

UNIT = 256
"""Vectors are kept as whole multiples of 1 / UNIT: as small as half precision, and far quicker to read."""

CACHE_BYTES = 4 * 2**30
THREADS = max((os.cpu_count() or 1) // 2, 2)
_CHECKS = 20  # of the cache's size, for each time that as much is written


def open_encoder(encoder: EncoderId) -> "Encoder":
    return _opened(encoder, home())


@cache
def _opened(encoder: EncoderId, home: Path) -> "Encoder":
    return Encoder(encoder)


class Encoder:
    def __init__(self, encoder: EncoderId) -> None:
        self._id, self._folder = encoder, folder_of(encoder)
        self._cache = cache_folder() / "vectors"
        self._runtime: Runtime | None = None
        self._loading = Lock()
        try:
            self.width: int = np.load(self._folder / WORDS, mmap_mode="r").shape[1]
        except (OSError, ValueError, EOFError) as error:
            raise self._damaged() from error

    def has(self, text: str) -> bool:
        return self._path(text).exists()

    def vectors(self, text: str, tokens: int) -> NDArray[np.int16]:
        """A row for each of the text's `tokens`, as `tokenize` cuts it."""
        path = self._path(text)
        with suppress(OSError):
            if len(data := path.read_bytes()) == 2 * tokens * self.width:  # a crash may have cut it short
                os.utime(path)
                return np.frombuffer(data, "<i2").reshape(tokens, self.width)
        return self._encode(text)

    def encode_ahead(self, texts: Iterable[str], progress: Progress = silent) -> None:
        """Fill the cache, on several cores."""
        missing = [text for text in dict.fromkeys(texts) if not self.has(text)]
        threads = ThreadPoolExecutor(THREADS)
        try:
            for number, _ in enumerate(threads.map(lambda text: len(self._encode(text)), missing)):
                progress(number / len(missing))
        finally:
            threads.shutdown(cancel_futures=True)

    def runtime(self) -> "Runtime":
        from spanloom.core.encoders.running import Runtime

        with self._loading:
            try:
                self._runtime = self._runtime or Runtime(self._folder)
            except Exception as error:  # ONNX Runtime's errors have no base of their own
                raise self._damaged() from error
        return self._runtime

    def _encode(self, text: str) -> NDArray[np.int16]:
        vectors: NDArray[np.int16] = (
            np.rint(self.runtime().encode(text) * UNIT).clip(-32767, 32767).astype(np.int16)
        )
        path = self._path(text)
        with suppress(OSError):  # with a full disk, or a cache deleted just now, it is only slower
            path.parent.mkdir(parents=True, exist_ok=True)
            aside = path.with_suffix(f".{os.getpid()}-{get_ident()}")
            aside.write_bytes(vectors.astype("<i2").tobytes())
            aside.replace(path)
            if (
                random.random() < _CHECKS * vectors.nbytes / CACHE_BYTES
            ):  # many processes write, and none counts
                self._trim()
        return vectors

    def _trim(self) -> None:
        files = [(path.stat(), path) for path in self._cache.glob("*/*")]
        excess = sum(stat.st_size for stat, _ in files) - CACHE_BYTES * (1 - 2 / _CHECKS)
        for stat, path in sorted(files, key=lambda file: file[0].st_mtime):
            if excess <= 0:
                break
            path.unlink()
            excess -= stat.st_size

    def _path(self, text: str) -> Path:
        name = blake2b(
            f"{self._id.digest} {text}".encode("utf-8", "surrogatepass"), digest_size=16
        ).hexdigest()
        return self._cache / name[:2] / name

    def _damaged(self) -> EncoderUnavailable:
        return EncoderUnavailable(
            "The encoder in {folder} is damaged. Delete that folder, and get the encoder again.",
            folder=self._folder,
        )
