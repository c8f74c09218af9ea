"""What block and scattered accesses share: kinds of descriptor, memory spaces and cache hints."""

from collections.abc import Iterator

from mlir_ir.dialects.xegpu.descriptors import MEMORY_SPACE, MEMORY_SPACES, TensorDesc
from mlir_ir.findings import Finding, Fix, either
from mlir_ir.model.attributes import DialectAttr, IntegerAttr
from mlir_ir.model.form import Form, Operand, Typed, type_span
from mlir_ir.model.types import MemRefType, Shape, Type, VectorType, element_of
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import defines_predicate, verifies

READ_HINTS = ("cached", "uncached", "streaming", "read_invalidate")
WRITE_HINTS = ("cached", "uncached", "write_back", "write_through")
# Each op on block descriptors, and the one that does its work on scattered ones.
_SCATTER_OP = {
    "xegpu.create_nd_tdesc": "xegpu.create_tdesc",
    "xegpu.update_nd_offset": "xegpu.update_offset",
    "xegpu.prefetch_nd": "xegpu.prefetch",
    "xegpu.load_nd": "xegpu.load",
    "xegpu.store_nd": "xegpu.store",
}
_BLOCK_OP = {scatter: block for block, scatter in _SCATTER_OP.items()}
_STORES = ("xegpu.store_nd", "xegpu.store")
_SHARED_SPACES = {
    MEMORY_SPACE: "slm",
    "gpu.address_space": "workgroup",
    "xevm.addr_space": "shared",
}


def accessed(form: Form) -> Typed:
    """The descriptor that an op makes or uses, or the memref or pointer that stands in for one."""
    if form.name in ("xegpu.create_nd_tdesc", "xegpu.create_tdesc"):
        return form.result
    return form.operands[form.name in _STORES]


def moved(form: Form) -> Typed:
    """The value that a load gives or a store takes."""
    return form.result if form.results else form.operands[0]


def fitting_descriptor(form: Form) -> TensorDesc | None:
    """An op's descriptor, if it is of the kind that the op works on."""
    desc = TensorDesc.of(accessed(form).type)
    return desc if desc and desc.scattered == (form.name in _BLOCK_OP) else None


def wrong_shape(value: Typed, expected: Shape, why: str) -> Finding:
    """`why` leads up to the right type, as in "this load gives"."""
    right = VectorType(expected, element_of(value.type))
    fixable = not isinstance(value, Operand) and all(size > 0 for size in expected)
    fix = Fix(f"Change to {right}", right.text) if fixable else None
    return Finding("shape-mismatch", type_span(value), f"{why} {right}, not {value.type}", fix=fix)


def layout_on_lane_access(form: Form) -> Finding:
    message = (
        f"{moved(form).type} is one lane's share, so the descriptor cannot have a layout;"
        " a layout is for accesses by a whole subgroup"
    )
    return Finding("invalid-layout", type_span(accessed(form)), message)


@defines_predicate("xegpu.isSharedMemory", "xegpudialect.isSharedMemory")
def is_shared_memory(type_: Type) -> bool | None:
    space = type_.memory_space if isinstance(type_, MemRefType) else None
    if isinstance(space, IntegerAttr):
        return space.value == MEMORY_SPACES["slm"]
    if isinstance(space, DialectAttr) and space.name in _SHARED_SPACES:
        return bool(space.params["value"] == _SHARED_SPACES[space.name])
    return None if space and not space.exact else False


@verifies(*_SCATTER_OP, *_BLOCK_OP)
def descriptor_is_of_the_right_kind(form: Form) -> Iterator[Finding]:
    place = accessed(form)
    desc = TensorDesc.of(place.type)
    if desc is None:
        return
    if desc.scattered and form.name in _SCATTER_OP:
        message = f"needs a block descriptor; this scattered one is for {_SCATTER_OP[form.name]}"
        yield Finding("invalid-type", type_span(place), f"{form.name} {message}")
    elif not desc.scattered and form.name in _BLOCK_OP:
        message = (
            f"{form.name} needs a descriptor with #xegpu.scatter_tdesc_attr;"
            f" this block descriptor is for {_BLOCK_OP[form.name]}"
        )
        yield Finding("invalid-type", type_span(place), message)


@verifies("xegpu.create_nd_tdesc", "xegpu.create_tdesc")
def descriptor_is_in_the_memory_space_of_its_source(form: Form) -> Iterator[Finding]:
    desc, source = fitting_descriptor(form), form.operand("source").type
    space = source.memory_space if isinstance(source, MemRefType) else None
    if desc is None or (space and not space.exact):
        return
    # Any other attribute counts as global memory, even gpu's workgroup space.
    number = space.value if isinstance(space, IntegerAttr) else 0
    if isinstance(space, DialectAttr) and space.name == MEMORY_SPACE:
        number = MEMORY_SPACES[space.params["value"]]
    if number != MEMORY_SPACES[desc.memory_space]:
        message = (
            f"the descriptor is in {desc.memory_space} memory"
            f" (space {MEMORY_SPACES[desc.memory_space]}), but {source} counts as space {number}"
        )
        yield Finding("memory-space-mismatch", form.result, message)


@verifies("xegpu.prefetch_nd", "xegpu.load_nd", "xegpu.prefetch", "xegpu.load", *_STORES)
def cache_hints_suit_the_access(form: Form) -> Iterator[Finding]:
    allowed, other = (WRITE_HINTS, "reads") if form.name in _STORES else (READ_HINTS, "writes")
    for level in ("l1_hint", "l2_hint", "l3_hint"):
        if level in form.attributes and (hint := case(form, level)) and hint not in allowed:
            message = (
                f"{level} is {hint}, which is for {other}; {form.name} takes {either(allowed)}"
            )
            yield Finding("invalid-cache-hint", form.at(level), message)
