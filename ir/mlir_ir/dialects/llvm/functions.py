"""llvm.func and llvm.return."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.llvm import types
from mlir_ir.dialects.llvm.keywords import (
    CONVENTION,
    LINKAGE,
    UNNAMED_ADDRESS,
    VISIBILITY,
    parse_comdat,
    parse_keywords,
    print_comdat,
    print_keywords,
)
from mlir_ir.dialects.llvm.predicates import is_compatible
from mlir_ir.dialects.llvm.type_syntax import sized_integer
from mlir_ir.dialects.shared.calls import return_matches, signature_of
from mlir_ir.dialects.shared.functions import (
    parse_optional_body,
    parse_signature,
    print_optional_body,
    print_signature,
    set_signature,
)
from mlir_ir.dialects.shared.symbols import name_of
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import DialectAttr, IntegerAttr, TypeAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I32, DialectType
from mlir_ir.ods.hooks import Context, UnprintableError, parses, prints, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

_KEYWORDS = (LINKAGE, VISIBILITY, UNNAMED_ADDRESS, CONVENTION)


def function_type(form: Form, attribute: str = "function_type") -> DialectType | None:
    """The `!llvm.func` that an attribute holds."""
    held = form.attr(attribute, TypeAttr)
    return types.narrowed(held.value, "func") if held else None


def enclosing_function(op: Operation) -> Operation | None:
    return op.enclosing("llvm.func")


def has_body(op: Operation) -> bool:
    """Whether a function or a global has anything between braces."""
    blocks = op.regions[0].blocks
    return op.form.regions[0].opaque or any(
        it.operations or it.arguments or it.label for it in blocks
    )


@parses("llvm.func")
def parse_function(parser: OpParser) -> None:
    parse_keywords(parser, _KEYWORDS)
    parser.symbol_name()
    signature = parse_signature(parser, variadic=True)
    if len(signature.results) > 1:
        message = f"an llvm.func has at most one result, but this has {len(signature.results)}"
        parser.fail("count-mismatch", signature.results[1].span, message)
    for typed in (*signature.inputs, *signature.results):
        if is_compatible(typed.type) is False:
            parser.fail("invalid-type", typed.span, f"{typed.type} is not a type that LLVM has")
    result = signature.results[0].type if signature.results else types.VOID
    inputs = [typed.type for typed in signature.inputs]
    set_signature(parser, signature, types.function(result, inputs, signature.variadic))
    if parser.token == "vscale_range":
        _parse_vscale_range(parser)
    parse_comdat(parser)
    parser.attr_dict_with_keyword()
    parser.regions["body"] = [parse_optional_body(parser, signature.arguments)]


@parses("llvm.func", since="23")
def parse_function_and_drop_a_plain_count(parser: OpParser) -> None:
    """MLIR 23 takes the number that earlier releases wrote, and ignores it."""
    parse_function(parser)
    if parser.form.attr("function_entry_count", IntegerAttr):
        del parser.form.attributes["function_entry_count"]


def _parse_vscale_range(parser: OpParser) -> None:
    start = parser.start
    parser.advance()
    parser.expect("(")
    least = IntegerAttr(sized_integer(parser, 64, signed=True), I32)
    parser.expect(",")
    most = IntegerAttr(sized_integer(parser, 64, signed=True), I32)
    parser.expect(")")
    text = f"#llvm.vscale_range<minRange = {least}, maxRange = {most}>"
    value = DialectAttr("llvm.vscale_range", text, {"minRange": least, "maxRange": most})
    parser.set_attribute("vscale_range", value, parser.since(start))


@prints("llvm.func")
def print_function(printer: OpPrinter) -> None:
    held = printer.attr("function_type", TypeAttr)
    if not held or not (type_ := types.narrowed(held.value, "func")):
        raise UnprintableError
    print_keywords(printer, _KEYWORDS)
    printer.write(" ")
    printer.symbol_name()
    results = types.results(type_)
    print_signature(printer, type_.params["params"], results, type_.params["varArg"])
    print_comdat(printer)
    printer.attr_dict_with_keyword()
    print_optional_body(printer)


@verifies_in_context("llvm.func")
def linkage_suits_the_function(op: Operation, _: Context) -> Iterator[Finding]:
    form = op.form
    linkage, at = LINKAGE.of(form), form.at("linkage")
    if linkage == "common":
        yield Finding("invalid-attribute", at, "only a global can have common linkage")
    elif not has_body(op) and linkage not in ("external", "extern_weak", None):
        message = f"{name_of(form)} has no body, so it must be external or extern_weak"
        yield Finding("invalid-attribute", at, f"{message}, not {linkage}")


@verifies_in_context("llvm.func")
def inlining_attributes_agree(op: Operation, _: Context) -> Iterator[Finding]:
    form = op.form
    if not has_body(op):
        return
    if "no_inline" in form.attributes and "always_inline" in form.attributes:
        message = "a function cannot be both no_inline and always_inline"
        yield Finding("invalid-attribute", form.at("always_inline"), message)
    elif "optimize_none" in form.attributes and "no_inline" not in form.attributes:
        yield Finding("missing-attribute", form.at("optimize_none"), "this needs no_inline too")


@verifies_in_context("llvm.func")
def defined_function_takes_llvm_types(op: Operation, _: Context) -> Iterator[Finding]:
    form = op.form
    if form.generic and has_body(op) and (signature := signature_of(form)):
        for index, type_ in enumerate(signature.inputs):
            if is_compatible(type_) is False:
                message = f"argument #{index} is {type_}, which is not a type that LLVM has"
                yield Finding("invalid-type", form.at("function_type"), message)


@verifies_in_context("llvm.return")
def returns_the_declared_type(op: Operation, _: Context) -> Iterator[Finding]:
    return return_matches(op, enclosing_function(op))
