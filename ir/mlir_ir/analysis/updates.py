"""Works out which units a change of segments affects, and has the program redo only those."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from mlir_ir.analysis.budget import LimitError
from mlir_ir.analysis.declarations import order_of
from mlir_ir.analysis.nesting import Unit, op_of, unit_of
from mlir_ir.analysis.parts import is_split
from mlir_ir.analysis.program import Program, ReshapedError
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.model.section import Alias, Section
from mlir_ir.syntax.segments import ALIAS, MARKER, OPENING, OPERATION, REOPENING, Segment
from mlir_ir.syntax.source import Change, Source

_FEW_SEGMENTS = 2_000


class _NotLocalError(Exception):
    """The change alters sections, or much of the text."""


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
        self.old_pairing = program.pairing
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
        for pair in pairs:
            self.old_pairing.hand_over(*pair)
        old, new = old[front : len(old) - back], new[front : len(new) - back]
        before = self.change.new[front - 1] if front else before

        aliases = [owner for owner in owners if isinstance(owner, Alias)]
        self._drop_aliases([*aliases, *_aliases_of(old)])
        self.program.add_aliases(sorted(aliases, key=lambda alias: alias.segment.order))
        run = self._with_repairs(Change(before, old, new))
        if run.old or run.new:
            self._restructure(self._whole_ops(run), old)
        # An op whose opening is gone was built anew, even if its closing was handed over.
        for segment in old:
            segment.owner = None
        self._reread([owner for owner in owners if isinstance(owner, Unit)])
        for section in list(self.realiased):
            self._reread(self.program.alias_users(section))

    def _with_repairs(self, run: Change) -> Change:
        """Widens a run to each segment that now pairs differently."""
        was = self.old_pairing
        if not was.unpaired and was.reach(run.old) == was.reach(run.new) == (0, 0):
            return run
        if not self.program.pair_again(self.source):
            raise _NotLocalError
        moved = was.differences(self.program.pairing).difference(run.old, run.new)
        if moved:
            first = min(moved, key=lambda segment: segment.order)
            last = max(moved, key=lambda segment: segment.order)
            if not run.before or last.order > run.before.order:
                run = _extended(run, self._up_to(last, self._after(run)))
            if run.before and first.order <= run.before.order:
                run = self._from(first, run)
        return run

    def _whole_ops(self, run: Change) -> Change:
        """Widens a run to the ops that it cuts through."""
        pairing = self.program.pairing
        old_depth, old_reach = self.old_pairing.reach(run.old)
        depth, new_reach = pairing.reach(run.new)
        if old_depth != depth:
            raise _NotLocalError
        if levels := max(old_reach, new_reach):
            op = _outwards(self._place(self._anchor(run))[1], levels - 1)
            if op is None:
                raise _NotLocalError
            run = self._from(op.segment, run)
        return _extended(run, self._to_depth_zero(self._after(run), depth + levels))

    def _restructure(self, run: Change, dead: list[Segment]) -> None:
        """Replaces a run of whole ops. The aliases of its `dead` segments are dropped already.

        Most runs are spliced into their block, as when `%b` is typed or deleted here:

            scf.if %c {
              %a = ...
              %b = ...
            }

        But the `scf.if` is built again when its region gains or loses its entry block, as when both
        lines are deleted, or when the first is typed into empty braces or above a `^label:`.
        """
        self._require_few(2 * (len(run.old) + len(run.new)))
        self._drop_aliases(_aliases_of(set(run.old).difference(dead)))
        anchor = self._anchor(run)
        block, enclosing = self._place(anchor)
        owners = [segment.owner for segment in run.old]
        gone = [op for op in owners if isinstance(op, Operation) and op.block is block]
        if block is None or (enclosing and _moves_entry(enclosing, block, anchor, gone, run.new)):
            self._rebuild(enclosing, run.new)
        else:
            self._splice(block, self._index(block, gone, anchor), len(gone), run.new)

    def _anchor(self, run: Change) -> Segment | None:
        """The last segment before a run that says which block the run starts in."""
        for segment in self.source.backwards(run.before) if run.before else ():
            if segment.owner is not None and not isinstance(segment.owner, Alias):
                return segment
        return None

    def _place(self, anchor: Segment | None) -> tuple[Block | None, Operation | None]:
        """The block and the op that the text after a segment lies in."""
        block = block_after(self.program, self.source, anchor)
        op = block.region.parent if block else None
        if anchor and anchor.kind in (OPENING, REOPENING):
            op = op_of(anchor)
        if anchor and (ended := self.old_pairing.ends.get(anchor)):
            op = _outwards(op, ended - 1)
            assert op
            return op.block, op.parent
        return block, op

    def _after(self, run: Change) -> Iterator[Segment]:
        last = run.new[-1] if run.new else run.before
        return islice(self.source.segments(last), 1 if last else 0, None)

    def _from(self, first: Segment, run: Change) -> Change:
        """Widens a run back to `first`."""
        assert run.before
        earlier = self.source.backwards(run.before)
        added = self._up_to(first, earlier)[::-1]
        return Change(next(earlier, None), added + run.old, added + run.new)

    def _up_to(self, last: Segment, segments: Iterator[Segment]) -> list[Segment]:
        taken = []
        for segment in segments:
            # An edit can move the blame for a brace in another section.
            if isinstance(segment.owner, Section):
                raise _NotLocalError
            taken.append(segment)
            if segment is last:
                break
        return taken

    def _to_depth_zero(self, segments: Iterator[Segment], depth: int) -> list[Segment]:
        taken = []
        while depth > 0:
            taken.append(next(segments))
            depth += self.program.pairing.step(taken[-1])
        return taken

    def _index(self, block: Block, gone: list[Operation], anchor: Segment | None) -> int:
        """Where the removed ops are in their block, or else where the new ones go."""
        ops = block.operations
        last = self.change.before if gone else anchor
        if last is None:
            return ops.index(gone[0]) if gone else 0
        place = last.piece.index, last.start + 1
        start = bisect_left(ops, min(place, order_of(gone[0])) if gone else place, key=order_of)
        return ops.index(gone[0], max(start - 1, 0)) if gone else start

    def _rebuild(self, op: Operation | None, fresh: Sequence[Segment] = ()) -> None:
        if op is None:
            raise _NotLocalError
        following, added = self.source.segments(op.segment), set(fresh)
        segments = [next(following)]
        segments += self._to_depth_zero(following, self.program.pairing.step(op.segment))
        self._require_few(2 * len(segments))
        self._drop_aliases(_aliases_of([it for it in segments if it not in added]))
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


def _moves_entry(
    op: Operation, block: Block, anchor: Segment | None, gone: list[Operation], new: list[Segment]
) -> bool:
    """Whether replacing the `gone` ops of a block may add or remove an entry block of `op`."""
    if block.segment:
        # Text between the `{` and the first label would be a block of its own.
        return any(body.opener is anchor for body in op.bodies)
    replaced = bool(gone) and any(segment.kind in (OPERATION, OPENING) for segment in new)
    return len(block.operations) == len(gone) and not replaced


def _aliases_of(segments: Iterable[Segment]) -> list[Alias]:
    return [segment.owner for segment in segments if isinstance(segment.owner, Alias)]


def _outwards(op: Operation | None, levels: int) -> Operation | None:
    for _ in range(levels):
        op = op.parent if op else None
    return op


def _extended(run: Change, following: list[Segment]) -> Change:
    return Change(run.before, run.old + following, run.new + following)


def _alike(old: Sequence[Segment], new: Sequence[Segment]) -> int:
    pairs = enumerate(zip(old, new, strict=False))
    return next((i for i, (a, b) in pairs if a.kind != b.kind), min(len(old), len(new)))


def _hand_over(old: Segment, new: Segment) -> Unit | Alias | None:
    """Gives a new segment the place of an old one, and returns what must be read again."""
    owner = new.owner = old.owner
    if isinstance(owner, Region):
        owner.closer = new
    elif isinstance(owner, (Operation, Block, Alias)):
        owner.segment = new
    if isinstance(owner, (Region, Operation)):
        op = op_of(new)
        for body in op.bodies:
            if body.opener is old:
                body.opener = new
        return op
    assert owner is None or isinstance(owner, (Block, Alias))
    return owner
