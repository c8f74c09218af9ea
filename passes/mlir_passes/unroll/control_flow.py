"""Rebuilds loops, branches and their terminators so that they carry tiles."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mlir_ir.model.attributes import Attribute
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, Type, VectorType, element_of, shape_of
from mlir_passes.patterns import operands
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue, NewRegion, NewValue
from mlir_passes.unroll import grid
from mlir_passes.unroll.builder import Workshop
from mlir_passes.unroll.glue import Tiled, name_of
from mlir_passes.unroll.layouts import tile_attribute
from mlir_passes.unroll.slots import Slot, Use

_NUMBERED = re.compile(r"layout_(operand|result)_([0-9]{1,9})")


class Carried(NamedTuple):
    """The tiles of a slot. Those of a descriptor have no `corners`."""

    labels: Sequence[str]
    type: Type
    corners: Sequence[Shape] = ()

    @staticmethod
    def of_vector(value: Value, tile: Shape) -> Carried:
        corners = list(grid.corners(shape_of(value.type), tile))
        labels = [grid.label(corner, tile) for corner in corners]
        return Carried(labels, VectorType(tile, element_of(value.type)), corners)


class ControlFlow:
    """`ops` are those to `rebuild`, each in its turn in the order of the text."""

    def __init__(self, workshop: Workshop, carried: Mapping[Slot, Carried]) -> None:
        self._workshop, self._glue = workshop, workshop.glue
        self._uses: dict[Use, Carried] = {use: carried[it] for it in carried for use in it.uses}
        self._outputs = {value: carried[slot] for slot in carried for value in slot.outputs}
        self.ops = {slot.owner for slot in carried} | {op for op, _ in self._uses}

    def rebuild(self, op: Operation) -> None:
        build, rewriter = self._glue.at(op), self._workshop.rewriter
        passed = {
            operand: self._passed(build, value, self._uses.get((op, index)))
            for index, (operand, value) in enumerate(
                zip(op.form.operands, operands(op), strict=True)
            )
        }
        groups = {
            name: [value for operand in group for value in passed[operand]]
            for name, group in op.form.operand_groups.items()
        }
        regions = []
        for region in op.regions:
            block = region.blocks[0]
            arguments = [self._declared(value) for value in block.arguments]
            for old, new in zip(block.arguments, arguments, strict=True):
                rewriter.replace_value(old, self._standing_for(self._glue.at(block), old, new))
            regions.append(NewRegion([value for tiles in arguments for value in tiles], region))
        results = [self._declared(value) for value in op.results]
        rebuilt = build.op(op.name, groups, (), self._attributes(op), regions=regions)
        rebuilt.results = [value for tiles in results for value in tiles]
        for value in rebuilt.results:
            value.op = rebuilt
        pairs = zip(op.results, results, strict=True)
        build.replace(*(self._standing_for(build, old, new) for old, new in pairs))

    def _passed(self, build: Builder, value: Value, carried: Carried | None) -> Sequence[AnyValue]:
        if carried is None:
            return [value]
        if not carried.corners:
            return self._workshop.descriptors[value]
        tile = shape_of(carried.type)
        return [self._glue.piece(build, value, corner, tile) for corner in carried.corners]

    def _declared(self, old: Value) -> list[NewValue]:
        name, location = name_of(old), old.location
        if carried := self._outputs.get(old):
            return [NewValue(carried.type, f"{name}_{it}", None, location) for it in carried.labels]
        return [NewValue(old.type, name, None, location)]

    def _standing_for(self, build: Builder, old: Value, new: list[NewValue]) -> AnyValue | None:
        carried = self._outputs.get(old)
        if carried and carried.corners:
            parts = dict(zip(carried.corners, new, strict=True))
            return self._glue.whole(build, old, Tiled(shape_of(carried.type), parts))
        if carried:
            self._workshop.descriptors[old] = new
        return new[0] if len(new) == 1 else None

    def _attributes(self, op: Operation) -> dict[str, Attribute]:
        """The layouts of operands and results go by position, so they are numbered anew."""
        given = op.form.attributes
        attributes = {name: it for name, it in given.items() if not _NUMBERED.fullmatch(name)}
        sides = {
            "operand": [self._uses.get((op, index)) for index in range(len(op.operands))],
            "result": [self._outputs.get(value) for value in op.results],
        }
        for side, slots in sides.items():
            position = 0
            for index, carried in enumerate(slots):
                layout = given.get(f"layout_{side}_{index}")
                layout = tile_attribute(op, layout) if layout and carried else layout
                for _ in carried.labels if carried else [""]:
                    if layout:
                        attributes[f"layout_{side}_{position}"] = layout
                    position += 1
        return attributes
