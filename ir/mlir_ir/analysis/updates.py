"""Works out which units a change of segments affects, and has the program redo only those."""

from bisect import bisect_left
from collections.abc import Sequence

from mlir_ir.analysis.aliases import Alias
from mlir_ir.analysis.budget import LimitError
from mlir_ir.analysis.declarations import order_of
from mlir_ir.analysis.nesting import Unit, reach, unit_of
from mlir_ir.analysis.parts import is_split
from mlir_ir.analysis.program import Program, ReshapedError
from mlir_ir.analysis.scope import Section
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.syntax.segments import ALIAS, CLOSING, MARKER, OPENING, REOPENING, Segment
from mlir_ir.syntax.source import Change, Source

_FEW_SEGMENTS = 2_000


class _NotLocalError(Exception):
    """The change alters sections, the pairing of braces, or much of the text."""


def update(program: Program, source: Source, change: Change) -> bool:
    """Applies a change. If it returns False, the program is spoilt and must be built afresh."""
    # Any edit may change what the parts are, and which of them are MLIR.
    if program.has_parts or (program.has_headers and is_split(source)):
        return False
    try:
        _Update(program, source, change).run()
    except (_NotLocalError, LimitError):
        return False
    program.settle()
    return True


def block_after(program: Program, source: Source, segment: Segment | None) -> Block | None:
    """The block in which the text after a segment lies; None if its region has no blocks."""
    for each in source.backwards(segment) if segment else ():
        owner = each.owner
        if isinstance(owner, Block):
            return owner
        if isinstance(owner, Section):
            return owner.region.blocks[0]
        op = unit_of(each)
        if isinstance(op, Operation):
            if each.kind not in (OPENING, REOPENING):
                return op.block
            blocks = next(body for body in op.bodies if body.opener is each).blocks
            return blocks[0] if blocks else None
    return program.sections[0].region.blocks[0]


class _Update:
    def __init__(self, program: Program, source: Source, change: Change) -> None:
        self.program, self.source, self.change = program, source, change
        # The sections whose aliases changed.
        self.realiased: set[Section] = set()

    def run(self) -> None:
        before, old, new = self.change
        self._require_few(len(old) + len(new))
        if any(segment.kind == MARKER for segment in (*old, *new)):
            raise _NotLocalError
        # Segments of the same kinds at either end keep their owners, with all that is inside them.
        front = _alike(old, new)
        back = _alike(old[front:][::-1], new[front:][::-1])
        pairs = [
            *zip(old[:front], new, strict=False),
            *zip(old[::-1], new[::-1][:back], strict=False),
        ]
        owners = {_hand_over(*pair): None for pair in pairs}
        old, new = old[front : len(old) - back], new[front : len(new) - back]
        before = self.change.new[front - 1] if front else before

        aliases = [owner for owner in owners if isinstance(owner, Alias)]
        self._drop_aliases([*aliases, *(segment.owner for segment in old if segment.kind == ALIAS)])
        self.program.add_aliases(sorted(aliases, key=lambda alias: alias.segment.order))
        if old or new:
            self._restructure(before, old, new)
        # An op whose opening is gone was built anew, even if its closing was handed over.
        for segment in old:
            segment.owner = None
        self._reread([owner for owner in owners if isinstance(owner, Unit)])
        for section in list(self.realiased):
            self._reread(self.program.alias_users(section))

    def _restructure(self, before: Segment | None, old: list[Segment], new: list[Segment]) -> None:
        (old_depth, old_reach), (new_depth, new_reach) = reach(old), reach(new)
        if old_depth != new_depth:
            raise _NotLocalError
        anchor = before
        while anchor and (anchor.owner is None or isinstance(anchor.owner, Alias)):
            anchor = next((it for it in self.source.backwards(anchor) if it is not anchor), None)
        block = block_after(self.program, self.source, anchor)
        opened = anchor is not None and anchor.kind in (OPENING, REOPENING)
        enclosing = _holder(anchor) if anchor and opened else block.region.parent if block else None

        levels = max(old_reach, new_reach, 1 if new_depth else 0)
        gone = [op for it in old if isinstance(op := it.owner, Operation) and op.block is block]
        if block and not levels:
            # Whether a region has an entry block, and which, is decided when its op is built.
            emptied = len(block.operations) == len(gone) and not block.segment
            if enclosing is None or not (emptied or (opened and block.segment)):
                start = self._index(block, gone, anchor)
                self._splice(block, start, len(gone), new)
                return
        for _ in range(levels - 1):
            enclosing = enclosing.parent if enclosing else None
        self._rebuild(enclosing, new)

    def _index(self, block: Block, gone: list[Operation], anchor: Segment | None) -> int:
        """Where the removed ops are in their block, or else where the new ones go."""
        ops = block.operations
        last = self.change.before if gone else anchor
        if last is None:
            return ops.index(gone[0]) if gone else 0
        start = bisect_left(ops, (last.piece.index, last.start + 1), key=order_of)
        return ops.index(gone[0], max(start - 1, 0)) if gone else start

    def _rebuild(self, op: Operation | None, fresh: Sequence[Segment] = ()) -> None:
        if op is None or not op.block.region.scope.section.balanced:
            raise _NotLocalError
        segments, depth, added = [], 0, set(fresh)
        for segment in self.source.segments(op.segment):
            segments.append(segment)
            depth += (segment.kind == OPENING) - (segment.kind == CLOSING)
            if not depth:
                break
        self._require_few(2 * len(segments))
        self._drop_aliases([it.owner for it in segments if it.kind == ALIAS and it not in added])
        self._splice(op.block, op.block.operations.index(op), 1, segments)

    def _require_few(self, segments: int) -> None:
        """Building afresh is quicker than removing and adding many, and it can be interrupted."""
        if segments > max(_FEW_SEGMENTS, self.source.line_count):
            raise _NotLocalError

    def _splice(self, block: Block, start: int, count: int, segments: list[Segment]) -> None:
        if any(segment.kind == ALIAS for segment in segments):
            self.realiased.add(block.region.scope.section)
        self.program.splice(block, start, count, segments)

    def _reread(self, units: list[Unit]) -> None:
        for unit in sorted(units, key=order_of):
            # A unit that was built again since it was listed no longer owns its segment.
            if unit.segment and unit.segment.owner is unit:
                try:
                    self.program.reread(unit)
                except ReshapedError as error:
                    self._rebuild(error.op)

    def _drop_aliases(self, aliases: list[Alias]) -> None:
        for alias in aliases:
            self.program.remove_alias(alias)
            self.realiased.add(alias.section)


def _alike(old: Sequence[Segment], new: Sequence[Segment]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((i for i, (a, b) in pairs if a.kind != b.kind), min(len(old), len(new)))


def _holder(segment: Segment) -> Operation:
    op = unit_of(segment)
    assert isinstance(op, Operation)
    return op


def _hand_over(old: Segment, new: Segment) -> Unit | Alias | None:
    """Gives a new segment the place of an old one, and returns what must be read again."""
    owner = new.owner = old.owner
    if isinstance(owner, Region):
        owner.closer = new
    elif owner:
        owner.segment = new
    if isinstance(owner, (Region, Operation)):
        op = _holder(new)
        for body in op.bodies:
            if body.opener is old:
                body.opener = new
        return op
    assert owner is None or isinstance(owner, (Block, Alias))
    return owner
