"""Takes vectors apart and puts them together, and cancels the two where they meet."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from mlir_ir.dialects.xegpu import Layout
from mlir_ir.dialects.xegpu.layouts import ratio
from mlir_ir.model.attributes import ArrayAttr, Attribute, IntegerAttr, integers
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import Shape, VectorType, element_of, shape_of
from mlir_passes.patterns import operands
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.conversion import Conversion
from mlir_passes.rewriter.drafts import AnyValue, NewOp, name_of
from mlir_passes.unroll import constants, grid
from mlir_passes.unroll.layouts import has_inst_data, tile_attributes

EXTRACT = "vector.extract_strided_slice"
INSERT = "vector.insert_strided_slice"
RESHAPE = "vector.shape_cast"


class Tiled(NamedTuple):
    """A vector as its tiles, by their corners."""

    tile: Shape
    parts: Mapping[Shape, AnyValue]

    def holder(self, corner: Shape, shape: Shape) -> tuple[AnyValue, Shape] | None:
        """The one tile that a slice lies in, and its corner there."""
        found = grid.holding(corner, shape, self.tile)
        part = self.parts.get(found[0]) if found else None
        return (part, found[1]) if part and found else None


class Slices:
    """All that it builds is shared, and so is printed only where a whole vector meets tiles."""

    def __init__(self, conversion: Conversion) -> None:
        self.conversion, self.rewriter = conversion, conversion.rewriter
        self._tiled: dict[AnyValue, Tiled | None] = self.rewriter.log()

    def slice(self, build: Builder, value: AnyValue, corner: Shape, shape: Shape) -> AnyValue:
        """The slice of a vector that has this corner and shape."""
        name = name_of(value)
        value = self.rewriter.current(value)
        if shape == shape_of(value.type):
            # A constant's own inst_data would have the op split again by the next run.
            if isinstance(value, Value) and value.op and has_inst_data(value.op):
                return self._remade(build, value, corner, shape, name) or value
            return value
        name = f"{name}_{grid.label(corner, shape)}"
        if found := self._from_tiles(build, value, corner, shape, name):
            return found
        if isinstance(value, Value) and (found := self._remade(build, value, corner, shape, name)):
            return found
        return extracted(build, value, corner, shape, name)

    def whole(self, build: Builder, old: Value, tiles: Sequence[AnyValue]) -> AnyValue:
        """The value that is to replace `old`, from its tiles in row-major order."""
        tile = shape_of(tiles[0].type)
        tiled = Tiled(tile, dict(zip(grid.corners(shape_of(old.type), tile), tiles, strict=True)))
        joined = self._joined(build, shape_of(old.type), tiled, name_of(old))
        if len(tiled.parts) > 1:
            self._tiled[joined] = tiled
        self._cancel_slices(old, joined)
        return joined

    def _cancel_slices(self, old: Value, new: AnyValue) -> None:
        """Gives tiles to the ops that slice `old`, as those of an earlier unrolling do."""
        tiled = self._tiles_of(self.rewriter.current(new))
        for user in self._users(old, EXTRACT) if tiled else ():
            shape, corner = shape_of(user.results[0].type), _corner(user, len(shape_of(old.type)))
            if tiled and (holder := tiled.holder(corner, shape)):
                part = self.slice(self.conversion.at(user), *holder, shape)
                self.rewriter.replace(user, [part])
                for cast in self._users(user.results[0], RESHAPE):
                    if source := self._before_reshape(part, shape_of(cast.results[0].type)):
                        self.rewriter.replace(cast, [source])

    def reshaped(self, build: Builder, value: AnyValue, shape: Shape) -> AnyValue:
        value = self.rewriter.current(value)
        if shape_of(value.type) == shape:
            return value
        type_, name = VectorType(shape, element_of(value.type)), f"{name_of(value)}_{len(shape)}d"
        source = self._before_reshape(value, shape)
        return source or build.value(RESHAPE, type_, value, hint=name, shared=True)

    def _spare(self, *ops: Operation) -> None:
        self.rewriter.spare.update(dict.fromkeys(filter(is_bare, ops)))

    def _users(self, value: Value, name: str) -> list[Operation]:
        rewriter = self.rewriter
        users = (user for user in dict.fromkeys(value.users) if user.name == name and is_bare(user))
        return [user for user in users if rewriter.sound(user) and user not in rewriter.replaced]

    def _before_reshape(self, value: AnyValue, shape: Shape) -> AnyValue | None:
        op = value.op
        if op is None or op.name != RESHAPE:
            return None
        source = op.inputs()[0] if isinstance(op, NewOp) else op.operands[0]
        if source is None or shape_of(source.type) != shape:
            return None
        if isinstance(op, Operation):
            self._spare(op)
        return self.rewriter.current(source)

    def _from_tiles(
        self, build: Builder, value: AnyValue, corner: Shape, shape: Shape, name: str
    ) -> AnyValue | None:
        tiled = self._tiles_of(value)
        if tiled is None:
            return None
        if holder := tiled.holder(corner, shape):
            return self.slice(build, *holder, shape)
        if not ratio(shape, tiled.tile) or ratio(corner, tiled.tile) is None:
            return None
        parts = {
            inner: tiled.parts[tuple(map(sum, zip(corner, inner, strict=True)))]
            for inner in grid.corners(shape, tiled.tile)
        }
        return self._joined(build, shape, Tiled(tiled.tile, parts), name)

    def _remade(
        self, build: Builder, value: Value, corner: Shape, shape: Shape, name: str
    ) -> AnyValue | None:
        """A slice that needs no whole: of a constant, a splat, or one block of a tiled array."""
        op, type_ = value.op, VectorType(shape, element_of(value.type))
        if op is None or not op.form.valid or not self.rewriter.sound(op):
            return None
        inputs, attributes, same = operands(op), tile_attributes(op), f"{name_of(value)}_tile"
        if dense := constants.elements(value):
            if not (part := constants.part(dense, corner, shape)):
                return None
            attributes["value"], name = part, same if len(dense.values) == 1 else name
        elif op.name == "vector.broadcast" and not shape_of(inputs[0].type):
            name = same
        elif op.name == "vector.extract" and len(inputs) == 1:
            position = integers(op.form.attributes.get("static_position")) or ()
            if min(position, default=-1) < 0 or not self._tiles_of(
                self.rewriter.current(inputs[0])
            ):
                return None
            self._spare(op)
            block = self.slice(build, inputs[0], position + corner, (1,) * len(position) + shape)
            return self.reshaped(build, block, shape)
        else:
            return None
        self.rewriter.spare[op] = None
        return (
            self.conversion.at(op)
            .op(op.name, inputs, [type_], attributes, hint=name, shared=True)
            .result
        )

    def _joined(self, build: Builder, shape: Shape, tiled: Tiled, name: str) -> AnyValue:
        first = next(iter(tiled.parts.values()))
        if len(tiled.parts) == 1:
            return first
        type_ = VectorType(shape, element_of(first.type))
        zero = constants.splat(type_, 0)
        joined = build.value(constants.CONSTANT, type_, hint="%blank", shared=True, value=zero)
        for done, (corner, part) in enumerate(tiled.parts.items(), 1):
            hint = (
                name if done == len(tiled.parts) else f"{name}_to_{grid.label(corner, tiled.tile)}"
            )
            place = _placed(corner)
            joined = build.op(INSERT, [part, joined], [type_], place, hint=hint, shared=True).result
        return joined

    def _tiles_of(self, value: AnyValue) -> Tiled | None:
        if value not in self._tiled and isinstance(value, Value):
            self._tiled[value] = self._inserted(value)
        return self._tiled.get(value)

    def _inserted(self, value: Value) -> Tiled | None:
        """The tiles of a vector that a chain of insertions in the text fills completely."""
        shape, tile = shape_of(value.type), None
        parts: dict[Shape, AnyValue] = {}
        chain = []
        while (op := value.op) and op.name == INSERT and self.rewriter.sound(op):
            part, value = operands(op)
            corner, tile = _corner(op, len(shape)), tile or shape_of(part.type)
            aligned = ratio(shape, tile) and ratio(corner, tile) is not None
            if not aligned or shape_of(part.type) != tile or corner in parts:
                return None
            parts[corner] = part
            chain.append(op)
            if len(parts) == grid.count(shape, tile):
                blank = [value.op] if value.op and constants.elements(value) else []
                self._spare(*chain, *blank)
                return Tiled(tile, parts)
        return None


def is_bare(op: Operation) -> bool:
    """Whether no attribute would be lost with it. A layout only describes the vector that goes."""
    return all(map(Layout.of, op.form.discardable().values()))


def extracted(build: Builder, value: AnyValue, corner: Shape, shape: Shape, name: str) -> AnyValue:
    type_ = VectorType(shape, element_of(value.type))
    place = {**_placed(corner), "sizes": _numbers(shape)}
    return build.op(EXTRACT, [value], [type_], place, hint=name, shared=True).result


def _corner(op: Operation, rank: int) -> Shape:
    offsets = integers(op.form.attributes.get("offsets")) or ()
    return offsets + (0,) * (rank - len(offsets))


@lru_cache(maxsize=4096)
def _placed(corner: Shape) -> Mapping[str, Attribute]:
    return {"offsets": _numbers(corner), "strides": _numbers((1,) * len(corner))}


def _numbers(values: Shape) -> ArrayAttr:
    return ArrayAttr([IntegerAttr(value) for value in values])
