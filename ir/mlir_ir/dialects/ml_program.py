"""The ml_program dialect."""

from mlir_ir.dialects.shared.calls import return_matches
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.functions import parse_function, parse_visibility, print_function
from mlir_ir.dialects.shared.symbols import declared_here, name_of
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import SymbolRefAttr, TypeAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.ods.hooks import (
    Context,
    parses,
    parses_directive,
    prints,
    verifies,
    verifies_in_context,
)
from mlir_ir.ods.parser.op import OpParser, Variable

_LOADS = [f"ml_program.global_load{suffix}" for suffix in ("", "_const", "_graph")]
_STORES = [f"ml_program.global_store{suffix}" for suffix in ("", "_graph")]

parses("ml_program.func", "ml_program.subgraph")(parse_function)
prints("ml_program.func", "ml_program.subgraph")(print_function)


@parses_directive("ml_program.SymbolVisibility")
def parse_required_visibility(parser: OpParser, _: Variable) -> None:
    if not parser.at_word():
        parser.expected("`public`, `private` or `nested`")
    parse_visibility(parser)


@parses_directive("ml_program.TypedInitialValue")
def parse_initial_value(parser: OpParser, type_: Variable, value: Variable) -> None:
    if parser.accept("("):
        parser.attribute_as(value.name)
        parser.expect(")")
    parser.expect(":")
    typed = parser.typed()
    parser.set(type_, TypeAttr(typed.type), typed.span)


@parses_directive("ml_program.TokenOrdering")
def parse_ordering(parser: OpParser, consumed: Variable, produced: Variable) -> None:
    parser.expect("ordering")
    parser.expect("(")
    if parser.accept("("):
        parser.expect(")")
    else:
        parser.set(consumed, parser.operand_list())
    parser.expect("->")
    parser.set(produced, [parser.typed()])
    parser.expect(")")


@verifies("ml_program.global")
def constant_has_a_value(form: Form) -> Findings:
    if "is_mutable" not in form.attributes and "value" not in form.attributes:
        yield Finding("missing-attribute", None, "a global that is not mutable needs a value")


@verifies_in_context(*_LOADS, *_STORES)
@first_fault
def access_suits_its_global(op: Operation, context: Context) -> Findings:
    form, at = op.form, op.form.at("global")
    if not (name := form.attr("global", SymbolRefAttr)):
        return
    # The global may be in any of the modules around the op.
    modules = sum(it.form.has_trait("SymbolTable") for it in op.ancestors())
    if not modules and context.undefined(name, op):
        yield Finding("undefined-symbol", at, f"{name} is not defined")
    target = context.symbol(name, op)
    if not target or target.name != "ml_program.global" or not target.form.valid:
        return
    link, mutable = declared_here(target), "is_mutable" in target.form.attributes
    if (op.name in _STORES and not mutable) or (op.name.endswith("_const") and mutable):
        message = f"{op.name} cannot use {name}, which is {'' if mutable else 'not '}mutable"
        yield Finding("invalid-symbol", at, message, related=link)
    value = form.operand("value") if op.name in _STORES else form.result
    if (held := target.form.attr("type", TypeAttr)) and differ(held.value, value.type):
        message = f"this is {value.type}, but {name_of(target.form)} holds {held}"
        yield Finding("type-mismatch", value, message, related=link)


@verifies_in_context("ml_program.return", "ml_program.output")
def return_has_the_results_of_its_function(op: Operation, _: Context) -> Findings:
    yield from return_matches(op, op.parent)
