"""`#xegpu.layout` and `#xegpu.slice`: how a shape is shared among subgroups and lanes."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from mlir_ir.model.attributes import Attribute, DenseArrayAttr, DialectAttr, integers
from mlir_ir.model.term import Term
from mlir_ir.model.types import I32, I64, Shape, dims
from mlir_ir.ods.registry import Dialects
from mlir_ir.ods.term_format import make_attribute

LAYOUT = "xegpu.layout"
SLICE = "xegpu.slice"
SIZE_FIELDS = ("sg_layout", "sg_data", "inst_data", "lane_layout", "lane_data")
FIELDS = (*SIZE_FIELDS, "order")


class Layout(NamedTuple):
    """A field that the text leaves out is None.

    A slice has a `parent`, and its fields are the parent's without the `dropped` dimensions.
    Change one with `without` or `with_sizes`, which keep the two in step.
    """

    sg_layout: Shape | None = None
    sg_data: Shape | None = None
    inst_data: Shape | None = None
    lane_layout: Shape | None = None
    lane_data: Shape | None = None
    order: Shape | None = None
    parent: Layout | None = None
    dropped: Shape = ()

    @staticmethod
    def of(term: Term | None) -> Layout | None:
        """None for anything but a layout, or a slice of one that can be read."""
        is_layout = isinstance(term, DialectAttr) and term.name in (LAYOUT, SLICE)
        return _read(term, id(term)) if is_layout else None

    def attribute(self, dialects: Dialects) -> Attribute:
        return _written(self, dialects)

    @property
    def fields(self) -> dict[str, Shape]:
        """The fields that are given, in the order in which they are printed."""
        return {name: getattr(self, name) for name in FIELDS if getattr(self, name) is not None}

    @property
    def rank(self) -> int:
        return len(self.sg_layout or self.inst_data or self.lane_layout or ())

    @property
    def for_workgroup(self) -> bool:
        return self.sg_layout is not None

    @property
    def fastest_first(self) -> Shape:
        """The dimensions in the order in which subgroup and lane ids run through them."""
        return self.order or tuple(reversed(range(self.rank)))

    @property
    def unsliced(self) -> Layout:
        """The layout from which a slice is cut, whose subgroups and lanes it is spread over."""
        return self.parent.unsliced if self.parent else self

    def sliced(self, dropped: Shape) -> Layout:
        def kept(sizes: Shape | None) -> Shape | None:
            return sizes and tuple(size for dim, size in enumerate(sizes) if dim not in dropped)

        order = self.order and tuple(
            dim - sum(gone < dim for gone in dropped) for dim in self.order if dim not in dropped
        )
        subgroups = kept(self.sg_layout), kept(self.sg_data)
        lanes = kept(self.lane_layout), kept(self.lane_data)
        return Layout(*subgroups, kept(self.inst_data), *lanes, order, self, dropped)

    def without(self, *names: str) -> Layout | None:
        """The layout without some fields and those that need them; None if nothing is left."""
        if self.parent:
            parent = self.parent.without(*names)
            return parent and parent.sliced(self.dropped)
        kept = {name: sizes for name, sizes in self.fields.items() if name not in names}
        for level in ("sg", "lane"):
            if f"{level}_layout" not in kept:
                kept.pop(f"{level}_data", None)
        if "sg_layout" not in kept and "lane_layout" not in kept:
            kept.pop("order", None)
        return Layout(**kept) if kept else None  # type: ignore[arg-type]

    def with_sizes(self, name: str, sizes: Shape) -> Layout:
        """The layout with one of `SIZE_FIELDS` set. What a slice drops stays, or else is 1."""
        if not self.parent:
            return self._replace(**{name: sizes})  # type: ignore[arg-type]
        before, given = getattr(self.parent, name) or (1,) * self.parent.rank, iter(sizes)
        whole = tuple(old if dim in self.dropped else next(given) for dim, old in enumerate(before))
        return self.parent.with_sizes(name, whole).sliced(self.dropped)

    def subgroup_tile(self, shape: Shape) -> Shape:
        """What one subgroup works on at a time. These three need a shape with no `misfit`."""
        return self.sg_data or self._subgroup_share(shape)

    def instruction_tile(self, shape: Shape) -> Shape:
        return self.inst_data or self.subgroup_tile(shape)

    def lane_fragment(self, shape: Shape) -> Shape:
        """The part of an instruction's tile that one lane holds."""
        tile = self.instruction_tile(shape)
        return _share(tile, self.lane_layout, self.lane_data) if self.lane_layout else tile

    def fault(self, shape: Shape) -> str | None:
        """Why MLIR 22 cannot share out `shape` evenly, if it cannot."""
        if fault := self.rank_fault(shape):
            return fault
        whole = "the shape"
        # Subgroups may also outnumber the data, and then several of them get the same part.
        if self.sg_layout and not ratio(shape, self.sg_layout) and not ratio(self.sg_layout, shape):
            return _uneven("sg_layout", self.sg_layout, whole, shape)
        share = self._subgroup_share(shape)
        if self.sg_data and not ratio(share, self.sg_data) and not ratio(self.sg_data, share):
            return _uneven("sg_data", self.sg_data, "each subgroup's share", share)
        tile, whole = self.subgroup_tile(shape), "the subgroup's tile" if self.sg_layout else whole
        if self.inst_data and not ratio(tile, self.inst_data):
            return _uneven("inst_data", self.inst_data, whole, tile)
        tile, whole = self.inst_data or tile, "the instruction's tile" if self.inst_data else whole
        if self.lane_layout and not ratio(tile, self.lane_layout):
            return _uneven("lane_layout", self.lane_layout, whole, tile)
        fragment = ratio(tile, self.lane_layout or ()) or tile
        if self.lane_data and not ratio(fragment, self.lane_data):
            return _uneven("lane_data", self.lane_data, "each lane's share", fragment)
        return None

    def round_fault(self, shape: Shape) -> str | None:
        """As `fault`, since MLIR 23. The layout must have at least the rank of `shape`.

        Along each dimension, subgroups or lanes take whole rounds of turns, or each takes it all.
        """
        whole = "the shape"
        if self.sg_layout and self.sg_data:
            if fault := _broken_round("sg", self.sg_layout, self.sg_data, whole, shape):
                return fault
            shape, whole = _share(shape, self.sg_layout, self.sg_data), "each subgroup's share"
        if self.inst_data:
            tile = self.inst_data[: len(shape)]
            if not ratio(shape, tile):
                return _uneven("inst_data", tile, whole, shape)
            shape, whole = tile, "the instruction's tile"
        if self.lane_layout and self.lane_data:
            return _broken_round("lane", self.lane_layout, self.lane_data, whole, shape)
        return None

    def rank_fault(self, shape: Shape) -> str | None:
        for name in SIZE_FIELDS:
            if (sizes := getattr(self, name)) and len(sizes) != len(shape):
                return (
                    f"{name} = {list(sizes)} has rank {len(sizes)},"
                    f" but the shape {dims(shape)} has rank {len(shape)}"
                )
        return None

    def misfit(self, shape: Shape) -> str | None:
        """Why the tiles of no release lie within one another in `shape`, if they do not."""
        fault, levels = self.fault(shape), (self.sg_layout, self.lane_layout)
        complete = list(map(bool, levels)) == [bool(self.sg_data), bool(self.lane_data)]
        if fault and complete and not self.rank_fault(shape) and not self.round_fault(shape):
            return self.round_fault(self.subgroup_tile(shape))
        return fault

    def _subgroup_share(self, shape: Shape) -> Shape:
        return ratio(shape, self.sg_layout or ()) or shape


