"""Passes tiles between subgroups, through shared local memory."""

from collections.abc import Sequence

from mlir_ir.dialects.xegpu import MemDesc
from mlir_ir.dialects.xegpu.descriptors import MEMORY_SPACES
from mlir_ir.dialects.xegpu.sharding import Sharding
from mlir_ir.model.attributes import Attribute, DenseArrayAttr, IntegerAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import (
    DYNAMIC,
    I64,
    INDEX,
    IntegerType,
    MemRefType,
    Shape,
    Type,
    VectorType,
    bit_width,
    element_of,
    shape_of,
    with_element,
)
from mlir_passes.distribute_subgroups.builder import ShareBuilder, Tiles
from mlir_passes.distribute_subgroups.patterns import distributes, tile_by_tile
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue, NewRegion, NewValue, name_of
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.unroll.builder import Offset

_BYTE = IntegerType(8)


class Scratch:
    """A matrix of one op's own. All subgroups `write`, then `publish`, and then all `read`."""

    def __init__(self, build: ShareBuilder, shape: Shape) -> None:
        op = build.op
        self._build, self._name = build, name_of(op.results[0])
        self._element = element_of(op.results[0].type)
        self._held, self._widening, self._narrowing = _held_as(self._element)
        desc, preamble = MemDesc(shape, self._held), build.offsets.preamble(op)
        space = IntegerAttr(MEMORY_SPACES["slm"])
        type_ = MemRefType((desc.size_in_bytes or 0,), _BYTE, memory_space=space)
        memory = preamble.value("memref.alloca", type_, hint=f"{self._name}_slm")
        self._matrix = preamble.value(
            "xegpu.create_mem_desc", desc.type, memory, hint=f"{self._name}_shared"
        )
        # A subgroup may still be reading what the last turn of a loop left there.
        if build.conversion.may_repeat(op):
            build.conversion.synchronise(op, build.build)

    def write(
        self,
        tile: AnyValue,
        at: Sequence[Offset],
        layout: Attribute | None = None,
        only_if: AnyValue | None = None,
    ) -> None:
        outer = self._build.build
        if self._widening:
            held = with_element(tile.type, self._held)
            tile = outer.value(self._widening, held, tile, hint=f"{name_of(tile)}_{self._held}")
        build = outer.body() if only_if else outer
        self._access(build, "xegpu.store_matrix", {"data": tile}, [], at, layout)
        if only_if:
            build.op("scf.yield")
            regions = [NewRegion((), build.items), NewRegion((), [])]
            outer.op("scf.if", [only_if], regions=regions)

    def publish(self) -> None:
        self._build.conversion.synchronise(self._build.op, self._build.build)

    def read(
        self, shape: Shape, at: Sequence[Offset], name: str, layout: Attribute | None = None
    ) -> AnyValue:
        build, type_ = self._build.build, VectorType(shape, self._held)
        (tile,) = self._access(build, "xegpu.load_matrix", {}, [type_], at, layout)
        tile.hint = f"{name}_{self._held}" if self._narrowing else name
        if self._narrowing:
            return build.value(self._narrowing, VectorType(shape, self._element), tile, hint=name)
        return tile

    def _access(
        self,
        build: Builder,
        name: str,
        operands: dict[str, AnyValue],
        results: Sequence[Type],
        at: Sequence[Offset],
        layout: Attribute | None,
    ) -> Sequence[NewValue]:
        static = DenseArrayAttr(I64, [it if isinstance(it, int) else DYNAMIC for it in at])
        dynamic = [it for it in at if not isinstance(it, int)]
        attributes = {"const_offsets": static, **({"layout": layout} if layout else {})}
        groups = {**operands, "mem_desc": self._matrix, "offsets": dynamic}
        return build.op(name, groups, results, attributes).results


def _held_as(element: Type) -> tuple[Type, str, str]:
    """The type in which elements are kept in memory, and the casts to it and back."""
    if element is INDEX:
        return I64, "arith.index_cast", "arith.index_cast"
    if (bit_width(element) or 0) >= _BYTE.width:
        return element, "", ""
    if isinstance(element, IntegerType):
        return _BYTE, "arith.extui", "arith.trunci"
    raise Refusal(f"subgroups cannot exchange elements of {element}, which share their bytes")


def exchanged(
    build: ShareBuilder, tiles: Tiles, source: Sharding, only_if: AnyValue | None = None
) -> Tiles:
    """The op's own tiles of a value that the subgroups hold as `source` says."""
    op, shape = build.op, shape_of(build.op.results[0].type)
    # A matrix has at least two dimensions.
    row = (1,) * (len(shape) == 1)
    before, after = (
        None if row else build.attributes.get(name) for name in ("input_layout", "target_layout")
    )
    scratch, outer = Scratch(build, row + shape), [0] * len(row)
    for corner, tile in tiles.items():
        matrix = build.reshaped(tile, row + shape_of(tile.type), f"{name_of(tile)}_row")
        scratch.write(matrix, [*outer, *build.offsets.corner(op, source, corner)], before, only_if)
    scratch.publish()
    result: Tiles = {}
    for corner in build.corners:
        at, name = build.offsets.corner(op, build.sharding, corner), build.name(corner)
        read = scratch.read(row + build.tile, [*outer, *at], name + "_row" * len(row), after)
        result[corner] = build.reshaped(read, build.tile, name)
    return result


@distributes("xegpu.convert_layout")
def convert_layout(op: Operation, build: ShareBuilder) -> list[Tiles]:
    source = op.form.operands[0]
    if build.taken.get(source, ()) != build.sharding:
        return [exchanged(build, build.tiles(source), build.taken[source])]
    before, after = (build.attributes.get(name) for name in ("input_layout", "target_layout"))
    if before and after and before.text != after.text:
        return tile_by_tile(op, build)
    return [build.tiles(source)]
