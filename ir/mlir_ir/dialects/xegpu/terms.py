"""The rules on XeGPU's types and attributes."""

from collections.abc import Iterator

from mlir_ir.dialects.xegpu.descriptors import WORD_BITS, TensorDesc, per_word
from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import DialectAttr, IntegerAttr, integers
from mlir_ir.model.types import ShapedDialectType, bit_width, dims
from mlir_ir.ods.hooks import verifies_term

_NEEDS: dict[str, tuple[str, ...]] = {
    "sg_data": ("sg_layout",),
    "lane_data": ("lane_layout",),
    "order": ("sg_layout", "lane_layout"),
}
_NEEDS_DATA = {"sg_layout": ("sg_data",), "lane_layout": ("lane_data",)}


@verifies_term("#xegpu.layout", until="22")
def layout_fields_agree(attribute: DialectAttr) -> Iterator[Finding]:
    layout = Layout.of(attribute)
    if layout is None or not attribute.exact:
        return
    if layout.fields:
        yield from _disagreement(layout, _NEEDS)
    else:
        yield Finding("invalid-layout", None, "a layout needs sg_layout, inst_data or lane_layout")


@verifies_term("#xegpu.layout", since="23")
def layout_fields_come_in_pairs(attribute: DialectAttr) -> Iterator[Finding]:
    layout = Layout.of(attribute)
    # MLIR checks nothing in a layout that has none of the three levels.
    if layout and attribute.exact and not layout.fields.keys() <= _NEEDS.keys():
        yield from _disagreement(layout, _NEEDS | _NEEDS_DATA)


def _disagreement(layout: Layout, needs: dict[str, tuple[str, ...]]) -> Iterator[Finding]:
    fields = layout.fields
    for name, needed in needs.items():
        if name in fields and fields.keys().isdisjoint(needed):
            yield Finding("invalid-layout", None, f"{name} needs {' or '.join(needed)} beside it")
            return
    (first, leading), *others = fields.items()
    for name, sizes in others:
        if len(sizes) != len(leading):
            message = (
                f"{name} = {list(sizes)} has rank {len(sizes)},"
                f" but {first} = {list(leading)} has rank {len(leading)}"
            )
            yield Finding("invalid-layout", None, message)
            return


@verifies_term("#xegpu.slice", until="22")
def slice_drops_dimensions_of_its_parent(attribute: DialectAttr) -> Iterator[Finding]:
    layout = Layout.of(attribute)
    if layout and layout.parent and (dim := max(layout.dropped, default=-1)) >= layout.parent.rank:
        message = f"a layout of rank {layout.parent.rank} has no dimension {dim} to slice"
        yield Finding("invalid-layout", None, message)


@verifies_term("#xegpu.slice")
def slice_drops_distinct_dimensions(attribute: DialectAttr) -> Iterator[Finding]:
    dropped = integers(attribute.params["dims"]) or ()
    for index, dim in enumerate(dropped):
        if dim < 0:
            yield Finding("invalid-layout", None, f"a layout has no dimension {dim} to slice")
        elif dim in dropped[:index]:
            yield Finding("invalid-layout", None, f"dimension {dim} is sliced twice")


@verifies_term("#xegpu.range")
def range_is_not_empty(attribute: DialectAttr) -> Iterator[Finding]:
    start, end = attribute.params["start"], attribute.params["end"]
    if isinstance(start, IntegerAttr) and isinstance(end, IntegerAttr) and end.value <= start.value:
        message = f"the range is empty: its end {end.value} must be above its start {start.value}"
        yield Finding("invalid-attribute", None, message)


@verifies_term("#xegpu.scatter_tdesc_attr")
def chunk_size_is_positive(attribute: DialectAttr) -> Iterator[Finding]:
    size = attribute.params.get("chunk_size")
    if isinstance(size, IntegerAttr) and size.value < 1:
        yield Finding(
            "invalid-attribute", None, f"chunk_size is {size.value}, but must be 1 or more"
        )


@verifies_term("!xegpu.tensor_desc", until="22")
def descriptor_is_consistent(type_: ShapedDialectType) -> Iterator[Finding]:
    desc = TensorDesc.of(type_)
    if desc and (fault := _shape_fault(desc) or _chunk_fault(desc) or _layout_fault(desc)):
        yield fault


@verifies_term("!xegpu.tensor_desc", since="23")
def descriptor_is_dealt_out_in_rounds(type_: ShapedDialectType) -> Iterator[Finding]:
    desc = TensorDesc.of(type_)
    if desc is None:
        return
    if fault := _shape_fault(desc) or _rank_fault(desc):
        yield fault
    elif desc.layout and (message := desc.layout.round_fault(desc.shape)):
        yield Finding("invalid-layout", None, message)


def _shape_fault(desc: TensorDesc) -> Finding | None:
    if not desc.shape:
        message = f"a tensor_desc needs at least one dimension, as in 16x{desc.element}"
    elif desc.element.exact and not bit_width(desc.element):
        message = f"a tensor_desc holds integers or floats, not {desc.element}"
    elif not desc.scattered and desc.memory_space == "slm" and desc.rank > 1:
        message = (
            f"a block descriptor in slm must be 1-D, but this is {dims(desc.shape)};"
            " a matrix in slm needs a mem_desc"
        )
    else:
        return None
    return Finding("invalid-type", None, message)


def _chunk_fault(desc: TensorDesc) -> Finding | None:
    chunk, shape = desc.chunk_size, dims(desc.shape)
    if chunk <= 1:
        return None
    if desc.rank == 1:
        message = f"with chunk_size = {chunk} the shape must be {shape}x{chunk}, not {shape}"
    elif desc.shape[-1] != chunk:
        message = f"the last dimension of {shape} must equal chunk_size, which is {chunk}"
    elif chunk % per_word(desc.element):
        message = f"chunk_size is {chunk}, but {_whole_words(desc)}"
    else:
        return None
    return Finding("invalid-type", None, message)


def _rank_fault(desc: TensorDesc) -> Finding | None:
    if desc.layout is None or (rank := desc.layout.rank) == desc.rank:
        return None
    message = f"the layout has rank {rank}, but {dims(desc.shape)} has rank {desc.rank}"
    return Finding("invalid-layout", None, message)


def _layout_fault(desc: TensorDesc) -> Finding | None:
    layout = desc.layout
    if layout is None or layout.rank != desc.rank:
        return _rank_fault(desc)
    message: str | None
    if desc.chunk_size > 1 and layout.lane_data and layout.lane_data[-1] % per_word(desc.element):
        message = f"lane_data ends in {layout.lane_data[-1]}, but {_whole_words(desc)}"
    else:
        message = layout.fault(desc.shape)
    return Finding("invalid-layout", None, message) if message else None


def _whole_words(desc: TensorDesc) -> str:
    return (
        f"must be a multiple of {per_word(desc.element)} for {desc.element},"
        f" so that each lane moves whole {WORD_BITS}-bit words"
    )
