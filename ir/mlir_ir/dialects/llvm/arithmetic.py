"""Comparisons and casts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.llvm.types import address_space, narrowed
from mlir_ir.findings import Finding, ParseError, misspelt
from mlir_ir.model.attributes import IntegerAttr, StringAttr
from mlir_ir.model.definitions import EnumDef, OpDef
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import I1, UNKNOWN, VectorType, bit_width, element_of, with_element
from mlir_ir.ods.hooks import (
    Context,
    UnprintableError,
    parses,
    prints,
    verifies,
    verifies_in_context,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

_POINTER_BITS = 64


def _predicates(definition: OpDef | None) -> EnumDef:
    field = definition.attribute("predicate") if definition else None
    assert field and field.enum
    return field.enum


@parses("llvm.icmp", "llvm.fcmp")
def parse_comparison(parser: OpParser) -> None:
    parse_compared(parser)
    parser.attr_dict()
    parse_compared_type(parser)


def parse_compared(parser: OpParser) -> None:
    at, cases = parser.span, _predicates(parser.form.definition).cases
    written = parser.attribute() if parser.token[:1] == "#" else StringAttr(parser.string())
    word = written.value if isinstance(written, StringAttr) else written.text
    if word not in cases:
        message = f"{written} is not a predicate of {parser.form.name}"
        inside = (at[0] + 1, max(at[1] - 1, at[0] + 1))
        raise ParseError(misspelt("unknown-keyword", inside, message, word, cases))
    parser.set_attribute("predicate", IntegerAttr(cases[word]), at)
    parser.operands["lhs"] = [parser.operand()]
    parser.expect(",")
    parser.operands["rhs"] = [parser.operand()]


def parse_compared_type(parser: OpParser) -> None:
    parser.expect(":")
    typed = parser.typed()
    for side in ("lhs", "rhs"):
        parser.resolve(parser.operands[side], [typed])
    parser.add_results("res", [with_element(typed.type, I1) if typed.type.exact else UNKNOWN])


@prints("llvm.icmp", "llvm.fcmp")
def print_comparison(printer: OpPrinter) -> None:
    print_compared(printer)
    printer.attr_dict()
    printer.write(" : ", printer.operand("lhs").type)


def print_compared(printer: OpPrinter) -> None:
    predicate = printer.attr("predicate", IntegerAttr)
    if not predicate or not (word := _predicates(printer.definition).spelling(predicate.value)):
        raise UnprintableError
    printer.write(f' "{word}" ', printer.all_operands())


@verifies("llvm.zext", "llvm.sext")
def extension_widens_each_lane(form: Form) -> Iterator[Finding]:
    source, result = form.operands[0].type, form.result.type
    if differ(with_element(source, I1), with_element(result, I1)):
        message = f"{source} and {result} must have the same shape"
        yield Finding("shape-mismatch", form.result, message)
    elif (bit_width(element_of(result)) or 0) <= (bit_width(element_of(source)) or 0):
        yield Finding("invalid-cast", form.result, f"{result} is not wider than {source}")


@verifies("llvm.bitcast")
def bitcast_keeps_pointers(form: Form) -> Iterator[Finding]:
    source, result = form.operands[0].type, form.result.type
    before, after = address_space(element_of(source)), address_space(element_of(result))
    if (before is None and after is None) or not (source.exact and result.exact):
        return
    if narrowed(element_of(source), "byte") or narrowed(element_of(result), "byte"):
        return
    if before is None or after is None:
        message = f"{source} cannot become {result}: only a pointer is cast to or from a pointer"
        yield Finding("invalid-cast", form.result, message)
    elif isinstance(source, VectorType) != isinstance(result, VectorType):
        message = f"{source} cannot become {result}: only one of them is a vector"
        yield Finding("invalid-cast", form.result, message)
    elif before != after:
        message = f"going from address space {before} to {after} needs llvm.addrspacecast"
        yield Finding("memory-space-mismatch", form.result, message)


@verifies_in_context("llvm.ptrtoaddr", since="23")
def address_is_as_wide_as_a_pointer(op: Operation, _: Context) -> Iterator[Finding]:
    """Only where no enclosing op could give the pointer another width."""
    for outer in op.ancestors():
        if not outer.form.valid or any("dlti" in it.text for it in outer.form.attributes.values()):
            return
    result = op.form.result
    if bit_width(element_of(result.type)) not in (None, _POINTER_BITS):
        message = f"with no dlti.dl_spec, an address has {_POINTER_BITS} bits, but this is"
        yield Finding("invalid-cast", result, f"{message} {result.type}")
