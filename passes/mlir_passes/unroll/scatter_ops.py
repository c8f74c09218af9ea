"""The ops that gather and scatter, through a descriptor or through offsets."""

from collections.abc import Sequence
from math import gcd

from mlir_ir.dialects.xegpu import TensorDesc
from mlir_ir.dialects.xegpu.scatter_ops import chunk_size
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import INDEX, Shape, VectorType, dims, element_of, shape_of
from mlir_passes.patterns import operands
from mlir_passes.rewriter.builder import Operands
from mlir_passes.rewriter.conversion import Results
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll import grid, overlap
from mlir_passes.unroll.builder import TileBuilder
from mlir_passes.unroll.descriptor_ops import OnDescriptor
from mlir_passes.unroll.layouts import layouts_on
from mlir_passes.unroll.pattern import TileOf, Tiling

_MEMORY_GROUPS = ("source", "dest", "TensorDesc", "tensorDesc")


class Scattered(OnDescriptor):
    """Any of them. An atomic on a block descriptor is split in the same way."""

    def __init__(self, op: Operation) -> None:
        groups = op.form.operand_groups
        self.inputs = {
            name: operands(op, name)[0] for name in ("offsets", "mask", "value") if groups.get(name)
        }
        self.gives_descriptor = bool(op.results and TensorDesc.of(op.results[0].type))
        self.result = op.results[0] if op.results and not self.gives_descriptor else None
        self.data = self.inputs.get("value") or self.result
        super().__init__(op)
        moved = shape_of(self.data.type) if self.data else self.shape
        one_lane = not self.descriptor and self.desc.lanes in ((), (1,)) and len(moved) < 2
        one_lane = one_lane and not layouts_on(op)
        self.per_lane = one_lane or moved != self.shape or () in map(_shape, self.inputs.values())

    def described(self) -> TensorDesc:
        if self.descriptor or "offsets" not in self.inputs:
            return super().described()
        chunk = chunk_size(self.op.form)
        lanes = _shape(self.inputs.get("mask") or self.inputs["offsets"])
        element = element_of(self.data.type) if self.data else INDEX
        shape = (*lanes, chunk) if chunk > 1 else lanes
        return TensorDesc(shape, element, scattered=True, chunk_size=max(chunk, 1))

    def in_attributes(self) -> Shape | None:
        tile = super().in_attributes()
        # A prefetch through offsets has no chunks, though its layout may be that of the load.
        return tile and self.with_chunk(tile if self.data else tile[: len(self.shape)])

    def inherited(self, tile_of: TileOf) -> Shape | None:
        source = None if self.descriptor or self.result else self.data or self.inputs["offsets"]
        return self.stated() or (tile_of(source) if source else None)

    def check(self, tile: Shape) -> None:
        super().check(tile)
        for name, value in self.inputs.items():
            if _shape(value) not in (self.shape, self.desc.lanes) or (
                name == "offsets" and _shape(value) != self.desc.lanes
            ):
                lanes = dims(self.desc.lanes)
                raise Refusal(f"it has {lanes} lanes, but {value.reference} is {value.type}")
        if self.desc.array_length > 1:
            raise Refusal("MLIR does not define an atomic on an array of blocks")
        desc = self.tile_desc(tile)
        if desc.shape == (1,) and desc.layout:
            raise Refusal("a tile of one element would be in SIMT form, which has no layout")
        self._order(tile)

    def vectors(self, tile: Shape) -> Sequence[tuple[Value, Shape]]:
        values = (*self.inputs.values(), self.result)
        return [(value, tile[: len(_shape(value))]) for value in values if value]

    def build(self, tiling: Tiling, build: TileBuilder) -> Results:
        tile, desc = tiling.tile, self.tile_desc(tiling.tile)
        descriptors, places = self.prepare(tile, build), self.places(tile)
        memory = next(name for name in _MEMORY_GROUPS if name in self.op.form.operand_groups)
        if not self.descriptor and desc.chunk_size != self.desc.chunk_size:
            build.attributes["chunk_size"] = IntegerAttr(desc.chunk_size)
            if desc.chunk_size == 1:
                del build.attributes["chunk_size"]
        if runs := self.op.form.attr("contiguity", IntegerAttr):
            # What is left of each run of neighbouring offsets.
            build.attributes["contiguity"] = IntegerAttr(length := gcd(runs.value, desc.lanes[-1]))
            if length == 1:
                del build.attributes["contiguity"]
        type_ = (
            desc.type(self.op.form.dialects)
            if self.gives_descriptor
            else VectorType(desc.shape, desc.element)
        )
        types = [type_] * len(self.op.results)
        made: dict[Shape, AnyValue] = {}
        for index in self._order(tile) or range(len(places)):
            corner, label = places[index]
            changed: dict[str, Operands] = {memory: descriptors[index]} if descriptors else {}
            for name, value in self.inputs.items():
                rank = len(_shape(value))
                part = build.slice(value, corner[:rank], tile[:rank])
                changed[name] = part = build.reshaped(part, desc.shape[:rank])
                # The amounts of an update apply to every part of a chunk alike.
                if name == "offsets" and not descriptors and rank < len(corner):
                    changed[name] = build.advanced(part, corner[-1])
            made.update((corner, it) for it in build.copy(label, types, changed).results)
        if self.result:
            made = {at: build.reshaped(it, tile) for at, it in made.items()}
        return [grid.in_order(made)] if made else ()

    def _order(self, tile: Shape) -> Sequence[int] | None:
        if "value" not in self.inputs or not self.desc.scattered:
            return None
        return overlap.order_of_writes(self.descriptor or self.inputs["offsets"], self.desc, tile)


def _shape(value: Value) -> Shape:
    return shape_of(value.type)
