"""Turns a flat run of segments into sections, operations, regions and blocks."""

from collections.abc import Iterable, Sequence

from mlir_ir.analysis.budget import LimitError
from mlir_ir.analysis.pairing import Pairing
from mlir_ir.limits import MAX_NESTING
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.model.section import Alias, Section
from mlir_ir.syntax.segments import (
    ALIAS,
    CLOSING,
    LABEL,
    MARKER,
    OPENING,
    OPERATION,
    REOPENING,
    Segment,
)

Unit = Operation | Block


def unit_of(segment: Segment) -> object:
    """What a segment is the text of. That of a closing brace is the op, and not its region."""
    return segment.owner.parent if isinstance(segment.owner, Region) else segment.owner


def op_of(segment: Segment) -> Operation:
    """For a segment with a region's brace."""
    op = unit_of(segment)
    assert isinstance(op, Operation)
    return op


def units_within(regions: Sequence[Region]) -> list[Unit]:
    """The blocks and ops at every depth, each before its contents."""
    units: list[Unit] = []
    _gather(regions, units)
    return units


def _gather(regions: Sequence[Region], units: list[Unit]) -> None:
    for region in regions:
        for block in region.blocks:
            units.append(block)
            for op in block.operations:
                units.append(op)
                if op.bodies:
                    _gather(op.bodies, units)


class Nest:
    """What a run of segments makes. `units` has ops and blocks, each before its contents."""

    def __init__(self, block: Block, section: Section, pairing: Pairing, depth: int = 0) -> None:
        self.units: list[Unit] = []
        self.aliases: list[Alias] = []
        # The new ops of `block`, which are not added to it.
        self.outermost: list[Operation] = []
        self._section, self._pairing, self._depth = section, pairing, depth
        self._block, self._operations = block, self.outermost
        self._enclosing: list[tuple[Block, list[Operation]]] = []

    def add(self, segments: Iterable[Segment]) -> None:
        """Carries on from the segments before."""
        block, operations, enclosing = self._block, self._operations, self._enclosing
        units, section, depth = self.units, self._section, self._depth
        strays, ends = self._pairing.strays, self._pairing.ends
        for segment in segments:
            kind = segment.kind
            if kind in (CLOSING, REOPENING) and segment not in strays:
                region = segment.owner = block.region
                region.closer = segment
                assert region.parent
                op = region.parent
                block, operations = enclosing.pop()
            elif kind in (OPERATION, OPENING, CLOSING, REOPENING):
                op = segment.owner = Operation(segment, block)
                operations.append(op)
                units.append(op)
                if kind == OPERATION and not ends:
                    continue
            elif kind == LABEL:
                if block.segment or operations or not enclosing:
                    block = Block(block.region)
                    block.region.blocks.append(block)
                    operations = block.operations
                    units.append(block)
                block.segment, segment.owner = segment, block
            elif kind == ALIAS:
                segment.owner = Alias(segment, section, block.region)
                self.aliases.append(segment.owner)
            else:
                segment.owner = None

            if kind in (OPENING, REOPENING):
                if depth + len(enclosing) >= MAX_NESTING:
                    raise LimitError(segment, f"regions may be nested at most {MAX_NESTING} deep")
                enclosing.append((block, operations))
                region = Region(op)
                region.opener = segment
                op.bodies += (region,)
                block = Block(region)
                region.blocks.append(block)
                operations = block.operations
                units.append(block)
            # The last segment of a run can also end the regions around the run.
            if segment in ends:
                for _ in range(min(ends[segment], len(enclosing))):
                    block, operations = enclosing.pop()
        self._block, self._operations = block, operations


def sections(segments: Sequence[Segment]) -> list[tuple[Segment | None, Sequence[Segment]]]:
    """Each section's marker and segments. A marker in an op that closes later is a comment."""
    cuts: list[int] = []
    inside: list[int] = []
    depth = 0
    for index, segment in enumerate(segments):
        kind = segment.kind
        if kind == OPERATION:
            continue
        if kind == MARKER:
            (inside if depth else cuts).append(index)
        elif kind == OPENING or (kind == REOPENING and not depth):
            depth += 1
        elif kind == CLOSING and depth:
            depth -= 1
            if not depth:
                inside.clear()
    cuts += inside
    starts, ends = [-1, *cuts], [*cuts, len(segments)]
    return [
        (segments[start] if start >= 0 else None, segments[start + 1 : end])
        for start, end in zip(starts, ends, strict=True)
    ]
