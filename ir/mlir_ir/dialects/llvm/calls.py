"""llvm.call, llvm.invoke and llvm.call_intrinsic, with their operand bundles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.llvm import types
from mlir_ir.dialects.llvm.functions import function_type
from mlir_ir.dialects.llvm.keywords import CONVENTION, TAIL_CALL, parse_keywords, print_keywords
from mlir_ir.dialects.shared.functions import parse_results, print_signature, set_dictionaries
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.shared.symbols import declared_here, name_of, referent
from mlir_ir.dialects.shared.type_lists import mismatch
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import (
    ArrayAttr,
    DenseArrayAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
    integers,
)
from mlir_ir.model.form import Form, Operand, Typed, written_types
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I32, DialectType, OpaqueType, Type, type_name
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import (
    Context,
    parses,
    parses_directive,
    prints,
    prints_directive,
    verifies,
    verifies_in_context,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter

_FUNCTIONS = ("llvm.func", "llvm.mlir.ifunc")


@parses("llvm.call")
def parse_call(parser: OpParser) -> None:
    parse_keywords(parser, (CONVENTION, TAIL_CALL))
    operands = _parse_callee_and_arguments(parser)
    _parse_vararg(parser)
    _parse_tail(parser, operands, "callee_operands", "result")


@parses("llvm.invoke")
def parse_invoke(parser: OpParser) -> None:
    parse_keywords(parser, (CONVENTION,))
    operands = _parse_callee_and_arguments(parser)
    for keyword, name in ("to", "normalDest"), ("unwind", "unwindDest"):
        parser.expect(keyword)
        successor, passed = parser.successor_with_operands()
        parser.successors[name] = [successor]
        parser.add_operands(f"{name}Operands", passed, None)
    _parse_vararg(parser)
    _parse_tail(parser, operands, "callee_operands", "result")


@parses("llvm.call_intrinsic")
def parse_intrinsic_call(parser: OpParser) -> None:
    parser.attribute_as("intrin")
    _parse_tail(parser, parser.delimited("()", parser.operand), "args", "results")


def _parse_callee_and_arguments(parser: OpParser) -> list[Operand]:
    pointer = [parser.operand()] if parser.token == "%" else []
    if not pointer:
        parser.attribute_as("callee")
    return pointer + parser.delimited("()", parser.operand)


def _parse_vararg(parser: OpParser) -> None:
    if parser.at_word():
        parser.expect("vararg")
        parser.expect("(")
        parser.attribute_as("var_callee_type")
        parser.expect(")")


def _parse_tail(parser: OpParser, operands: list[Operand], group: str, result_group: str) -> None:
    """The bundles, the attributes and the types. An indirect call lists its pointer's first."""
    direct = "callee" in parser.form.attributes or "intrin" in parser.form.attributes
    _parse_bundles(parser)
    parser.attr_dict()
    parser.expect(":")
    pointer: list[Typed] = []
    if not direct:
        pointer.append(parser.typed())
        parser.expect(",")
    start = parser.start
    if parser.token != "(":
        parser.expected("the argument types in parentheses")
    inputs, input_attributes = parse_results(parser)
    results, result_attributes = parse_results(parser) if parser.accept("->") else ([], [])
    if len(results) > 1:
        message = f"a call has at most one result, but this has {len(results)}"
        parser.fail("count-mismatch", results[1].span, message)
    if results and type_name(results[0].type) == "llvm.void":
        parser.fail("invalid-type", results[0].span, "a call without a result ends in `-> ()`")
    parser.add_operands(group, operands, pointer + inputs)
    parser.add_results(result_group, results)
    set_dictionaries(parser, "arg_attrs", input_attributes, parser.since(start))
    set_dictionaries(parser, "res_attrs", result_attributes, parser.since(start))


def _parse_bundles(parser: OpParser) -> list[Operand]:
    """An optional `["tag"(%a : i32), ...]`."""

    def bundle() -> tuple[StringAttr, list[Operand]]:
        return StringAttr(parser.string()), parser.passed_operands()

    start = parser.start
    bundles = parser.delimited("[]", bundle) if parser.token == "[" else []
    operands = [operand for _, group in bundles for operand in group]
    parser.add_operands("op_bundle_operands", operands, None)
    parser.set_attribute("op_bundle_sizes", DenseArrayAttr(I32, [len(it) for _, it in bundles]))
    if bundles:
        tags = ArrayAttr([tag for tag, _ in bundles])
        parser.set_attribute("op_bundle_tags", tags, parser.since(start))
    return operands


@parses_directive("llvm.OpBundles")
def parse_bundles(parser: OpParser, _operands: Variable, typed: Variable, _tags: Variable) -> None:
    operands = _parse_bundles(parser)
    parser.set(typed, written_types(operands))


@prints_directive("llvm.OpBundles")
def print_bundles(printer: OpPrinter, *_: Variable) -> None:
    tags = printer.attr("op_bundle_tags", ArrayAttr)
    sizes = integers(printer.attr("op_bundle_sizes", DenseArrayAttr)) or ()
    remaining = iter(printer.operands("op_bundle_operands"))
    for index, (tag, size) in enumerate(zip(tags.values if tags else (), sizes, strict=False)):
        operands = [next(remaining) for _ in range(size)]
        printer.write(", " if index else "[", tag, "(", operands)
        if operands:
            printer.write(" : ", [ref.type for ref in operands])
        printer.write(")]" if index == len(sizes) - 1 else ")")


