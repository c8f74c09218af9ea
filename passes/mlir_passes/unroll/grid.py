"""A shape cut into equal tiles. A tile is known by its corner, where its first element is."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import TypeVar

from mlir_ir.dialects.xegpu.layouts import ratio
from mlir_ir.model.types import Shape

T = TypeVar("T")


@lru_cache(maxsize=16)
def corners(shape: Shape, tile: Shape) -> Sequence[Shape]:
    """In row-major order."""
    return tuple(product(*(range(0, size, step) for size, step in zip(shape, tile, strict=True))))


def count(shape: Shape, tile: Shape) -> int:
    return prod(shape) // prod(tile)


@lru_cache(maxsize=256)
def divides(tile: Shape, shape: Shape) -> bool:
    return min(*shape, *tile, 1) > 0 and bool(ratio(shape, tile))


def in_order(tiles: Mapping[Shape, T]) -> list[T]:
    """What is kept by corner, in row-major order."""
    return [tiles[corner] for corner in sorted(tiles)]


@lru_cache(maxsize=4096)
def label(corner: Shape, tile: Shape) -> str:
    """The end of a tile's name: `0_1` for the second in the first row."""
    return "_".join(str(at // step) for at, step in zip(corner, tile, strict=True))


@lru_cache(maxsize=4096)
def holding(corner: Shape, shape: Shape, tile: Shape) -> tuple[Shape, Shape] | None:
    """The corner of the one tile that a slice lies in, and the slice's corner there."""
    within = tuple(at % step for at, step in zip(corner, tile, strict=True))
    if any(at + size > step for at, size, step in zip(within, shape, tile, strict=True)):
        return None
    return tuple(at - by for at, by in zip(corner, within, strict=True)), within


def run_of(length: int, shape: Shape) -> Shape | None:
    """The tile whose `length` elements follow one another in row-major order, if there is one."""
    tile = tuple(min(size, length // prod(shape[dim + 1 :]) or 1) for dim, size in enumerate(shape))
    return tile if prod(tile) == length and divides(tile, shape) else None


def reshaped(corner: Shape, before: Shape, after: Shape) -> Shape:
    """Where an element is once its vector has another shape."""
    index = sum(at * prod(before[dim + 1 :]) for dim, at in enumerate(corner))
    return tuple(index // prod(after[dim + 1 :]) % size for dim, size in enumerate(after))


def permuted(sizes: Shape, order: Shape) -> Shape:
    return tuple(sizes[dim] for dim in order)


def unpermuted(sizes: Shape, order: Shape) -> Shape:
    return tuple(sizes[order.index(dim)] for dim in range(len(order)))


def batched(tile: Shape, rank: int) -> Shape:
    """The tile, one deep in each batch dimension that it lacks."""
    return (1,) * (rank - len(tile)) + tile


def clamped(tile: Shape, shape: Shape) -> Shape:
    """The tile, no larger than the shape. One of another rank stays as it is."""
    return tuple(map(min, tile, shape)) if len(tile) == len(shape) else tile
