"""Builds the tiles of one op."""

from collections.abc import Mapping, Sequence

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.model.attributes import Attribute, DenseArrayAttr, IntegerAttr, integer_value
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.types import DYNAMIC, I64, INDEX, Shape, Type
from mlir_passes.patterns import operands
from mlir_passes.rewriter.builder import Operands
from mlir_passes.rewriter.drafts import AnyValue, NewOp
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.unroll import constants
from mlir_passes.unroll.glue import Glue, Tiled, name_of
from mlir_passes.unroll.layouts import tile_attributes

Offset = int | AnyValue


class Workshop:
    """What the ops of one run share."""

    def __init__(self, rewriter: Rewriter) -> None:
        self.rewriter = rewriter
        self.glue = Glue(rewriter)
        # The descriptors that stand for an old one, in the order of their tiles.
        self.descriptors: dict[Value, Sequence[AnyValue]] = {}
        self._indices: dict[Block, dict[int | None, Operation]] = {}

    def index_before(self, op: Operation, number: int) -> Value | None:
        """An index constant of the text that `op` can use."""
        block = op.block
        if block not in self._indices:
            self._indices[block] = {
                constants.number(each.results[0]): each
                for each in reversed(block.operations)
                if len(each.results) == 1 and each.results[0].type is INDEX and each.results[0].name
            }
        found = self._indices[block].get(number)
        if found and found.segment.order < op.segment.order:
            return found.results[0]
        parent = op.parent
        return self.index_before(parent, number) if parent and parent.name[:4] == "scf." else None


class TileBuilder:
    """`attributes` are those that each copy gets."""

    def __init__(self, workshop: Workshop, op: Operation) -> None:
        self.workshop, self.op, self.glue = workshop, op, workshop.glue
        self.build = self.glue.at(op)
        self.attributes = tile_attributes(op)
        self._operands = {group: operands(op, group) for group in op.form.operand_groups}

    def copy(
        self,
        label: str,
        results: Sequence[Type],
        changed: Mapping[str, Operands],
        attributes: Mapping[str, Attribute] = {},
    ) -> NewOp:
        """The op again, with some other operands and attributes."""
        groups = {**self._operands, **changed}
        copy = self.build.op(self.op.name, groups, results, {**self.attributes, **attributes})
        for old, new in zip(self.op.results, copy.results, strict=True):
            new.hint = f"{name_of(old)}_{label}"
        return copy

    def copy_at(
        self,
        label: str,
        results: Sequence[Type],
        changed: Mapping[str, Operands],
        corner: Shape,
        rank: int = 0,
    ) -> NewOp:
        """A copy with its innermost offsets moved by `corner`. Left out, they are `rank` zeros."""
        given = iter(self._operands.get("offsets", ()))
        numbers = static_list(self.op.form, "const_offsets") or (0,) * rank
        steps = (0,) * (len(numbers) - len(corner)) + corner
        offsets = [
            self.moved(next(given) if number == DYNAMIC else number, step)
            for number, step in zip(numbers, steps, strict=True)
        ]
        static = DenseArrayAttr(I64, [it if isinstance(it, int) else DYNAMIC for it in offsets])
        dynamic = [it for it in offsets if not isinstance(it, int)]
        return self.copy(label, results, {**changed, "offsets": dynamic}, {"const_offsets": static})

    def moved(self, offset: Offset, step: int) -> Offset:
        if not step:
            return offset
        if isinstance(offset, int):
            return integer_value(offset + step, INDEX)
        if (known := constants.number(offset)) is not None:
            return self.moved(known, step)
        name = f"{name_of(offset)}_{'plus' if step > 0 else 'minus'}{abs(step)}"
        amount = self.index(step)
        return self.build.value("arith.addi", INDEX, offset, amount, hint=name, shared=True)

    def index(self, offset: Offset) -> AnyValue:
        if not isinstance(offset, int):
            return offset
        value = IntegerAttr(offset, INDEX)
        return self.workshop.index_before(self.op, offset) or self.build.value(
            constants.CONSTANT, INDEX, hint=f"%c{offset}", shared=True, value=value
        )

    def piece(self, value: AnyValue, corner: Shape, shape: Shape) -> AnyValue:
        return self.glue.piece(self.build, value, corner, shape)

    def reshaped(self, value: AnyValue, shape: Shape) -> AnyValue:
        return self.glue.reshaped(self.build, value, shape)

    def finish(self, *results: Tiled) -> None:
        """Replaces the op by the tiles of its vector results."""
        pairs = zip(self.op.results, results, strict=True)
        self.build.replace(*(self.glue.whole(self.build, old, tiled) for old, tiled in pairs))

    def finish_descriptors(self, descriptors: Sequence[AnyValue]) -> None:
        self.workshop.descriptors[self.op.results[0]] = descriptors
        self.build.replace(descriptors[0] if len(descriptors) == 1 else None)
