"""Ops that give the same elements another type: the casts and reshapes."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.dimensions import element_fault, shaped
from mlir_ir.dialects.shared.index_lists import entry_span
from mlir_ir.dialects.shared.reshapes import (
    dynamic_output_fault,
    output_shape_fault,
    reassociation,
    reshape_fault,
    scalar_fault,
    static_output_fault,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form
from mlir_ir.model.types import DYNAMIC, bit_width, compatible
from mlir_ir.ods.hooks import verifies


@verifies("tensor.cast", "tensor.reshape")
def element_type_is_kept(form: Form) -> Iterator[Finding]:
    if fault := element_fault(form):
        yield fault


@verifies("tensor.bitcast")
def bitcast_keeps_the_element_width(form: Form) -> Iterator[Finding]:
    source, result = shaped(form.operand("source")).element, shaped(form.result).element
    before, after = bit_width(source), bit_width(result)
    if before and after and before != after:
        message = f"{result} has {counted(after, 'bit')}, but {source} has {before}"
        yield Finding("invalid-cast", form.result, message)


@verifies("tensor.cast", "tensor.bitcast")
def cast_keeps_the_static_sizes(form: Form) -> Iterator[Finding]:
    source, result = shaped(form.operand("source")), shaped(form.result)
    if source.ranked and result.ranked and not compatible(source.shape, result.shape):
        message = f"a cast cannot change the rank or a static size, but {source} becomes {result}"
        yield Finding("invalid-cast", form.result, message)


@verifies("tensor.reshape")
def shape_operand_describes_the_result(form: Form) -> Iterator[Finding]:
    source, result = shaped(form.operand("source")), shaped(form.result)
    shape = form.operand("shape")
    if source.static and result.static and source.size != result.size:
        message = f"{result} has {counted(result.size, 'element')}, but {source} has {source.size}"
        yield Finding("shape-mismatch", form.result, message)
    elif result.ranked and (length := shaped(shape).size) != result.rank:
        found = "a dynamic number of sizes" if length == DYNAMIC else counted(length, "size")
        message = f"the shape has {found}, but {result} has rank {result.rank}"
        yield Finding("rank-mismatch", shape, message)


@verifies("tensor.collapse_shape")
def collapsed_sizes_are_products_of_groups(form: Form) -> Iterator[Finding]:
    groups = reassociation(form)
    if () in groups:
        at = entry_span(form, "reassociation", groups.index(()))
        yield Finding("invalid-attribute", at, "a group needs at least one dimension")
    elif fault := reshape_fault(form):
        yield fault


@verifies("tensor.expand_shape")
def expanded_sizes_are_factors_of_the_source(form: Form) -> Iterator[Finding]:
    if fault := output_shape_fault(form) or reshape_fault(form):
        yield fault


@verifies("tensor.expand_shape", since="23")
def output_shape_is_that_of_the_result(form: Form) -> Iterator[Finding]:
    if output_shape_fault(form) or reshape_fault(form):
        return
    if fault := static_output_fault(form) or dynamic_output_fault(form):
        yield fault


@verifies("tensor.expand_shape", "tensor.collapse_shape", since="23")
def rank_0_stands_for_one_element(form: Form) -> Iterator[Finding]:
    static = shaped(form.operand("src")).static and shaped(form.result).static
    if static and not reshape_fault(form) and (fault := scalar_fault(form)):
        yield fault
