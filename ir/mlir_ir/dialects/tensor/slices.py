"""extract_slice, insert_slice and parallel_insert_slice."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.slices import slice_fault
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context


@verifies("tensor.extract_slice")
def result_is_a_slice_of_the_source(form: Form) -> Iterator[Finding]:
    if fault := slice_fault(form, form.operand("source"), form.result):
        yield fault


@verifies("tensor.insert_slice", "tensor.parallel_insert_slice")
def source_is_a_slice_of_the_destination(form: Form) -> Iterator[Finding]:
    if fault := slice_fault(form, form.operand("dest"), form.operand("source")):
        yield fault


@verifies_in_context("tensor.parallel_insert_slice")
def parallel_insertion_is_combined_by_its_parent(op: Operation, _: Context) -> Iterator[Finding]:
    parent = op.parent
    if parent and (not parent.form.definition or parent.form.has_trait("InParallelOpInterface")):
        return
    found = parent.name if parent else "the top level"
    yield Finding("wrong-parent", None, f"this belongs in scf.forall.in_parallel, not in {found}")
