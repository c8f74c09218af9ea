"""Builds one subgroup's tiles of one op."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import product
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.xegpu import Layout, TensorDesc, xe2
from mlir_ir.dialects.xegpu.sharding import Sharding
from mlir_ir.model.attributes import Attribute, DenseArrayAttr
from mlir_ir.model.form import Operand
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, I64, Shape, Type, VectorType, dims, element_of
from mlir_passes.patterns import operands
from mlir_passes.rewriter.conversion import Part
from mlir_passes.rewriter.drafts import AnyValue, NewOp, name_of
from mlir_passes.unroll.builder import Offset

if TYPE_CHECKING:
    from mlir_passes.distribute_subgroups.conversion import Distribute

# A subgroup's tiles of a value, each by the corner of its round.
Tiles = dict[Shape, AnyValue]


class Rounds(list[Part]):
    """The parts of a carried value. They also say which version of a constant it starts as."""

    sharding: Sharding


def corners(sharding: Sharding) -> list[Shape]:
    return list(product(*(axis.starts for axis in sharding)))


def tile_shape(sharding: Sharding) -> Shape:
    return tuple(axis.tile for axis in sharding)


def tile_type(op: Operation, whole: Type, sharding: Sharding) -> Type:
    tile = tile_shape(sharding)
    if desc := TensorDesc.of(whole):
        layout = desc.layout and desc.layout.without("sg_layout")
        return desc._replace(shape=tile, layout=layout).type(op.form.dialects)
    return VectorType(tile, element_of(whole)) if tile else whole


def subgroup_attribute(op: Operation, attribute: Attribute) -> Attribute | None:
    """A layout loses the fields that this lowering has carried out."""
    layout = Layout.of(attribute)
    if not layout or not layout.for_workgroup:
        return attribute
    rest = layout.without("sg_layout")
    return rest and rest.attribute(op.form.dialects)


def column_layout(op: Operation, shape: Shape) -> Attribute | None:
    """For a store of one column, as a reduction gives: all lanes hold each element.

    With no layout, MLIR would leave all that leads up to the store to a single lane.
    """
    ones = (1,) * len(shape)
    lanes = Layout(inst_data=ones, lane_layout=(*ones[1:], xe2.SUBGROUP_SIZE), lane_data=ones)
    return lanes.attribute(op.form.dialects) if shape != ones and shape[-1] == 1 else None


def round_suffix(number: int, rounds: int) -> str:
    return f"_r{number}" * (rounds > 1)


class ShareBuilder:
    """`sharding` is that of the op's result, or of what it stores or prefetches."""

    def __init__(self, conversion: Distribute, op: Operation, sharding: Sharding) -> None:
        self.conversion, self.op, self.sharding = conversion, op, sharding
        self.build, self.offsets = conversion.at(op), conversion.offsets
        self.corners, self.tile = corners(sharding), tile_shape(sharding)
        versions = conversion.plan.versions[op]
        self.taken = versions[sharding].operands
        self.types = [tile_type(op, it.type, sharding) for it in op.results]
        given = op.form.attributes.items()
        self.attributes = {name: new for name, it in given if (new := subgroup_attribute(op, it))}
        self._values = dict(zip(op.form.operands, operands(op), strict=True))
        self._numbers = {corner: number for number, corner in enumerate(self.corners)}
        self._suffix = f"_{dims(self.tile)}" * (len(versions) > 1)

    def keep_inferred(self, attribute: str) -> None:
        """States the `inst_data` and the lanes that reached the op only with `sg_layout`."""
        found = self.conversion.plan.versions[self.op][self.sharding].inferred
        rest = found and found.origin is not self.op and found.layout.without("sg_layout")
        if rest and rest.inst_data and not rest.misfit(self.tile):
            self.attributes.setdefault(attribute, rest.attribute(self.op.form.dialects))

    def name(self, corner: Shape, result: int = 0) -> str:
        suffix = round_suffix(self._numbers[corner], len(self.corners))
        return f"{name_of(self.op.results[result])}{self._suffix}{suffix}"

    def tiles(self, operand: Operand) -> Tiles:
        value = self._values[operand]
        if operand not in self.taken:
            return {(): value}
        return self.conversion.tiles_of(value, self.taken[operand])

    def at(self, corner: Shape) -> dict[Operand, AnyValue]:
        """The operands' tiles of one round. An operand may lack the last dimension."""
        return {it: self.tiles(it)[corner[: len(taken)]] for it, taken in self.taken.items()}

    def copy(
        self,
        corner: Shape,
        changed: Mapping[Operand, AnyValue],
        attributes: Mapping[str, Attribute] = {},
        offsets: Sequence[Offset] | None = None,
    ) -> NewOp:
        """The op again, for one round, with some other operands, attributes and offsets."""
        groups = {
            name: [changed.get(use) or self._values[use] for use in uses]
            for name, uses in self.op.form.operand_groups.items()
        }
        attributes = {**self.attributes, **attributes}
        if offsets is not None:
            static = [it if isinstance(it, int) else DYNAMIC for it in offsets]
            groups["offsets"] = [it for it in offsets if not isinstance(it, int)]
            attributes["const_offsets"] = DenseArrayAttr(I64, static)
        copy = self.build.op(self.op.name, groups, self.types, attributes)
        for index, result in enumerate(copy.results):
            result.hint = self.name(corner, index)
        return copy

    def each(self, make: Callable[[Shape], NewOp]) -> list[Tiles]:
        """The tiles of each result, given how to build one round."""
        made = {corner: make(corner) for corner in self.corners}
        return [
            {corner: op.results[index] for corner, op in made.items()}
            for index in range(len(self.op.results))
        ]

    def moved(self, sharding: Sharding, corner: Shape, rank: int = 0) -> list[Offset]:
        """The op's offsets for one round. Left out, they are `rank` zeros."""
        bases = offsets_of(self.op) or [0] * rank
        bases = [0] * (len(sharding) - len(bases)) + bases
        return self.offsets.corner(self.op, sharding, corner, bases)

    def reshaped(self, value: AnyValue, shape: Shape, name: str) -> AnyValue:
        type_ = VectorType(shape, element_of(value.type))
        if value.type == type_:
            return value
        cast = "vector.shape_cast" if isinstance(value.type, VectorType) else "vector.broadcast"
        return self.build.value(cast, type_, value, hint=name)


def offsets_of(op: Operation) -> list[Offset]:
    numbers = static_list(op.form, "const_offsets")
    given = iter(operands(op, "offsets") if numbers else ())
    return [next(given) if number == DYNAMIC else number for number in numbers]