@prints("llvm.call")
def print_call(printer: OpPrinter) -> None:
    print_keywords(printer, (CONVENTION, TAIL_CALL))
    callee, arguments = printer.attr("callee", SymbolRefAttr), printer.operands("callee_operands")
    target = callee or arguments[0]
    arguments = arguments if callee else arguments[1:]
    printer.write(" ", target, "(", arguments, ")")
    if variadic := printer.attr("var_callee_type", TypeAttr):
        printer.write(" vararg(", variadic, ")")
    _print_bundles_and_attributes(printer)
    if not isinstance(target, SymbolRefAttr):
        printer.write(target.type, ", ")
    _print_types(printer, [ref.type for ref in arguments])


@prints("llvm.call_intrinsic")
def print_intrinsic_call(printer: OpPrinter) -> None:
    name, arguments = printer.attr("intrin", StringAttr), printer.operands("args")
    printer.write(" ", name or '""', "(", arguments, ")")
    _print_bundles_and_attributes(printer)
    _print_types(printer, [ref.type for ref in arguments])


def _print_bundles_and_attributes(printer: OpPrinter) -> None:
    if integers(printer.draft.attributes.get("op_bundle_sizes")):
        printer.write(" ")
    print_bundles(printer)
    printer.attr_dict(("arg_attrs", "res_attrs"))
    printer.write(" : ")


def _print_types(printer: OpPrinter, inputs: Sequence[Type]) -> None:
    print_signature(printer, inputs, printer.draft.results)
    if not printer.draft.results:
        printer.write(" -> ()")


def _arguments(form: Form) -> Sequence[Operand]:
    return form.group("callee_operands")["callee" not in form.attributes :]


def _signature_fault(form: Form, type_: DialectType, authority: str) -> Finding | None:
    """How a call differs from a function type. A variadic one takes any further arguments."""
    arguments, parameters = _arguments(form), type_.params["params"]
    takes = f"{authority} takes"
    if type_.params["varArg"]:
        arguments = arguments[: len(parameters)]
        if len(arguments) < len(parameters):
            takes += " at least"
    return mismatch(arguments, parameters, "argument", takes) or mismatch(
        form.results, types.results(type_), "result", f"{authority} returns"
    )


@verifies("llvm.call")
def indirect_call_is_through_a_pointer(form: Form) -> Iterator[Finding]:
    if "callee" in form.attributes:
        return
    if not form.operands:
        yield Finding("missing-attribute", None, "a call needs a callee or a pointer to one")
    elif types.is_not_pointer(form.operands[0].type):
        message = f"the callee is {form.operands[0].type}, but must be a pointer"
        yield Finding("invalid-type", form.operands[0], message)


@verifies("llvm.call", "llvm.invoke")
def call_has_its_vararg_type(form: Form) -> Iterator[Finding]:
    if not (type_ := function_type(form, "var_callee_type")):
        return
    if not type_.params["varArg"]:
        message = f"{type_} is not variadic: its parameters must end in `...`"
        yield Finding("invalid-type", form.at("var_callee_type"), message)
    elif fault := _signature_fault(form, type_, "the vararg type"):
        yield fault


@verifies_in_context("llvm.call", until="22")
def call_matches_its_function(op: Operation, context: Context) -> Iterator[Finding]:
    return _callee_faults(op, referent(op, context, "callee", _FUNCTIONS))


@verifies_in_context("llvm.call", since="23")
def call_matches_its_function_or_is_to_an_alias(
    op: Operation, context: Context
) -> Iterator[Finding]:
    return _callee_faults(op, referent(op, context, "callee", (*_FUNCTIONS, "llvm.mlir.alias")))


def _callee_faults(op: Operation, callee: Operation | Finding | None) -> Iterator[Finding]:
    if isinstance(callee, Finding):
        yield callee
        return
    if callee is None:
        return
    held = callee.form.attr("function_type", TypeAttr) or callee.form.attr("i_func_type", TypeAttr)
    if held is None or isinstance(held.value, OpaqueType):
        return
    name, at = name_of(callee.form), op.form.at("callee")
    if not (type_ := types.narrowed(held.value, "func")):
        fault: Finding | None = Finding("invalid-symbol", at, f"{name} is {held}, not a function")
    elif type_.params["varArg"] and "var_callee_type" not in op.form.attributes:
        message = f"{name} is variadic, so a call needs `vararg({type_})`"
        fault = Finding("missing-attribute", at, message)
    else:
        fault = _signature_fault(op.form, type_, name)
    if fault:
        yield fault._replace(related=declared_here(callee))


@verifies("llvm.call_intrinsic")
def intrinsic_has_its_prefix(form: Form) -> Iterator[Finding]:
    if (name := form.attr("intrin", StringAttr)) and not name.value.startswith("llvm."):
        message = f"an intrinsic's name starts with `llvm.`, but this is {name}"
        yield Finding("invalid-attribute", form.at("intrin"), message)


@verifies("llvm.inline_asm")
def assembly_is_not_a_forced_tail_call(form: Form) -> Iterator[Finding]:
    if case(form, "tail_call_kind") == "musttail":
        message = "inline assembly cannot be a musttail call"
        yield Finding("invalid-attribute", form.at("tail_call_kind"), message)


@verifies("llvm.call", "llvm.invoke", "llvm.call_intrinsic", "llvm.intr.assume")
def each_bundle_has_a_tag(form: Form) -> Iterator[Finding]:
    listed, at = form.attr("op_bundle_tags", ArrayAttr), form.at("op_bundle_tags")
    tags = listed.values if listed else ()
    bundles = len(static_list(form, "op_bundle_sizes"))
    if wrong := next((tag for tag in tags if tag.exact and not isinstance(tag, StringAttr)), None):
        yield Finding("invalid-attribute", at, f"a bundle's tag is a string, but this is {wrong}")
    elif len(tags) != bundles:
        message = f"this has {counted(len(tags), 'tag')} for {counted(bundles, 'operand bundle')}"
        yield Finding("count-mismatch", at, message)
