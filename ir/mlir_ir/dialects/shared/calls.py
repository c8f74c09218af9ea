"""The rules on calling a function and on returning from one."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from mlir_ir.dialects.shared.symbols import declared_here, name_of, referent
from mlir_ir.dialects.shared.type_lists import types_match
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import TypeAttr
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import DialectType, FunctionType, type_name
from mlir_ir.ods.hooks import Context


def signature_of(function: Form) -> FunctionType | None:
    """What a function takes and returns, also where it has a dialect's own function type."""
    declared = function.attr("function_type", TypeAttr) if function.understood else None
    type_ = declared.value if declared else None
    if isinstance(type_, DialectType) and type_.name == "llvm.func":
        returned = type_.params["returnType"]
        void = type_name(returned) == "llvm.void"
        return FunctionType(type_.params["params"], () if void else (returned,))
    return type_ if isinstance(type_, FunctionType) else None


def call_matches(
    op: Operation,
    context: Context,
    kinds: Collection[str],
    attribute: str = "callee",
    operands: Sequence[Operand] | None = None,
) -> Iterator[Finding]:
    """A call names a function of one of `kinds`, and has its signature."""
    callee = referent(op, context, attribute, kinds)
    if isinstance(callee, Finding):
        yield callee
    elif callee and (signature := signature_of(callee.form)):
        passed = op.form.operands if operands is None else operands
        if differ([it.type for it in passed], signature.inputs):
            takes = f"{name_of(callee.form)} takes"
            yield from types_match(
                passed, signature.inputs, "operand", takes, declared_here(callee)
            )
        elif differ([it.type for it in op.form.results], signature.results):
            returns, link = f"{name_of(callee.form)} returns", declared_here(callee)
            yield from types_match(op.form.results, signature.results, "result", returns, link)


def return_matches(op: Operation, function: Operation | None) -> Iterator[Finding]:
    """A return's operands have the result types of `function`."""
    if not function or not (signature := signature_of(function.form)):
        return
    if differ([it.type for it in op.form.operands], signature.results):
        returns, link = f"{name_of(function.form)} returns", declared_here(function)
        yield from types_match(op.form.operands, signature.results, "returned value", returns, link)


def return_matches_parent(op: Operation, kind: str) -> Iterator[Finding]:
    """A return directly in a function of that kind has its result types."""
    return return_matches(op, op.parent if op.parent and op.parent.name == kind else None)
