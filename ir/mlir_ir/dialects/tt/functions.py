"""Kernels, the functions that they call, and their returns."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.calls import call_matches, return_matches_parent
from mlir_ir.dialects.shared.functions import parse_function, print_function
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, parses, prints, verifies_in_context

parses("tt.func")(parse_function)
prints("tt.func")(print_function)


@verifies_in_context("tt.call")
def call_has_the_signature_of_its_callee(op: Operation, context: Context) -> Iterator[Finding]:
    yield from call_matches(op, context, ("tt.func",))


@verifies_in_context("tt.return")
def return_has_the_results_of_its_function(op: Operation, _: Context) -> Iterator[Finding]:
    return return_matches_parent(op, "tt.func")
