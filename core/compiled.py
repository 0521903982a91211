"""The one way this project compiles a loop, and the row operations that its inner loops share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

LANES = 8
"""Rows of scores are padded to a multiple of this many floats, so that whole vectors cover them."""

_OPTIONS = {"cache": True, "nogil": True, "fastmath": True, "error_model": "numpy"}
_Function = TypeVar("_Function", bound=Callable[..., Any])
_Matrix = NDArray[np.float32]


def kernel(function: _Function) -> _Function:
    """Compile on first use and keep the result on disk. Kernels must never meet an infinity or a NaN."""
    return cast(_Function, numba.njit(**_OPTIONS)(function))


def inlined(function: _Function) -> _Function:
    """A kernel for an inner loop. A call counts references to its arrays, which costs more than the work."""
    return cast(_Function, numba.njit(**_OPTIONS, forceinline=True)(function))


def padded(width: int) -> int:
    return -(-width // LANES) * LANES


@inlined
def add_rows(target: _Matrix, i: int, source: _Matrix, rows: tuple[int, ...], factor: float) -> None:
    """`target[i] += factor * source[rows].sum(0)`. Unsigned indices spare numba's check for negative ones."""
    for t in range(target.shape[1]):
        total = np.float32(0)
        for row in rows:
            total += source[np.uint64(row), t]
        target[np.uint64(i), t] += np.float32(factor) * total


@inlined
def add_row(target: _Matrix, i: int, source: _Matrix, row: int, factor: float) -> None:
    add_rows(target, i, source, (row,), factor)
