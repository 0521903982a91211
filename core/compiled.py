"""The one way this project compiles a loop, and the row operations that its inner loops share."""

from collections.abc import Callable
from functools import partial, reduce
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 8
"""Rows of scores are padded to a multiple of this many floats, so that whole vectors cover them."""

_OPTIONS = {"cache": True, "nogil": True, "fastmath": True, "error_model": "numpy"}
_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile on first use and keep the result on disk. Kernels must never meet an infinity or a NaN."""
    return cast(_Function, numba.njit(**_OPTIONS)(function))


def lean(function: _Function) -> _Function:
    """A kernel that makes no array, and so need not count references: that costs more than a short loop."""
    return cast(_Function, numba.njit(**_OPTIONS, _nrt=False, forceinline=True)(function))


def padded(width: int) -> int:
    return -(-width // LANES) * LANES


def _add_rows(_: Any, target: Any, i: Any, source: Any, rows: Any, factor: Any) -> Any:
    """`target[i] += factor * source[rows].sum(0)`, for C-ordered float32 matrices of one padded width.

    `rows` is a tuple. The compiler's own loop spends longer on overlap checks and remainders than on the sum.
    """
    matrix, vector = numba.float32[:, ::1], ir.VectorType(ir.FloatType(), LANES)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        into, out_of = (context.make_array(matrix)(context, builder, arguments[at]) for at in (0, 2))
        width, numbers = builder.extract_value(into.shape, 1), cgutils.unpack_tuple(builder, arguments[3])
        starts = [
            builder.bitcast(builder.gep(array.data, [builder.mul(row, width)]), vector.as_pointer())
            for array, row in ((into, arguments[1]), *((out_of, number) for number in numbers))
        ]
        factors = ir.Constant(vector, None)
        for lane in range(LANES):
            factors = builder.insert_element(factors, arguments[4], ir.IntType(32)(lane))
        add = partial(builder.fadd, flags=["fast"])
        with cgutils.for_range(builder, builder.udiv(width, width.type(LANES))) as loop:
            places = [builder.gep(start, [loop.index], source_etype=vector) for start in starts]
            old, *new = (builder.load(place, align=4, typ=vector) for place in places)
            builder.store(
                add(old, builder.fmul(factors, reduce(add, new), flags=["fast"])), places[0], align=4
            )

    return numba.void(
        matrix, numba.intp, matrix, numba.types.UniTuple(numba.intp, len(rows)), numba.float32
    ), generate


def _prefetch(_: Any, array: Any, at: Any) -> Any:
    """Start fetching `array.flat[at]` into the cache, to be there when it is wanted."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        data = context.make_array(array)(context, builder, arguments[0]).data
        place, word = builder.bitcast(builder.gep(data, [arguments[1]]), cgutils.voidptr_t), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [cgutils.voidptr_t, word, word, word])
        builder.call(
            cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0"),
            [place, word(0), word(3), word(1)],
        )

    return numba.void(array, numba.intp), generate


add_rows: Callable[[Any, Any, Any, Any, Any], None] = intrinsic(_add_rows)
prefetch: Callable[[Any, Any], None] = intrinsic(_prefetch)


@lean
def add_row(target: Any, i: Any, source: Any, row: Any, factor: Any) -> None:
    add_rows(target, i, source, (row,), factor)
