"""The one way this project compiles a loop, and the row operation that its inner loops share."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import ir
from numba.core import cgutils
from numba.extending import intrinsic

LANES = 8
"""Rows of scores are padded to a multiple of this many floats, so that whole vectors cover them."""

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel(function: _Function) -> _Function:
    """Compile on first use and keep the result on disk. Kernels must never meet an infinity or a NaN."""
    return cast(_Function, numba.njit(cache=True, nogil=True, fastmath=True, error_model="numpy")(function))


def padded(width: int) -> int:
    return -(-width // LANES) * LANES


def _add_row(_: Any, target: Any, i: Any, source: Any, j: Any, factor: Any) -> Any:
    """`target[i] += factor * source[j]`, for C-ordered float32 matrices of one padded width.

    The compiler's own loop spends longer on overlap checks and remainders than on rows this short.
    """
    matrix, vector = numba.float32[:, ::1], ir.VectorType(ir.FloatType(), LANES)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        into, out_of = (context.make_array(matrix)(context, builder, arguments[at]) for at in (0, 2))
        width = builder.extract_value(into.shape, 1)
        rows = [
            builder.bitcast(builder.gep(array.data, [builder.mul(row, width)]), vector.as_pointer())
            for array, row in ((into, arguments[1]), (out_of, arguments[3]))
        ]
        factors = ir.Constant(vector, None)
        for lane in range(LANES):
            factors = builder.insert_element(factors, arguments[4], ir.IntType(32)(lane))
        with cgutils.for_range(builder, builder.udiv(width, width.type(LANES))) as loop:
            places = [builder.gep(row, [loop.index], source_etype=vector) for row in rows]
            old, new = (builder.load(place, align=4, typ=vector) for place in places)
            product = builder.fmul(factors, new, flags=["fast"])
            builder.store(builder.fadd(old, product, flags=["fast"]), places[0], align=4)

    return numba.void(matrix, numba.intp, matrix, numba.intp, numba.float32), generate


add_row: Callable[[Any, Any, Any, Any, Any], None] = intrinsic(_add_row)
