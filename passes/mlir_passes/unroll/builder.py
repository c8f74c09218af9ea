"""Builds the tiles of one op."""

from collections.abc import Mapping, Sequence

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.model.attributes import Attribute, DenseArrayAttr, IntegerAttr, integer_value
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, I64, INDEX, Shape, Type, VectorType, shape_of
from mlir_passes.patterns import operands
from mlir_passes.rewriter.builder import Operands
from mlir_passes.rewriter.drafts import AnyValue, NewOp, name_of
from mlir_passes.unroll import constants
from mlir_passes.unroll.layouts import is_descriptor, tile_attributes
from mlir_passes.unroll.slices import Slices

Offset = int | AnyValue


class TileBuilder:
    """`attributes` are those that each copy gets."""

    def __init__(self, op: Operation, slices: Slices, indices: constants.IndexConstants) -> None:
        self.op, self._slices, self._indices = op, slices, indices
        self.build = slices.conversion.at(op)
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

    def advanced(self, indices: AnyValue, step: int) -> AnyValue:
        """A vector of indices, each moved by `step`."""
        if not step:
            return indices
        type_, make = VectorType(shape_of(indices.type), INDEX), self.build.value
        splat = constants.splat(type_, step)
        amount = make(constants.CONSTANT, type_, hint=f"%splat{step}", shared=True, value=splat)
        name = f"{name_of(indices)}_plus{step}"
        return make("arith.addi", type_, indices, amount, hint=name, shared=True)

    def index(self, offset: Offset) -> AnyValue:
        if not isinstance(offset, int):
            return offset
        value = IntegerAttr(offset, INDEX)
        return self._indices.before(self.op, offset) or self.build.value(
            constants.CONSTANT, INDEX, hint=f"%c{offset}", shared=True, value=value
        )

    def slice(self, value: AnyValue, corner: Shape, shape: Shape) -> AnyValue:
        return self._slices.slice(self.build, value, corner, shape)

    def reshaped(self, value: AnyValue, shape: Shape) -> AnyValue:
        return self._slices.reshaped(self.build, value, shape)

    def descriptors(self) -> Sequence[AnyValue]:
        """The tiles of the descriptor that the op takes, if it takes one."""
        taken = next(filter(is_descriptor, operands(self.op)), None)
        return self._slices.conversion.converted(self.build, taken) if taken else ()
