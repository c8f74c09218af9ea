"""Converts between offsets in a form, where names are blanked, and offsets in the document."""

from bisect import bisect_left, bisect_right
from itertools import accumulate

from mlir_ir.analysis.uses import value_place
from mlir_ir.findings import Span, Spanned, span_of
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.section import Alias
from mlir_ir.ods.blanking import name_spans
from mlir_ir.syntax.source import Source

_LONG = 1_000


class Places:
    """For one op or block label, as long as the document is not edited."""

    slots: list[int]
    _spans: list[Span]
    _starts: list[int]
    _extra: list[int]

    def __init__(self, source: Source, unit: Operation | Block) -> None:
        assert unit.form
        assert unit.segment
        # A long op may be asked about each of its thousands of names or regions.
        long = len(unit.form.text) > _LONG
        if long and unit in source.memo:
            self._spans, self._starts, self.slots, self._extra = source.memo[unit]
            return
        segments = unit.segments() if isinstance(unit, Operation) else [unit.segment]
        self._spans = [source.span(segment) for segment in segments]
        # Where each segment starts in the unit's own text, with one character for each region.
        self._starts = list(accumulate((end - start + 1 for start, end in self._spans), initial=0))
        # Where each name's `%` is in the form, and how much longer the text is before each name.
        self.slots = [start for start, _ in name_spans(unit.form.text)]
        self._extra = list(accumulate((len(name) - 1 for name in unit.names), initial=0))
        if long:
            source.memo[unit] = self._spans, self._starts, self.slots, self._extra

    def offset(self, at: int) -> int:
        own = at + self._extra[bisect_left(self.slots, at)]
        index = min(bisect_right(self._starts, own), len(self._spans)) - 1
        start, end = self._spans[index]
        return min(start + own - self._starts[index], end)

    def span(self, at: Spanned | Span) -> Span:
        start, end = span_of(at)
        return self.offset(start), self.offset(end)

    def slot(self, slot: int) -> Span:
        """Where the unit's `slot`-th name is."""
        return self.span((self.slots[slot], self.slots[slot] + 1))

    def form_offset(self, offset: int) -> int:
        """The inverse of `offset`. All of a name maps to its `%`."""
        index = max(bisect_right(self._spans, offset, key=lambda span: span[0]) - 1, 0)
        own = self._starts[index] + offset - self._spans[index][0]
        count = bisect_right(
            range(len(self.slots)), own, key=lambda i: self.slots[i] + self._extra[i]
        )
        return max(own - self._extra[count], self.slots[count - 1]) if count else own


def locate(source: Source, owner: object, at: Spanned | Span | None = None) -> Span:
    """Where something in an op, a block, a value or an alias is; by default, its name."""
    if isinstance(owner, Value):
        return Places(source, owner.declarer).span(value_place(owner))
    if isinstance(owner, Alias):
        base, (start, end) = source.span(owner.segment)[0], span_of(at or owner)
        return base + start, base + end
    if isinstance(owner, Block) and not owner.form:
        header = owner.region.header
        return locate(source, owner.region.parent, header.span if header else None)
    assert isinstance(owner, (Operation, Block))
    assert owner.form
    return Places(source, owner).span(at or owner.form)


def extent(source: Source, op: Operation) -> Span:
    """From an op's first result to its last token, regions included."""
    if op.bodies and not op.bodies[-1].closer:
        for block in op.bodies[-1].blocks[-1:]:
            if block.operations:
                return source.span(op.segment)[0], extent(source, block.operations[-1])[1]
            if block.segment:
                return source.span(op.segment)[0], source.span(block.segment)[1]
    return source.span(op.segment)[0], source.span(op.segments()[-1])[1]
