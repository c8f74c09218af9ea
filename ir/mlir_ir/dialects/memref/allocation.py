"""The ops that allocate memory, and those that state facts about it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.memref.comparisons import (
    dynamic_sizes_fault,
    has_known_layout,
    layout_fault,
    memref_of,
    space_fault,
)
from mlir_ir.dialects.shared.dimensions import element_fault
from mlir_ir.dialects.shared.regions import results_are_yielded
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.findings import Finding, counted
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.attributes import IntegerAttr, StridedLayoutAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, Type
from mlir_ir.ods.hooks import Context, infers, parses, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser


@verifies("memref.alloc", "memref.alloca")
def operands_give_dynamic_sizes_and_symbols(form: Form) -> Iterator[Finding]:
    if fault := dynamic_sizes_fault(form, "dynamicSizes"):
        yield fault
    memref, given = memref_of(form.result), len(form.group("symbolOperands"))
    layout = memref.layout
    if isinstance(layout, StridedLayoutAttr):
        needed = (*layout.strides, layout.offset).count(DYNAMIC)
    else:
        needed = layout.symbols if isinstance(layout, AffineMapAttr) else 0
    if given != needed and has_known_layout(memref):
        message = f"the layout of {memref} has {counted(needed, 'symbol')}, but this gives {given}"
        yield Finding("count-mismatch", form.result, message)


@verifies_in_context("memref.alloca")
def alloca_is_in_an_allocation_scope(op: Operation, _: Context) -> Iterator[Finding]:
    for ancestor in op.ancestors():
        if not ancestor.form.definition or ancestor.form.has_trait("AutomaticAllocationScope"):
            return
    message = "memref.alloca must be within an op that frees it, such as a function"
    yield Finding("wrong-parent", None, message)


@verifies("memref.realloc")
def realloc_changes_only_the_size(form: Form) -> Iterator[Finding]:
    if fault := (
        layout_fault(form.operand("source"), "source")
        or layout_fault(form.result, "result")
        or space_fault(form)
        or element_fault(form)
        or dynamic_sizes_fault(form, "dynamicResultSize")
    ):
        yield fault


@parses("memref.alloca_scope")
def parse_alloca_scope(parser: OpParser) -> None:
    parser.add_results("results", parser.optional_arrow_types())
    parser.regions["bodyRegion"] = [parser.region()]
    parser.attr_dict()


@verifies_in_context("memref.alloca_scope")
def scope_yields_its_results(op: Operation, _: Context) -> Iterator[Finding]:
    yield from results_are_yielded(op, "memref.alloca_scope.return")


@verifies("memref.assume_alignment")
def alignment_is_a_power_of_two(form: Form) -> Iterator[Finding]:
    alignment = form.attr("alignment", IntegerAttr)
    if alignment and alignment.value.bit_count() != 1:
        message = f"the alignment must be a power of two, but is {alignment.value}"
        yield Finding("invalid-attribute", form.at("alignment"), message)


@infers("memref.distinct_objects")
def distinct_objects_keep_their_types(form: Form) -> Sequence[Type]:
    return types_of(form.operands)


@verifies("memref.distinct_objects")
def there_is_an_object(form: Form) -> Iterator[Finding]:
    if not form.operands:
        yield Finding("count-mismatch", None, "this needs at least one memref")
