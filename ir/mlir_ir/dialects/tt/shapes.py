"""The ops that make a tensor, or give its elements other indices."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.triton.encodings import SLICE, field, kind_of
from mlir_ir.dialects.shared.triton.rules import (
    Findings,
    both_or_neither_laid_out,
    flag,
    has_shape,
    has_type,
    is_dimension,
    keeps_places,
    laid_out,
    number,
    rule,
    same_element,
    same_encoding,
    same_rank,
    same_shape,
    same_size,
    sized,
    spelt,
)
from mlir_ir.dialects.shared.triton.traits import order_permutes_the_source, permutation
from mlir_ir.dialects.shared.triton.types import layout_of, tensor
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.term import differ
from mlir_ir.model.types import I32, TensorType, Type, dims
from mlir_ir.ods.constraints.places import role
from mlir_ir.ods.hooks import infers


@rule("tt.make_range")
def result_holds_the_range(form: Form) -> Findings:
    start, end = number(form, "start"), number(form, "end")
    if start >= end:
        message = f"the range is empty: its end {end} must be above its start {start}"
        yield Finding("invalid-attribute", form.at("end"), message)
    encoding = tensor(form.result.type).encoding
    yield from has_type(form, form.result, TensorType((end - start,), I32, encoding))


@infers("tt.unsplat")
def element_of_the_source(form: Form) -> Sequence[Type] | None:
    source = form.operand("src").type
    return [source.element] if isinstance(source, TensorType) else None


@rule("tt.unsplat")
def source_has_one_element(form: Form) -> Findings:
    source = form.operand("src")
    if tensor(source.type).size != 1:
        message = f"src is {dims(tensor(source.type).shape)}, but must have exactly one element"
        yield Finding("shape-mismatch", type_span(source), message)


@rule("tt.expand_dims")
def result_gains_a_unit_dimension(form: Form) -> Findings:
    operand, axis = form.operand("src"), number(form, "axis")
    source = tensor(operand.type)
    if not 0 <= axis <= source.rank:
        message = f"axis is {axis}, but must be from 0 to {source.rank}"
        yield Finding("out-of-bounds", form.at("axis"), message)
    shape, sliced = (*source.shape[:axis], 1, *source.shape[axis:]), source.encoding
    yield from has_shape(form, form.result, shape, f"axis {axis} gives")
    if sliced and (kind_of(sliced) != SLICE or field(sliced, "dim") != axis):
        message = f"src has the layout {spelt(form, sliced)}, but needs a slice with dim = {axis}"
        yield Finding("invalid-layout", type_span(operand), message)
    parent = field(sliced, "parent") if sliced else None
    yield from has_type(form, form.result, TensorType(shape, source.element, parent))


@rule("tt.broadcast")
def only_unit_dimensions_grow(form: Form) -> Findings:
    operand, result = form.operand("src"), tensor(form.result.type)
    source = tensor(operand.type)
    yield from same_rank(form, form.result, operand)
    for dim, (size, grown) in enumerate(zip(source.shape, result.shape, strict=True)):
        if size not in (1, grown):
            message = (
                f"{dims(source.shape)} cannot be broadcast to {dims(result.shape)}:"
                f" dimension {dim} changes, but is not 1"
            )
            yield Finding("shape-mismatch", form.result, message)
    if source.encoding and result.encoding and differ(source.encoding, result.encoding):
        wanted = layout_of(TensorType(source.shape, source.element, result.encoding))
        yield from keeps_places(form, operand, form.result, wanted, repeats=False)


@rule("tt.reshape")
def reshape_keeps_the_elements(form: Form) -> Findings:
    source = form.operand("src")
    yield from same_size(form, form.result, source)
    yield from both_or_neither_laid_out(form, form.result, source)
    if laid_out(source.type) and not flag(form, "allow_reorder"):
        shape = layout_of(form.result.type).shape
        wanted = layout_of(source.type).reshaped(shape)
        yield from keeps_places(form, form.result, source, wanted, repeats=False)


@rule("tt.trans")
def result_is_the_permuted_source(form: Form) -> Findings:
    yield from order_permutes_the_source(form)
    source, order = form.operand("src"), permutation(form)
    shape = tuple(tensor(source.type).shape[dim] for dim in order)
    yield from has_shape(form, form.result, shape, "the order gives")
    yield from both_or_neither_laid_out(form, form.result, source)
    if laid_out(source.type):
        wanted = layout_of(source.type).transposed(order)
        yield from keeps_places(form, form.result, source, wanted, repeats=False)


@rule("tt.cat")
def result_holds_both_operands(form: Form) -> Findings:
    half = form.operand("lhs")
    size, wanted = tensor(form.result.type).size, 2 * tensor(half.type).size
    if size != wanted and min(size, wanted) >= 0:
        message = f"the result has {size} elements, but the operands have {wanted} together"
        yield Finding("shape-mismatch", form.result, message)
    yield from both_or_neither_laid_out(form, form.result, half)


@rule("tt.join")
def result_pairs_the_operands(form: Form) -> Findings:
    half = form.operand("lhs")
    yield from has_shape(form, form.result, (*tensor(half.type).shape, 2), "the operands give")
    yield from _pairs_stay_in_a_thread(form, form.result, half)


@rule("tt.split")
def results_are_the_halves_of_each_pair(form: Form) -> Findings:
    pairs = form.operand("src")
    shape = tensor(pairs.type).shape
    if shape[-1:] != (2,):
        message = f"src is {sized(shape)}, but its last dimension must be 2"
        yield Finding("shape-mismatch", type_span(pairs), message)
    yield from has_shape(form, form.result, shape[:-1], "src gives")
    yield from _pairs_stay_in_a_thread(form, pairs, form.result)


def _pairs_stay_in_a_thread(form: Form, pairs: Typed, half: Typed) -> Findings:
    yield from same_element(form, form.result, form.operands[0])
    yield from both_or_neither_laid_out(form, form.result, form.operands[0])
    if laid_out(pairs.type):
        layout = layout_of(pairs.type)
        if not any(basis[-1] for basis in layout.bases["register"]):
            message = f"the layout of {role(form, pairs)} must keep each pair in one thread"
            yield Finding("invalid-layout", type_span(pairs), message)
        wanted = layout.transposed(range(len(layout.shape) - 1))
        yield from keeps_places(form, half, pairs, wanted, repeats=False)


@rule("tt.gather")
def indices_choose_along_one_axis(form: Form) -> Findings:
    source, indices = form.operands
    yield from same_rank(form, indices, source)
    yield from is_dimension(form, "axis", source)
    axis, shape = number(form, "axis"), list(tensor(source.type).shape)
    shape[axis] = tensor(indices.type).shape[axis]
    yield from has_shape(form, indices, tuple(shape), f"src and axis {axis} need")
    yield from same_shape(form, form.result, indices)
    yield from same_element(form, form.result, source)
    yield from same_encoding(form, form.result, indices)
