"""Arithmetic on short rows of floats, each as one LLVM vector.

numba's own loops over 24 or 48 floats are unrolled instead of vectorised, and take several times as long.
"""

# numba builds these from untyped callbacks.
# mypy: ignore-errors
# ruff: noqa: ANN001, ANN202

import math
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray

_FLOAT_BYTES, _CACHE_LINE = 4, 64
_ANY_ORDER = ("fast",)


def aligned_zeros(*shape: int) -> NDArray[np.float32]:
    """A row that straddles two cache lines is much slower to add to."""
    size = math.prod(shape)
    padded = np.zeros(size + _CACHE_LINE // _FLOAT_BYTES, np.float32)
    start = -padded.ctypes.data % _CACHE_LINE // _FLOAT_BYTES
    return padded[start : start + size].reshape(shape)


def row_operations(width: int) -> tuple[Any, Any, Any, Any]:
    """`add(target, source, scale)`, `assign(target, source, scale)`, `gate(target, by)` and `dot(a, b)`.

    `gate` zeroes the target wherever `by` is not above zero.
    """
    vector = ir.VectorType(ir.FloatType(), width)
    zeros = ir.Constant(vector, None)

    def load(context, builder, kind, value):
        if kind == types.float32:
            single = builder.insert_element(zeros, value, ir.IntType(32)(0))
            return builder.shuffle_vector(single, zeros, ir.VectorType(ir.IntType(32), width)(None))
        return builder.load(address(context, builder, kind, value), align=_FLOAT_BYTES, typ=vector)

    def address(context, builder, kind, row):
        return builder.bitcast(context.make_array(kind)(context, builder, row).data, vector.as_pointer())

    def lowered(signature, combine):
        def generate(context, builder, _, arguments):
            pairs = zip(signature.args, arguments, strict=True)
            result = combine(builder, *(load(context, builder, kind, value) for kind, value in pairs))
            if signature.return_type != types.void:
                return result
            builder.store(result, address(context, builder, signature.args[0], arguments[0]), _FLOAT_BYTES)
            return context.get_dummy_value()

        return signature, generate

    def sum_of_products(builder, left, right):
        kind = ir.FunctionType(ir.FloatType(), [ir.FloatType(), vector])
        total = cgutils.get_or_insert_function(builder.module, kind, f"llvm.vector.reduce.fadd.v{width}f32")
        return builder.call(total, [ir.FloatType()(0), builder.fmul(left, right)], fastmath=_ANY_ORDER)

    @intrinsic
    def add(_, target, source, scale):
        return lowered(
            types.void(target, source, types.float32),
            lambda builder, old, row, by: builder.fadd(old, builder.fmul(row, by)),
        )

    @intrinsic
    def assign(_, target, source, scale):
        return lowered(
            types.void(target, source, types.float32), lambda builder, _, row, by: builder.fmul(row, by)
        )

    @intrinsic
    def gate(_, target, by):
        return lowered(
            types.void(target, by),
            lambda builder, old, row: builder.select(builder.fcmp_ordered(">", row, zeros), old, zeros),
        )

    @intrinsic
    def dot(_, left, right):
        return lowered(types.float32(left, right), sum_of_products)

    return add, assign, gate, dot
