"""A text that is to be scanned and cut into pieces, kept as the strings that it came from."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

from mlir_ir.findings import Span
from mlir_ir.syntax.literals import long_literals
from mlir_ir.syntax.segments import Segment, scan


class Patchwork:
    """Its long literals are neither copied nor scanned. Those that are `known` are not sought."""

    def __init__(self, parts: list[str], known: Sequence[Span] = ()) -> None:
        self._parts = parts
        self._offsets = list(accumulate(map(len, parts), initial=0))
        self.length = self._offsets[-1]
        self._literals: list[Span] = []
        at = 0
        for start, end in known:
            self._search(at, start)
            self._literals.append((start, end))
            at = end
        self._search(at, self.length)

    def slice(self, start: int, end: int) -> str:
        """A slice that is one whole part is that very string."""
        offsets = self._offsets
        first, last = bisect_right(offsets, start) - 1, bisect_left(offsets, end)
        return "".join(
            [
                self._parts[index][max(start - offsets[index], 0) : end - offsets[index]]
                for index in range(first, last)
            ]
        )

    def literals(self, start: int, end: int) -> list[Span]:
        """Those that lie within a span, counted from its start."""
        first, last = bisect_left(self._literals, (start,)), bisect_left(self._literals, (end,))
        return [(a - start, b - start) for a, b in self._literals[first:last] if b <= end]

    def scan(self, start: int, end: int) -> list[Segment]:
        """The segments of a span, which must not begin inside a segment or a comment."""
        stretches: list[str] = []
        # Where each literal is in the text that is scanned, and how much is left out up to there.
        places: list[int] = []
        skipped, at = [0], start
        for low, high in self.literals(start, end):
            stretches.append(self.slice(at, start + low + 2))
            places.append(start + low - skipped[-1] + 2)
            skipped.append(skipped[-1] + high - low - 4)
            at = start + high - 2
        stretches.append(self.slice(at, end))
        segments = scan("".join(stretches), start)
        if places:
            for segment in segments:
                segment.start += skipped[bisect_left(places, segment.start)]
                segment.end += skipped[bisect_left(places, segment.end)]
        return segments

    def _search(self, start: int, end: int) -> None:
        self._literals += [(start + a, start + b) for a, b in long_literals(self.slice(start, end))]
