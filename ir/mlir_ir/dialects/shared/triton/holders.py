"""A linear layout read backwards: from an element to the places that hold it."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.triton.linear import LinearLayout, Subspace, powers_below
from mlir_ir.model.types import Shape


class Holders:
    """A place is one number, with the bits of the layout's innermost input lowest."""

    def __init__(self, layout: LinearLayout) -> None:
        self.layout = layout
        self._space = Subspace(layout.offsets())

    def first(self, index: Sequence[int]) -> int:
        """The least place that holds an element."""
        return self._space.solve(self.layout.offset(index))

    def parts(self, place: int) -> dict[str, int]:
        """The number of each input, such as the lane."""
        parts = {}
        for name in self.layout.bases:
            place, parts[name] = divmod(place, self.layout.places(name))
        return parts

    def repeats(self, name: str) -> list[int]:
        """The bits in which the numbers of one input can differ and hold the same element."""
        return [part for place in self._space.kernel if (part := self.parts(place)[name])]

    def sharers(self, name: str) -> int:
        return Subspace(self.repeats(name)).size

    def tile(self, *names: str) -> Shape:
        """The largest box in which those inputs do not change."""
        changes = self._changes(names)
        return tuple(
            min(it, default=size) for it, size in zip(changes, self.layout.shape, strict=True)
        )

    def period(self, *names: str) -> Shape:
        """The least box that repeats to give those inputs everywhere. It holds a `tile`."""
        changes = self._changes(names)
        pairs = zip(changes, self.layout.shape, strict=True)
        return tuple(2 * max(steps) if steps else size for steps, size in pairs)

    def run(self, most: int) -> Shape:
        """The elements, at most so many, that are neighbours both in the tensor and in place."""
        bases, rank = next(iter(self.layout.bases.values())), len(self.layout.shape)
        dim = next((dim for dim in range(rank) if bases and bases[0][dim]), 0)
        length = 1
        for basis in bases:
            if basis != _along(dim, length, rank) or length >= most:
                break
            length *= 2
        # A swizzle of single elements reorders a run from one row to the next.
        later = bases[length.bit_length() - 1 :]
        length = min([length, *(it[dim] & -it[dim] for it in later if it[dim])])
        return tuple(length if each == dim else 1 for each in range(rank))

    def owned(self, part: Shape) -> int:
        """How many of the innermost input's first places hold only the corner `part`."""
        name, rank = next(iter(self.layout.bases)), len(part)
        steps = (_along(dim, it, rank) for dim in range(rank) for it in powers_below(part[dim]))
        inside = Subspace(
            [*(self.parts(self.first(it))[name] for it in steps), *self.repeats(name)]
        )
        places = self.layout.places(name)
        return next((it for it in powers_below(places) if it not in inside), places)

    def _changes(self, names: Sequence[str]) -> list[list[int]]:
        """For each dimension, the steps along it that change one of the inputs."""
        shape = self.layout.shape

        def changes(dim: int, step: int) -> bool:
            parts = self.parts(self.first(_along(dim, step, len(shape))))
            return any(parts[name] for name in names)

        return [
            [step for step in powers_below(size) if changes(dim, step)]
            for dim, size in enumerate(shape)
        ]


def _along(dim: int, step: int, rank: int) -> Shape:
    return tuple(step if each == dim else 0 for each in range(rank))
