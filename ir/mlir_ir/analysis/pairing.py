"""Which braces have no partner, and where an unclosed region ends, as indentation suggests.

Indentation counts only in a section whose braces do not balance.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Final

from mlir_ir.syntax.segments import (
    ALIAS,
    CLOSING,
    LABEL,
    MARKER,
    METADATA,
    OPENING,
    OPERATION,
    REOPENING,
    Segment,
)
from mlir_ir.syntax.source import MID_LINE, Source

_FUNCTION: Final = re.compile(r'"?(?:\w+\.)*func\b').match
_MODULE: Final = re.compile(r'"?(?:\w+\.)*module\b').match
# Each takes a pass over the section's braces. Any further ones are those left over by counting.
_MOST_WEIGHED: Final = 8
_NONE: Final = -1


class Brace:
    """`margin` is its segment's. It is `odd` if the line beside it shows it to be out of place."""

    __slots__ = ("margin", "odd", "of_function", "opens", "segment")

    def __init__(self, source: Source, segment: Segment, opens: bool) -> None:
        self.segment = segment
        self.opens = opens
        self.margin = source.margin(segment)
        self.of_function = segment.kind == OPENING and _FUNCTION(segment.text) is not None
        if segment.kind == OPENING:
            self.odd = _looks_empty(source, segment)
        else:
            self.odd = segment.kind == CLOSING and _closes_early(source, segment, self.margin)


class Pairing:
    """How the segments nest, where that is other than their braces say."""

    def __init__(self) -> None:
        # The segments with a brace that has no partner, by the marker of their section.
        self.unpaired: dict[Segment | None, list[Segment]] = {}
        self.strays: set[Segment] = set()
        self.unclosed: set[Segment] = set()
        # How many unclosed regions end after a segment.
        self.ends: dict[Segment, int] = {}

    def closes(self, segment: Segment) -> bool:
        return segment.kind in (CLOSING, REOPENING) and segment not in self.strays

    def step(self, segment: Segment) -> int:
        """How much deeper the text after a segment is than that before it."""
        opens = segment.kind in (OPENING, REOPENING)
        return opens - self.closes(segment) - self.ends.get(segment, 0)

    def reach(self, segments: Iterable[Segment]) -> tuple[int, int]:
        """How a run changes the depth, and how many of the ops around its start it restructures.

        Both are 0 for a run of whole ops.
        """
        depth = outermost = 0
        for segment in segments:
            if segment.kind == LABEL or self.closes(segment):
                outermost = max(outermost, 1 - depth)
            depth += self.step(segment)
            outermost = max(outermost, -depth)
        return depth, outermost

    def hand_over(self, old: Segment, new: Segment) -> None:
        if old in self.strays:
            self.strays.remove(old)
            self.strays.add(new)
        if old in self.ends:
            self.ends[new] = self.ends.pop(old)

    def differences(self, other: "Pairing") -> set[Segment]:
        moved = self.ends.items() ^ other.ends.items()
        return (self.strays ^ other.strays) | {segment for segment, _ in moved}


def pair(source: Source, sections: Sequence[tuple[Segment | None, Sequence[Segment]]]) -> Pairing:
    """Of each section's segments, only those with a region's brace are needed."""
    pairing = Pairing()
    markers = {marker for marker, _ in sections}
    for marker, segments in sections:
        missing, extra = _count(segments)
        if not missing and not extra:
            continue
        braces = _braces(source, segments)
        strays = _unpaired(braces[::-1], False, extra)
        unclosed = _unpaired(braces, True, missing)
        pairing.strays.update(brace.segment for brace in strays)
        pairing.unclosed.update(brace.segment for brace in unclosed)
        unpaired = {brace.segment for brace in (*strays, *unclosed)}
        pairing.unpaired[marker] = sorted(unpaired, key=lambda segment: segment.order)
        pending = {brace.segment: brace for brace in unclosed}
        for segment in pairing.unpaired[marker]:
            if segment in pending:
                _find_ends(source, pairing, segment, pending, markers)
    return pairing


def _count(segments: Sequence[Segment]) -> tuple[int, int]:
    """How many `}` are missing, and how many are extra."""
    depth = extra = 0
    for segment in segments:
        kind = segment.kind
        if kind in (CLOSING, REOPENING):
            if depth:
                depth -= 1
            else:
                extra += 1
        if kind in (OPENING, REOPENING):
            depth += 1
    return depth, extra


def _braces(source: Source, segments: Sequence[Segment]) -> list[Brace]:
    braces: list[Brace] = []
    for segment in segments:
        if segment.kind == REOPENING:
            braces += [Brace(source, segment, False), Brace(source, segment, True)]
        elif segment.kind in (OPENING, CLOSING):
            notes = segment.piece.notes
            brace: Brace | None = notes.get(segment)
            if brace is None:
                brace = notes[segment] = Brace(source, segment, segment.kind == OPENING)
            braces.append(brace)
    return braces


def _looks_empty(source: Source, opener: Segment) -> bool:
    """Whether the line after a `{` is no deeper, as when the `{` has just been typed."""
    below = source.after(opener)
    if below is None or below.kind == LABEL or _may_be_flat(opener):
        return False
    return MID_LINE < source.margin(below) <= _depth_of(source, opener)


