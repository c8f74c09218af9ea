"""memref.global and memref.get_global."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.memory import parse_memref_type
from mlir_ir.dialects.shared.symbols import declared_here, name_of, referent
from mlir_ir.findings import Finding, ParseError, Span
from mlir_ir.model.attributes import UNIT, DialectAttr, OpaqueAttr, TypeAttr, UnitAttr
from mlir_ir.model.elements import ElementsAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import MemRefType, TensorType
from mlir_ir.ods.hooks import (
    Context,
    parses_directive,
    prints_directive,
    verifies,
    verifies_in_context,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter


@parses_directive("memref.GlobalMemrefOpTypeAndInitialValue")
def parse_type_and_value(parser: OpParser, type_: Variable, value: Variable) -> None:
    typed, memref = parse_memref_type(parser)
    if not memref.static:
        raise ParseError(_not_static(memref, typed.span))
    parser.set(type_, TypeAttr(memref), typed.span)
    if parser.accept("="):
        start, tensor = parser.start, TensorType(memref.shape, memref.element)
        initial = UNIT if parser.accept("uninitialized") else parser.attribute(tensor)
        parser.set(value, initial, parser.since(start))


@prints_directive("memref.GlobalMemrefOpTypeAndInitialValue")
def print_type_and_value(printer: OpPrinter, type_: Variable, value: Variable) -> None:
    printer.write(printer.get(type_))
    initial = printer.get(value)
    if isinstance(initial, UnitAttr):
        printer.write(" = uninitialized")
    elif initial:
        printer.write(" = ")
        printer.without_type(initial)


def _not_static(memref: MemRefType, at: Span | None) -> Finding:
    return Finding("invalid-type", at, f"a global must have a static shape, but this is {memref}")


@verifies("memref.global")
def initial_value_fills_a_static_shape(form: Form) -> Iterator[Finding]:
    declared, initial = form.attr("type", TypeAttr), form.attributes.get("initial_value")
    memref, at = declared.value if declared else None, form.at("initial_value")
    if not isinstance(memref, MemRefType):
        return
    if not memref.static:
        yield _not_static(memref, form.at("type"))
    elif initial is None or isinstance(initial, (UnitAttr, OpaqueAttr, DialectAttr)):
        return
    elif not isinstance(initial, ElementsAttr):
        message = "the initial value must be `uninitialized` or elements such as dense<...>"
        yield Finding("invalid-attribute", at, message)
    elif differ((initial.type.shape, initial.type.element), (memref.shape, memref.element)):
        message = f"the initial value is {initial.type}, but the global is {memref}"
        yield Finding("type-mismatch", at, message)


@verifies_in_context("memref.get_global")
def result_has_the_type_of_the_global(op: Operation, context: Context) -> Iterator[Finding]:
    found, result = referent(op, context, "name", ("memref.global",)), op.form.result
    if isinstance(found, Finding):
        yield found
    elif (
        found
        and (declared := found.form.attr("type", TypeAttr))
        and differ(declared.value, result.type)
    ):
        message = f"the result is {result.type}, but {name_of(found.form)} is {declared}"
        yield Finding("type-mismatch", result, message, related=declared_here(found))
