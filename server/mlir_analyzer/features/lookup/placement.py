"""Where a `mem_desc` keeps its elements."""

from itertools import pairwise
from math import prod

from mlir_ir.dialects.xegpu.descriptors import MemDesc
from mlir_ir.dialects.xegpu.layouts import ratio
from mlir_ir.model.layouts import contiguous_strides
from mlir_ir.model.types import Shape, dims


def ordered_strides(sizes: Shape, fastest_first: Shape) -> Shape:
    packed = contiguous_strides(tuple(sizes[dim] for dim in reversed(fastest_first)))
    return tuple(packed[-1 - fastest_first.index(dim)] for dim in range(len(sizes)))


def memory_fault(matrix: MemDesc) -> str | None:
    """Why the elements of a static shape have no place, if they have none."""
    for name, sizes in ("stride", matrix.strides), ("block", matrix.block):
        if len(sizes) != matrix.rank or min(sizes) <= 0:
            return f"{name} = {list(sizes)} needs a positive size for each dimension"
    if not ratio(matrix.shape, matrix.block):
        return f"block = {list(matrix.block)} does not divide {dims(matrix.shape)}"
    return None


def memory_steps(matrix: MemDesc) -> tuple[Shape, Shape]:
    """The strides from block to block, and within one. Needs no `memory_fault`."""
    shape, block, strides = matrix.shape, matrix.block, matrix.strides
    if block == shape:
        return (0,) * len(shape), strides
    order = tuple(sorted(range(len(shape)), key=lambda dim: (strides[dim], shape[dim])))
    # Strides may describe a larger matrix, of whose blocks the descriptor has only some.
    counts = list(ratio(shape, block) or ())
    for dim, slower in pairwise(order):
        counts[dim] = strides[slower] // strides[dim] // block[dim]
    between = tuple(stride * prod(block) for stride in ordered_strides(tuple(counts), order))
    return between, ordered_strides(block, order)


def memory_span(matrix: MemDesc) -> int | None:
    """How many elements lie from the first to the last, with the gaps that strides leave."""
    if not matrix.shape or min(matrix.shape) <= 0 or memory_fault(matrix):
        return None
    axes = zip(matrix.shape, matrix.block, *memory_steps(matrix), strict=True)
    return 1 + sum(
        (size // block - 1) * between + (block - 1) * within
        for size, block, between, within in axes
    )
