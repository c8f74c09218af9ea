"""difflib's matcher, which alone is quadratic in the number of changes, for long copies."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from difflib import Match, SequenceMatcher


class Matcher(SequenceMatcher[Hashable]):
    """Items that come once on each side match first. Of equal items, the earlier one matches."""

    def __init__(self, old: Sequence[Hashable], new: Sequence[Hashable]) -> None:
        super().__init__(None, old, new)
        self._old, self._new = old, new

    def get_matching_blocks(self) -> list[Match]:
        old, new = self._old, self._new
        blocks: list[Match] = []
        low = start = 0
        for high, end in [*_anchors(old, new), (len(old), len(new))]:
            if low < high and start < end:
                for a, b, size in _between(old[low:high], new[start:end]):
                    _add(blocks, Match(low + a, start + b, size))
            _add(blocks, Match(high, end, int(high < len(old))))
            low, start = high + 1, end + 1
        return [*blocks, Match(len(old), len(new), 0)]


def _add(blocks: list[Match], block: Match) -> None:
    last = blocks[-1] if blocks else None
    if last and (last.a + last.size, last.b + last.size) == (block.a, block.b):
        blocks[-1] = Match(last.a, last.b, last.size + block.size)
    elif block.size:
        blocks.append(block)


def _between(old: Sequence[Hashable], new: Sequence[Hashable]) -> Iterator[Match]:
    unequal = (at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b)
    common = next(unequal, min(len(old), len(new)))
    yield Match(0, 0, common)
    for a, b, size in SequenceMatcher(None, old[common:], new[common:]).get_matching_blocks():
        yield Match(common + a, common + b, size)


def _anchors(old: Sequence[Hashable], new: Sequence[Hashable]) -> list[tuple[int, int]]:
    """The most pairs of unique items that are in the same order on both sides."""
    old_counts, new_counts = Counter(old), Counter(new)
    places = {it: at for at, it in enumerate(new) if old_counts[it] == new_counts[it] == 1}
    # For each length, the run of that many pairs that ends soonest in `new`, by its last pair.
    ends: list[tuple[int, int]] = []
    before: dict[tuple[int, int], tuple[int, int] | None] = {}
    for pair in ((at, places[it]) for at, it in enumerate(old) if it in places):
        length = bisect_left(ends, pair[1], key=lambda it: it[1])
        before[pair] = ends[length - 1] if length else None
        ends[length : length + 1] = [pair]
    anchors = ends[-1:]
    while anchors and (previous := before[anchors[-1]]):
        anchors.append(previous)
    return anchors[::-1]
