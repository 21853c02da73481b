"""Eight array items at a time, for loops that the compiler would not vectorise by itself.

These are LLVM's generic vector operations, so each processor gets its own instructions.
"""

from typing import Any

import numba
from llvmlite import ir
from numba.extending import intrinsic

LANES = 8


def _overlapping(_context: Any, array: Any, start: Any, bits: Any) -> Any:
    """Which of `array[start : start + 8]` share a set bit with `bits`, as the bits of a byte."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        items = builder.load(_address(context, builder, array, args[0], args[1]), align=1)
        shared = builder.and_(items, _repeated(builder, args[2]))
        hits = builder.icmp_unsigned("!=", shared, ir.Constant(items.type, None))
        return builder.zext(builder.bitcast(hits, ir.IntType(LANES)), ir.IntType(64))

    return numba.uint64(array, numba.uint64, array.dtype), emit


def _copy_adding(_context: Any, target: Any, at: Any, source: Any, start: Any, amount: Any) -> Any:
    """`target[at : at + 8] = source[start : start + 8] + amount`."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> None:
        items = builder.load(_address(context, builder, source, args[2], args[3]), align=1)
        added = builder.add(items, _repeated(builder, args[4]))
        builder.store(added, _address(context, builder, target, args[0], args[1]), align=1)

    return numba.void(target, numba.uint64, source, numba.uint64, target.dtype), emit


def _address(context: Any, builder: Any, kind: Any, array: Any, index: Any) -> Any:
    vector = ir.VectorType(ir.IntType(kind.dtype.bitwidth), LANES)
    item = builder.gep(context.make_array(kind)(context, builder, array).data, [index])
    return builder.bitcast(item, vector.as_pointer())


def _repeated(builder: Any, value: Any) -> Any:
    empty = ir.Constant(ir.VectorType(value.type, LANES), None)
    first = builder.insert_element(empty, value, ir.IntType(32)(0))
    return builder.shuffle_vector(first, empty, ir.Constant(ir.VectorType(ir.IntType(32), LANES), None))


overlapping: Any = intrinsic(_overlapping)
copy_adding: Any = intrinsic(_copy_adding)
