"""The rules of the ops that gather and scatter, through a descriptor or through offsets."""

from collections.abc import Iterator

from mlir_ir.dialects.xegpu.descriptors import TensorDesc
from mlir_ir.dialects.xegpu.memory import (
    accessed,
    fitting_descriptor,
    layout_on_lane_access,
    moved,
    wrong_shape,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.term import may_equal
from mlir_ir.model.types import IntegerType, ShapedType, VectorType, dims, element_of, shape_of
from mlir_ir.ods.hooks import verifies


def chunk_size(form: Form) -> int:
    """How many elements each lane of a load or store moves."""
    if desc := TensorDesc.of(accessed(form).type):
        return desc.chunk_size
    given = form.attr("chunk_size", IntegerAttr)
    return given.value if given else 1


@verifies("xegpu.create_tdesc")
def descriptor_has_a_chunk_for_each_offset(form: Form) -> Iterator[Finding]:
    desc, lanes = fitting_descriptor(form), shape_of(form.operand("offsets").type)
    if desc is None:
        return
    expected = lanes if desc.chunk_size == 1 else (*lanes, desc.chunk_size)
    if desc.shape != expected:
        message = (
            f"{dims(lanes)} offsets with chunk_size = {desc.chunk_size} make a descriptor"
            f" of shape {dims(expected)}, not {dims(desc.shape)}"
        )
        yield Finding("shape-mismatch", form.result, message)


@verifies("xegpu.update_offset")
def one_offset_for_each_lane(form: Form) -> Iterator[Finding]:
    desc, offsets = fitting_descriptor(form), form.operand("offsets")
    if desc and shape_of(offsets.type) != desc.lanes:
        yield wrong_shape(offsets, desc.lanes, f"{dims(desc.lanes)} lanes need the offsets")


@verifies("xegpu.prefetch", "xegpu.load", "xegpu.store")
def offsets_are_given_once(form: Form) -> Iterator[Finding]:
    memory, offsets = accessed(form), form.optional_operand("offsets")
    if offsets and fitting_descriptor(form):
        message = "a scattered descriptor holds its own offsets, so these cannot be given"
        yield Finding("invalid-operand", offsets, message)
    elif not offsets and not TensorDesc.of(memory.type):
        message = f"{memory.type} is not a descriptor, so it needs offsets, as in `%base[%offsets]`"
        yield Finding("invalid-operand", memory, message)


@verifies("xegpu.prefetch")
def only_an_address_has_an_alignment(form: Form) -> Iterator[Finding]:
    source, aligned = form.operand("source"), "offset_align_byte" in form.attributes
    if isinstance(source.type, IntegerType) and not aligned:
        message = f"the source is an address ({source.type}), so offset_align_byte must be given"
        yield Finding("missing-attribute", source, message)
    elif aligned and not isinstance(source.type, IntegerType):
        message = f"offset_align_byte is for an integer address, but the source is {source.type}"
        yield Finding("invalid-attribute", form.at("offset_align_byte"), message)


@verifies("xegpu.load", "xegpu.store")
def value_has_the_elements_of_the_memory(form: Form) -> Iterator[Finding]:
    memory, value = accessed(form).type, moved(form)
    if not isinstance(memory, ShapedType) or may_equal(memory.element, element_of(value.type)):
        return
    is_descriptor = TensorDesc.of(memory) is not None
    # MLIR does not compare a scalar with its descriptor.
    if is_descriptor and not (isinstance(value.type, VectorType) and fitting_descriptor(form)):
        return
    holder = "descriptor" if is_descriptor else "memref"
    message = f"the value holds {element_of(value.type)}, but the {holder} holds {memory.element}"
    yield Finding("element-type-mismatch", type_span(value), message)


@verifies("xegpu.load", "xegpu.store")
def value_and_mask_cover_the_lanes(form: Form) -> Iterator[Finding]:
    desc, value = fitting_descriptor(form), moved(form)
    if (desc is None) == (form.optional_operand("offsets") is None):
        return
    if desc is None and TensorDesc.of(accessed(form).type):
        return
    if not isinstance(value.type, VectorType):
        fault = _scalar_fault(form, value)
    elif desc:
        fault = _descriptor_fault(form, desc, value)
    else:
        fault = _offsets_fault(form, value, value.type)
    if fault:
        yield fault


@verifies("xegpu.load", "xegpu.store", since="23")
def contiguous_runs_fill_the_offsets(form: Form) -> Iterator[Finding]:
    given, offsets = form.attr("contiguity", IntegerAttr), form.operand("offsets").type
    if given is None:
        return
    if not isinstance(offsets, VectorType):
        message = f"contiguity describes a vector of offsets, but this has one {offsets}"
    elif given.value < 2:
        message = f"contiguity is {given.value}, but must be 2 or more, or be left out"
    elif offsets.shape[-1] % given.value:
        message = f"runs of {given.value} do not fill the last dimension of {offsets}"
    else:
        return
    yield Finding("invalid-attribute", form.at("contiguity"), message)


def _scalar_fault(form: Form, value: Typed) -> Finding | None:
    if (chunk := chunk_size(form)) > 1:
        return _not_one_chunk(value, chunk)
    for name in ("offsets", "mask"):
        operand = form.optional_operand(name)
        if operand and isinstance(operand.type, VectorType):
            message = f"the value is one {value.type}, so the {name} must be scalar too, not"
            return Finding("shape-mismatch", type_span(operand), f"{message} {operand.type}")
    return None


def _descriptor_fault(form: Form, desc: TensorDesc, value: Typed) -> Finding | None:
    mask, shape = form.operand("mask"), shape_of(value.type)
    if (shape_of(mask.type) or (1,)) != desc.lanes:
        return wrong_shape(mask, desc.lanes, f"{dims(desc.lanes)} lanes need the mask")
    if shape == (desc.chunk_size,):
        return layout_on_lane_access(form) if desc.layout else None
    if shape != desc.shape:
        one_lane = VectorType((desc.chunk_size,), desc.element)
        return wrong_shape(value, desc.shape, f"one lane moves {one_lane} and all of them")
    return None


def _offsets_fault(form: Form, value: Typed, vector: VectorType) -> Finding | None:
    """MLIR compares the value with the mask only, and not with the shape of the offsets."""
    mask, offsets, chunk = form.operand("mask"), form.operand("offsets"), chunk_size(form)
    if not isinstance(mask.type, VectorType):
        if isinstance(offsets.type, VectorType):
            return wrong_shape(mask, offsets.type.shape, f"{offsets.type} offsets need the mask")
        return _not_one_chunk(value, chunk) if vector.size != chunk else None
    if chunk > 1 and vector.rank == 1 and vector.size != chunk and mask.type.size == 1:
        return _not_one_chunk(value, chunk)
    lanes = vector.shape[:-1] if chunk > 1 else vector.shape
    if lanes == mask.type.shape or (mask.type.size == 1 and (chunk > 1 or vector.size == 1)):
        return None
    if lanes == shape_of(offsets.type) and lanes:
        return wrong_shape(mask, lanes, f"{dims(lanes)} lanes need the mask")
    expected = (*mask.type.shape, chunk) if chunk > 1 else mask.type.shape
    why = f"the mask's {dims(mask.type.shape)} lanes, with chunk_size = {chunk}, move"
    return wrong_shape(value, expected, why)


def _not_one_chunk(value: Typed, chunk: int) -> Finding:
    why = f"chunk_size gives one lane {counted(chunk, 'element')}, so it moves"
    return wrong_shape(value, (chunk,), why)
