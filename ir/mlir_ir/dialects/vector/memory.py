"""Loads and stores: plain, masked, expanding and gathering."""

from collections.abc import Iterator
from typing import cast

from mlir_ir.dialects.shared.dimensions import one_index_per_dimension, shaped
from mlir_ir.dialects.vector.types import vector_of
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.term import differ
from mlir_ir.model.types import DYNAMIC, MemRefType, ShapedType, VectorType, dims
from mlir_ir.ods.hooks import verifies

_PLAIN = ("vector.load", "vector.store")
_MASKED = ("vector.maskedload", "vector.maskedstore")
_PACKED = ("vector.expandload", "vector.compressstore")
_SCATTERED = ("vector.gather", "vector.scatter")


def accessed(form: Form) -> Typed:
    """The vector that an op loads or stores."""
    return form.optional_operand("valueToStore") or form.result


def _base(form: Form) -> ShapedType:
    return shaped(form.operand("base"))


@verifies(*_PLAIN, *_MASKED, *_PACKED, *_SCATTERED, "vector.transfer_read", "vector.transfer_write")
def base_has_an_index_per_dimension(form: Form) -> Iterator[Finding]:
    base = form.operand("base")
    if _base(form).ranked:
        indices = form.group("offsets" if form.name in _SCATTERED else "indices")
        yield from one_index_per_dimension(base, indices)
    else:
        yield Finding("invalid-type", base, f"the base must be ranked, but is {base.type}")


@verifies(*_PLAIN, *_MASKED, *_PACKED, *_SCATTERED)
def vector_holds_the_elements_of_the_base(form: Form) -> Iterator[Finding]:
    value, element = accessed(form), _base(form).element
    whole = form.name in _PLAIN and isinstance(element, VectorType)
    if differ(element, value.type if whole else vector_of(value).element):
        message = f"the vector is {value.type}, but {_base(form)} holds {element}"
        yield Finding("element-type-mismatch", value, message)


@verifies(*_PLAIN)
def vector_fits_contiguous_rows(form: Form) -> Iterator[Finding]:
    value, base = accessed(form), cast(MemRefType, _base(form))
    vector = vector_of(value)
    if vector.rank > base.rank:
        yield Finding("rank-mismatch", value, f"{vector} has more dimensions than {base}")
        return
    if base.layout is None or not base.layout.exact:
        return
    if vector.size == 1 and not any(vector.scalable):
        return
    layout = strides_and_offset(base)
    if layout is None or layout[0][-1] != 1:
        stride = "not known" if layout is None or layout[0][-1] == DYNAMIC else layout[0][-1]
        message = f"the last stride of {base} must be 1, but is {stride}"
        yield Finding("invalid-layout", form.operand("base"), message)


@verifies(*_PLAIN, *_MASKED, *_SCATTERED, since="23")
def strides_are_not_negative(form: Form) -> Iterator[Finding]:
    base = _base(form)
    if not isinstance(base, MemRefType) or base.layout is None or not base.layout.exact:
        return
    layout = strides_and_offset(base)
    if layout and any(DYNAMIC < stride < 0 for stride in layout[0]):
        message = f"{base} has a negative stride, which {form.name} does not allow"
        yield Finding("invalid-layout", form.operand("base"), message)


@verifies(*_SCATTERED, since="23")
def only_a_memref_is_aligned(form: Form) -> Iterator[Finding]:
    if "alignment" in form.attributes and not isinstance(_base(form), MemRefType):
        message = f"an alignment needs a memref, but the base is {_base(form)}"
        yield Finding("invalid-attribute", form.at("alignment"), message)


@verifies(*_MASKED, *_SCATTERED)
@verifies(*_PACKED, since="23")
def mask_and_indices_cover_every_lane(form: Form) -> Iterator[Finding]:
    yield from _lane_faults(form, slice(None))


@verifies(*_PACKED, until="22")
def mask_covers_the_first_dimension(form: Form) -> Iterator[Finding]:
    yield from _lane_faults(form, slice(1))


def _lane_faults(form: Form, compared: slice) -> Iterator[Finding]:
    vector = vector_of(accessed(form))
    for name in ("indices", "mask") if form.name in _SCATTERED else ("mask",):
        operand = form.operand(name)
        # The main branch's table leaves the type of some masks open.
        if not isinstance(operand.type, VectorType):
            continue
        if (shape := operand.type.shape)[compared] != vector.shape[compared]:
            message = f"the shape of the {name} is {dims(shape)}, but the vector is {vector}"
            yield Finding("shape-mismatch", operand, message)
            return


@verifies("vector.maskedload", "vector.expandload", "vector.gather")
def pass_through_has_the_result_type(form: Form) -> Iterator[Finding]:
    fallback, result = form.operand("pass_thru"), vector_of(form.result)
    # A result that fits neither the base nor the mask is the culprit, and is reported already.
    compared = slice(1 if form.name in _PACKED else None)
    if differ(result.element, _base(form).element) or any(_lane_faults(form, compared)):
        return
    if differ(fallback.type, result):
        message = f"the pass-through value is {fallback.type}, but the result is {result}"
        yield Finding("type-mismatch", fallback, message)
