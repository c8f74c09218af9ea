"""Unwinding: the landing pads that llvm.invoke leads to."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.llvm.functions import enclosing_function
from mlir_ir.dialects.shared.symbols import declared_here, name_of
from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import UNIT
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.term import differ
from mlir_ir.model.types import OpaqueType, type_name
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser


@parses("llvm.landingpad")
def parse_landing_pad(parser: OpParser) -> None:
    if parser.at_word():
        span = parser.span
        parser.expect("cleanup")
        parser.set_attribute("cleanup", UNIT, span)
    clauses = []
    while parser.accept("(") and parser.token != ":":
        parser.keyword(("catch", "filter"))
        clauses.append(parser.operand())
        parser.expect(":")
        parser.resolve(clauses[-1:], [parser.typed()])
        parser.expect(")")
    parser.expect(":")
    assert parser.form.definition
    parser.add_operands(parser.form.definition.operands[0].name, clauses, None)
    parser.add_results("res", [parser.typed()])


@verifies("llvm.landingpad")
def landing_pad_handles_something(form: Form) -> Iterator[Finding]:
    if not form.operands and "cleanup" not in form.attributes:
        yield Finding("count-mismatch", None, "a landing pad needs a clause or `cleanup`")


@verifies_in_context("llvm.landingpad")
def function_has_a_personality(op: Operation, _: Context) -> Iterator[Finding]:
    function = enclosing_function(op)
    if function and function.form.understood and "personality" not in function.form.attributes:
        message = f"a landing pad needs {name_of(function.form)} to have a personality"
        yield Finding("missing-attribute", None, message, related=declared_here(function))


@verifies_in_context("llvm.landingpad")
def caught_values_are_constant(op: Operation, context: Context) -> Iterator[Finding]:
    def may_be_constant(value: Value | None, allowed: tuple[str, ...]) -> bool:
        if value is None:
            return True
        source = context.definition(value)
        if source is None or not source.form.understood:
            return source is not None or isinstance(value.type, OpaqueType)
        if source.name == "llvm.bitcast" and source.name in allowed:
            return all(may_be_constant(it, ("llvm.mlir.addressof",)) for it in source.operands)
        return source.name in allowed

    constants = ("llvm.mlir.addressof", "llvm.mlir.zero", "llvm.bitcast")
    for clause, value in zip(op.form.operands, op.operands, strict=True):
        if type_name(clause.type) != "llvm.array" and not may_be_constant(value, constants):
            message = "a catch clause takes null, a global's address or a bitcast of that address"
            yield Finding("invalid-operand", clause, message)


@verifies_in_context("llvm.func")
def exceptions_have_one_type(op: Operation, _: Context) -> Iterator[Finding]:
    # Only a function with a personality can catch, which spares all others the walk.
    if "personality" not in op.form.attributes:
        return
    carriers = [
        (inner, (*inner.form.results, *inner.form.operands)[0])
        for inner in op.walk()
        if inner.name in ("llvm.landingpad", "llvm.resume") and inner.form.valid
    ]
    for inner, typed in carriers[1:]:
        if differ(typed.type, first := carriers[0][1].type):
            message = f"this function's exceptions are both {first} and {typed.type}"
            related = Related(inner, f"this one is {typed.type}", typed)
            yield Finding("type-mismatch", None, message, related=related)
            return


@verifies_in_context("llvm.func")
def unwinding_reaches_a_landing_pad(op: Operation, _: Context) -> Iterator[Finding]:
    blocks = op.regions[0].blocks
    ends = (block.operations[-1] for block in blocks if block.operations)
    invokes = [end for end in ends if end.name == "llvm.invoke" and end.form.valid]
    labelled = {block.label: block for block in blocks} if invokes else {}
    for invoke in invokes:
        unwind = invoke.form.successors[1]
        target = labelled.get(unwind.label)
        first = target.operations[0].form if target and target.operations else None
        if first and first.definition and first.name != "llvm.landingpad":
            message = f"{unwind.label} must start with llvm.landingpad, not {first.name}"
            yield Finding("invalid-successor", unwind, message, owner=invoke)