def _may_be_flat(opener: Segment) -> bool:
    """A function or a module is taken to have contents, even if they are not indented."""
    return bool(_FUNCTION(opener.text) or _MODULE(opener.text))


def _depth_of(source: Source, opener: Segment) -> int:
    """Its margin. An op at the left edge, below an indented one, is taken as that one's sibling."""
    margin, above = source.margin(opener), source.before(opener)
    if margin or above is None or opener.kind == REOPENING:
        return margin
    if "@" in opener.text or _may_be_flat(opener):
        return margin
    return max(source.margin(above), 0)


def _closes_early(source: Source, closer: Segment, margin: int) -> bool:
    """Whether deeper lines follow, or it doubles the `}` of a function that has a sibling next."""
    below = source.after(closer)
    if below is None or margin == MID_LINE:
        return False
    if source.margin(below) > margin:
        return True
    above = source.before(closer)
    doubles = above is not None and above.kind == CLOSING and source.margin(above) == margin
    return doubles and _FUNCTION(below.text) is not None


def _unpaired(braces: list[Brace], opens: bool, count: int) -> list[Brace]:
    """The `count` braces of one kind to do without. For `}`, the list runs backwards."""
    braces = list(braces)
    taken: list[Brace] = []
    while len(taken) < count:
        partners, parents, left_over = _match(braces, opens)
        if len(taken) == _MOST_WEIGHED:
            return taken + [braces[index] for index in left_over]
        taken.append(braces.pop(_likeliest(braces, opens, partners, parents)))
    return taken


def _match(braces: list[Brace], opens: bool) -> tuple[list[int], list[int], list[int]]:
    """By counting alone: each one's partner, the one around it, and those with no partner."""
    partners = [_NONE] * len(braces)
    parents = [_NONE] * len(braces)
    stack = [_NONE]
    for index, brace in enumerate(braces):
        if brace.opens == opens:
            parents[index] = stack[-1]
            stack.append(index)
        elif len(stack) > 1:
            partners[stack.pop()] = index
    return partners, parents, stack[1:]


def _likeliest(braces: list[Brace], opens: bool, partners: list[int], parents: list[int]) -> int:
    """Doing without a brace hands its partner to the one around it, and so on outwards.

    This is the one for which that lines the most pairs up.
    """
    # Where a function first holds another that is indented as its sibling.
    swallows: dict[int, int] = {}
    for index, parent in enumerate(parents):
        inner, outer = braces[index], braces[parent]
        if inner.of_function and parent >= 0 and outer.of_function and inner.margin <= outer.margin:
            swallows.setdefault(parent, index)
    gains: dict[int, int] = {}
    best = (-1, False, 0)
    for index, parent in enumerate(parents):
        brace, partner = braces[index], partners[index]
        if brace.opens != opens:
            continue
        if partner == _NONE:
            gain = 0
        elif parent in gains:
            margin = braces[partner].margin
            gain = gains[parent] + (index < swallows.get(parent, 0))
            if margin != MID_LINE:
                gain += (braces[parent].margin == margin) - (brace.margin == margin)
        else:
            continue
        gains[index] = gain
        score = gain + (brace.odd or index in swallows)
        if score >= best[0]:
            # Among equals, the innermost that is left over, or else the first.
            best = max(best, (score, partner == _NONE, index if partner == _NONE else -index))
    return abs(best[2])


def _find_ends(
    source: Source,
    pairing: Pairing,
    first: Segment,
    pending: dict[Segment, Brace],
    markers: set[Segment | None],
) -> None:
    """Ends an unclosed region, and those of `pending` that lie in it."""
    # The open regions: None for one that has its `}`.
    stack: list[_Unclosed | None] = [_Unclosed(source, pending.pop(first))]
    last = first
    for segment in islice(source.segments(first), 1, None):
        if segment in markers:
            break
        if segment.kind == MARKER:
            continue
        closes = pairing.closes(segment)
        while stack and (top := stack[-1]) and (closes or top.ends_before(segment)):
            stack.pop()
            pairing.ends[last] = pairing.ends.get(last, 0) + 1
        if not stack:
            return
        if closes:
            stack.pop()
        if segment.kind in (OPENING, REOPENING):
            brace = pending.pop(segment, None)
            stack.append(_Unclosed(source, brace) if brace else None)
        if segment.kind not in (ALIAS, METADATA):
            last = segment
    pairing.ends[last] = pairing.ends.get(last, 0) + len(stack)


class _Unclosed:
    """A region that holds the lines after its `{` that are indented further than its op."""

    def __init__(self, source: Source, brace: Brace) -> None:
        opener = brace.segment
        self._source, self._brace = source, brace
        self._margin = _depth_of(source, opener)
        # A function or a module is taken to have contents, even if they are not indented.
        below = source.after(opener)
        self._flat = False
        if below and below.kind in (OPERATION, OPENING) and source.margin(below) == brace.margin:
            self._flat = _may_be_flat(opener)

    def ends_before(self, segment: Segment) -> bool:
        margin = self._source.margin(segment)
        if margin == MID_LINE or margin > self._margin:
            return False
        if segment.kind == LABEL:
            return margin < self._brace.margin
        if margin < self._margin or segment.kind in (ALIAS, METADATA):
            return True
        if self._flat:
            return self._brace.of_function and _FUNCTION(segment.text) is not None
        return True
