"""The conversion of the selected ops and carried values into their tiles."""

from collections.abc import Mapping, Sequence

from mlir_ir.model.attributes import Attribute
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import shape_of
from mlir_passes.lowering import Options
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.conversion import Conversion, Part, Results
from mlir_passes.rewriter.dataflow import Node
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Rewriter
from mlir_passes.unroll import grid
from mlir_passes.unroll.builder import TileBuilder
from mlir_passes.unroll.constants import IndexConstants
from mlir_passes.unroll.layouts import (
    is_descriptor,
    renumbered,
    tile_attribute,
)
from mlir_passes.unroll.selection import Selection
from mlir_passes.unroll.slices import Slices


class Unroll(Conversion):
    """The parts of a value are its tiles, in row-major order. A descriptor cannot be sliced."""

    def __init__(self, rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> None:
        super().__init__(rewriter)
        self._selection = Selection(rewriter, self.flow, ops, options.tile)
        self.nodes: list[Node] = [*self._selection.ops, *self._selection.carried]
        self._types = {it.outputs[0]: parts for it, parts in self._selection.carried.items()}
        self._slices, self._indices = Slices(self), IndexConstants()

    def rewrite(self, op: Operation, builder: Builder) -> Results:
        pattern, tiling = self._selection.ops[op]
        return pattern.build(tiling, TileBuilder(op, self._slices, self._indices))

    def parts(self, value: Value) -> Sequence[Part]:
        return self._types[value]

    def can_cast(self, value: Value) -> bool:
        return not is_descriptor(value)

    def cast_in(self, builder: Builder, value: Value, parts: Sequence[Part]) -> Sequence[AnyValue]:
        tile = shape_of(parts[0].type)
        corners = grid.corners(shape_of(value.type), tile)
        return [self._slices.slice(builder, value, corner, tile) for corner in corners]

    def cast_out(self, builder: Builder, old: Value, parts: Sequence[AnyValue]) -> AnyValue:
        return self._slices.whole(builder, old, parts)

    def carrier_attributes(
        self, op: Operation, operands: Sequence[int], results: Sequence[int]
    ) -> Mapping[str, Attribute]:
        return renumbered(op, operands, results, tile_attribute)
