"""The func dialect."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.calls import (
    call_matches,
    return_matches,
    return_matches_parent,
    signature_of,
)
from mlir_ir.dialects.shared.functions import parse_function, print_function
from mlir_ir.dialects.shared.symbols import declared_here, name_of, referent
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.ods.hooks import Context, parses, prints, verifies_in_context

parses("func.func")(parse_function)
prints("func.func")(print_function)


@verifies_in_context("func.call")
def call_has_the_signature_of_its_callee(op: Operation, context: Context) -> Iterator[Finding]:
    yield from call_matches(op, context, ("func.func",))


@verifies_in_context("func.return")
def return_has_the_results_of_its_function(op: Operation, _: Context) -> Iterator[Finding]:
    return return_matches_parent(op, "func.func")


@verifies_in_context("func.constant")
def constant_has_the_type_of_its_function(op: Operation, context: Context) -> Iterator[Finding]:
    function, result = referent(op, context, "value", ("func.func",)), op.form.result
    if isinstance(function, Finding):
        yield function
    elif function and (signature := signature_of(function.form)) and differ(signature, result.type):
        message = f"the result is {result.type}, but {name_of(function.form)} is {signature}"
        yield Finding("type-mismatch", result, message, related=declared_here(function))


@verifies_in_context("func.func", since="23")
def other_returns_have_its_results(op: Operation, _: Context) -> Iterator[Finding]:
    for block in op.regions[0].blocks:
        end = block.terminator
        if end and end.name != "func.return" and end.form.valid and _returns_its_operands(end):
            yield from (fault._replace(owner=end) for fault in return_matches(end, op))


def _returns_its_operands(op: Operation) -> bool:
    """A project's own op may pass on only some of them."""
    own = op.form.dialects.is_downstream(op.name.partition(".")[0])
    return op.form.has_trait("ReturnLike") and not own
