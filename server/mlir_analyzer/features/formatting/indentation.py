"""The column at which each segment starts, when it starts a line."""

from mlir_ir.analysis.cascades import continues_unknown_op
from mlir_ir.model.operation import Block, Operation, Region
from mlir_ir.model.section import Alias, Section
from mlir_ir.syntax.segments import Segment
from mlir_ir.syntax.source import Source

STEP = 2


def width(indentation: str) -> int:
    return len(indentation.expandtabs(STEP))


class Columns:
    def __init__(self, source: Source) -> None:
        self._source = source
        self._braces: dict[Region, int] = {}

    def of(self, segment: Segment) -> int | None:
        """None where the depth cannot be trusted, as in a section whose braces do not balance."""
        owner = segment.owner
        if isinstance(owner, Section):
            return 0
        if isinstance(owner, Alias):
            return 0 if owner.section.balanced and not owner.nested else None
        if isinstance(owner, Operation):
            # Only its indentation shows that a line belongs to the unknown op before it.
            continues = continues_unknown_op(self._source, owner)
            if continues and not self._follows_a_line_start(segment):
                return None
            region, inset = owner.block.region, STEP * (1 + continues)
        elif isinstance(owner, Block | Region):
            region, inset = owner.region if isinstance(owner, Block) else owner, 0
        else:
            return None
        return max(self._brace(region) + inset, 0) if region.scope.section.balanced else None

    def _follows_a_line_start(self, segment: Segment) -> bool:
        source = self._source
        before = source.segment_at(source.span(segment)[0] - 1)
        start = source.span(before or segment)[0]
        return source.position(start)[1] == len(source.indentation(start))

    def _brace(self, region: Region) -> int:
        """The column of a region's labels and its closing brace."""
        if region.parent is None:
            return -STEP
        if region not in self._braces:
            column = self._brace(region.parent.block.region) + STEP
            self._braces[region] = column + STEP * self._hangs(region, region.parent)
        return self._braces[region]

    def _hangs(self, region: Region, op: Operation) -> bool:
        """Whether both braces are one step further in than the op, as linalg.reduce prints them."""
        if region.opener is not op.segment or not region.closer:
            return False
        source = self._source
        start, opening = source.span(op.segment)
        closing = source.span(region.closer)[0]
        if source.line_of(start) == source.line_of(opening):
            return False
        if any(source.position(at)[1] > len(source.indentation(at)) for at in (start, closing)):
            return False
        outer, *braces = (width(source.indentation(at)) for at in (start, opening, closing))
        return braces == [outer + STEP] * 2
