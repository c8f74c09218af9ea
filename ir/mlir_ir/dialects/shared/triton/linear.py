"""Linear layouts: maps over GF(2) from a place in the hardware to an element of a tensor.

A place is a number for each input, such as "register", "lane" and "warp". Each bit of an input has
a basis, which is an index into the tensor, and a place holds the exclusive or of the bases of its
set bits. A zero basis makes two places hold the same element.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from mlir_ir.findings import UnreadableError
from mlir_ir.model.types import Shape

Basis = tuple[int, ...]
Bases = tuple[Basis, ...]


def is_power_of_two(number: int) -> bool:
    return number > 0 and number.bit_count() == 1


def powers_below(count: int) -> list[int]:
    """The value of each bit that counts to `count`."""
    if count > 1 and not is_power_of_two(count):
        raise UnreadableError
    return [1 << bit for bit in range(count.bit_length() - 1)]


def extent(bases: Iterable[Basis], rank: int) -> Shape:
    """The least shape that holds some bases."""
    return tuple(1 << max(steps).bit_length() for steps in zip((0,) * rank, *bases, strict=True))


class Subspace:
    """The numbers that are an exclusive or of some given ones."""

    def __init__(self, vectors: Iterable[int]) -> None:
        # By its highest bit, each vector of an echelon form and which given ones make it.
        self._pivots: dict[int, tuple[int, int]] = {}
        # The sets of given vectors that cancel out, each as a bit mask.
        self.kernel: list[int] = []
        for position, vector in enumerate(vectors):
            rest, used = self._reduced(vector)
            if rest:
                self._pivots[rest.bit_length()] = rest, used ^ 1 << position
            else:
                self.kernel.append(used ^ 1 << position)

    @property
    def size(self) -> int:
        return 1 << len(self._pivots)

    def __contains__(self, vector: int) -> bool:
        return not self._reduced(vector)[0]

    def solve(self, vector: int) -> int:
        """Which of the given vectors make one that is in the space, as the least bit mask."""
        return self._reduced(vector)[1]

    def least(self, vector: int) -> int:
        """The least number that differs from a vector by one in the space."""
        for _, (pivot, _) in sorted(self._pivots.items(), reverse=True):
            vector = min(vector, vector ^ pivot)
        return vector

    def lowest(self, count: int) -> list[int]:
        """The least numbers in the space, for a count that is a power of two."""
        numbers = [0]
        for _, (pivot, _) in sorted(self._pivots.items())[: count.bit_length() - 1]:
            numbers += [each ^ pivot for each in numbers]
        return numbers

    def _reduced(self, vector: int) -> tuple[int, int]:
        used = 0
        while pivot := self._pivots.get(vector.bit_length()):
            vector, used = vector ^ pivot[0], used ^ pivot[1]
        return vector, used


class LinearLayout(NamedTuple):
    """`bases` has the inputs from the innermost to the outermost."""

    shape: Shape
    bases: Mapping[str, Bases]

    @staticmethod
    def spanning(bases: Mapping[str, Bases], rank: int) -> LinearLayout:
        return LinearLayout(extent((it for each in bases.values() for it in each), rank), bases)

    def places(self, name: str) -> int:
        return 1 << len(self.bases[name])

    def offset(self, index: Sequence[int]) -> int:
        """An element's position in row-major order."""
        offset = 0
        for step, size in zip(index, self.shape, strict=True):
            offset = offset * size + step
        return offset

    def offsets(self, *names: str) -> list[int]:
        """The bases of some inputs, or of all, in row-major order."""
        return [self.offset(basis) for name in names or self.bases for basis in self.bases[name]]

    def mapped(self, shape: Sequence[int], move: Callable[[Basis], Iterable[int]]) -> LinearLayout:
        moved = {name: tuple(tuple(move(it)) for it in each) for name, each in self.bases.items()}
        return LinearLayout(tuple(shape), moved)

    def transposed(self, order: Sequence[int]) -> LinearLayout:
        """With only those dimensions, in that order."""
        return self.mapped([self.shape[it] for it in order], lambda old: (old[it] for it in order))

    def reshaped(self, shape: Sequence[int]) -> LinearLayout:
        def index(basis: Basis) -> list[int]:
            offset, steps = self.offset(basis), []
            for size in reversed(shape):
                offset, step = divmod(offset, size)
                steps.append(step)
            return steps[::-1]

        return self.mapped(shape, index)

    def clipped(self, shape: Sequence[int]) -> LinearLayout:
        """On a smaller tensor, where the places that would fall outside repeat others."""

        def inside(basis: Basis) -> list[int]:
            return [step if step < size else 0 for step, size in zip(basis, shape, strict=True)]

        return self.mapped(shape, inside)

    def with_registers(self, registers: Iterable[Basis]) -> LinearLayout:
        return LinearLayout(self.shape, {**self.bases, "register": tuple(registers)})

    def without_repeated_registers(self) -> LinearLayout:
        return self.with_registers(filter(any, self.bases["register"]))