@lru_cache(maxsize=1024)
def _read(term: DialectAttr, identity: int) -> Layout | None:
    """Kept by `identity`, since another table may give the same text other parameters."""
    if term.name == LAYOUT:
        sg_layout, sg_data, inst_data, lane_layout, lane_data, order = (
            integers(term.params.get(field)) for field in FIELDS
        )
        return Layout(sg_layout, sg_data, inst_data, lane_layout, lane_data, order)
    parent = Layout.of(term.params["parent"])
    return parent.sliced(integers(term.params["dims"]) or ()) if parent else None


@lru_cache(maxsize=1024)
def _written(layout: Layout, dialects: Dialects) -> Attribute:
    if layout.parent:
        dropped = DenseArrayAttr(I64, layout.dropped)
        return make_attribute(
            dialects, SLICE, parent=layout.parent.attribute(dialects), dims=dropped
        )
    given = {name: DenseArrayAttr(I32, sizes) for name, sizes in layout.fields.items()}
    return make_attribute(dialects, LAYOUT, **given)


def ratio(shape: Shape, tile: Shape) -> Shape | None:
    """How many tiles fit along each dimension; None unless they fit exactly."""
    if len(shape) != len(tile):
        return None
    pairs = list(zip(shape, tile, strict=True))
    if any(not part or size % part for size, part in pairs):
        return None
    return tuple(size // part for size, part in pairs)


def _share(shape: Shape, grid: Shape, data: Shape | None) -> Shape:
    """What each member of a grid gets in all rounds. Where a round is too long, each gets all."""
    axes = zip(shape, grid, data or (1,) * len(grid), strict=False)
    return tuple(size if size % (count * part) else size // count for size, count, part in axes)


def _broken_round(level: str, grid: Shape, data: Shape, whole: str, shape: Shape) -> str | None:
    for size, count, part in zip(shape, grid, data, strict=False):
        if not count * part or (size % (count * part) and size != part):
            return (
                f"{level}_layout = {list(grid)} with {level}_data = {list(data)} does not divide"
                f" {whole} {dims(shape)}: {dims((size,))} is neither a multiple of"
                f" {count} * {part} nor {part} itself"
            )
    return None


def _uneven(name: str, sizes: Shape, whole: str, shape: Shape) -> str:
    pairs = zip(shape, sizes, strict=True)
    size, part = next((size, part) for size, part in pairs if not part or size % part)
    return (
        f"{name} = {list(sizes)} does not divide {whole} {dims(shape)}:"
        f" {dims((size,))} is not a multiple of {part}"
    )