class Tile:
    """Builds a layout from the inside out. Each step repeats all that came before it."""

    def __init__(self, rank: int, inputs: Sequence[str]) -> None:
        self.shape = [1] * rank
        self.bases: dict[str, list[Basis]] = {name: [] for name in inputs}

    def repeat(self, name: str, count: int, dim: int | None) -> None:
        """Along a dimension, or with None in place."""
        for _ in powers_below(count):
            self.bases[name].append(tuple(n if d == dim else 0 for d, n in enumerate(self.shape)))
            if dim is not None:
                self.shape[dim] *= 2

    def repeat_each(
        self, name: str, counts: Sequence[int], order: Iterable[int], shared: int | None = None
    ) -> None:
        """Along each dimension in turn, but in place for the `shared` one."""
        for dim in order:
            self.repeat(name, counts[dim], None if dim == shared else dim)

    def arrange(self, **inputs: Sequence[Basis]) -> None:
        """Repeats the tile by bases that count whole tiles."""
        grid = extent((it for each in inputs.values() for it in each), len(self.shape))
        for name, bases in inputs.items():
            self.bases[name] += map(self._scaled, bases)
        self.shape = list(self._scaled(grid))

    def grow(self, shape: Sequence[int], order: Iterable[int]) -> None:
        """Repeats the tile in its innermost input until it covers a shape."""
        for dim in order:
            self.repeat(next(iter(self.bases)), shape[dim] // self.shape[dim], dim)

    def layout(self) -> LinearLayout:
        return LinearLayout(tuple(self.shape), {k: tuple(it) for k, it in self.bases.items()})

    def covering(self, shape: Shape, order: Iterable[int], blocks: Bases) -> LinearLayout:
        """The layout of a tensor whose parts go to the blocks of a cluster by `blocks`."""
        part = part_of_a_block(shape, blocks)
        self.grow(part, order)
        whole = Tile(len(shape), list(self.bases))
        whole.arrange(**self.layout().clipped(part).bases)
        whole.shape = list(part)
        whole.arrange(**LinearLayout(shape, {"block": blocks}).clipped(shape).bases)
        return whole.layout()._replace(shape=shape)

    def _scaled(self, basis: Basis) -> Basis:
        return tuple(step * size for step, size in zip(basis, self.shape, strict=True))


def part_of_a_block(shape: Shape, blocks: Bases) -> Shape:
    splits = extent(blocks, len(shape))
    return tuple(max(size // split, 1) for size, split in zip(shape, splits, strict=True))


def reach(source: LinearLayout, result: LinearLayout) -> str | None:
    """The outermost input across which a conversion must move data; None if nothing moves.

    Data stays within a thread if each thread already has every element that it is to hold, and
    likewise within a warp or a block.
    """
    names = list(source.bases)
    if any(source.places(name) != result.places(name) for name in names[1:]):
        raise UnreadableError
    if source == result:
        return None
    for level, name in enumerate(names[:-1], 1):
        inner, outer = names[:level], names[level:]
        held = Subspace(source.offsets(*inner))
        pairs = zip(source.offsets(*outer), result.offsets(*outer), strict=True)
        if all(it in held for it in (*result.offsets(*inner), *(a ^ b for a, b in pairs))):
            return name
    return names[-1]
