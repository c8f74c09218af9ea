"""The async dialect."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.calls import call_matches, signature_of
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.functions import parse_function, print_function
from mlir_ir.dialects.shared.regions import entry_arguments_match, yields_match
from mlir_ir.dialects.shared.type_lists import types_match, types_of
from mlir_ir.findings import Finding
from mlir_ir.model.form import Argument, Form, Operand, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import UNKNOWN, DialectType, Type, type_name
from mlir_ir.ods.hooks import (
    Context,
    parses,
    parses_directive,
    parses_type,
    prints,
    verifies,
    verifies_in_context,
)
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.parser.terms import TermParser

_VALUE = "async.value"
_TOKEN = DialectType("async.token", "!async.token", {})

parses("async.func")(parse_function)
prints("async.func")(print_function)


@parses_type(_VALUE)
def parse_value(parser: TermParser) -> Type:
    parser.expect("<")
    held = parser.type()
    parser.expect(">")
    return DialectType(_VALUE, f"!{_VALUE}<{held}>", {"valueType": held})


def _held(types: Sequence[Type]) -> list[Type]:
    """What awaiting these gives: nothing for a token or a group."""
    values = [it for it in types if type_name(it) not in (_TOKEN.name, "async.group")]
    return [
        it.params.get("valueType", UNKNOWN) if isinstance(it, DialectType) else UNKNOWN
        for it in values
    ]


@parses_directive("async.AwaitResultType")
def parse_awaited(parser: OpParser, operand: Variable, result: Variable) -> None:
    typed = parser.typed()
    parser.set(operand, [typed])
    parser.set(result, [Typed(each, typed.span) for each in _held([typed.type])])


@parses("async.execute")
def parse_execute(parser: OpParser) -> None:
    def unwrapped() -> tuple[Operand, Argument]:
        operand = parser.operand()
        parser.expect("as")
        argument = parser.argument_name()
        parser.expect(":")
        parser.resolve([operand], [parser.typed()])
        argument.type = (_held([operand.type]) or [UNKNOWN])[0]
        return operand, argument

    tokens = parser.delimited("[]", parser.operand) if parser.token == "[" else []
    parser.add_operands("dependencies", tokens, _TOKEN)
    pairs = parser.delimited("()", unwrapped) if parser.token == "(" else []
    parser.add_operands("bodyOperands", [operand for operand, _ in pairs], None)
    parser.add_results("token", [_TOKEN])
    parser.add_results("bodyResults", parser.optional_arrow_types())
    parser.attr_dict_with_keyword()
    parser.regions["bodyRegion"] = [parser.region([argument for _, argument in pairs])]


@verifies("async.await")
def awaiting_gives_what_is_held(form: Form) -> Findings:
    if type_name(awaited := form.operands[0].type) in (_VALUE, _TOKEN.name):
        yield from types_match(form.results, _held([awaited]), "result", f"{awaited} gives")


@verifies_in_context("async.execute")
@first_fault
def body_works_on_what_is_held(op: Operation, _: Context) -> Findings:
    form, body = op.form, op.regions[0]
    operands = types_of(form.group("bodyOperands"))
    if all(type_name(each) == _VALUE for each in operands):
        yield from entry_arguments_match(body, _held(operands), "its async value holds")
    yield from yields_match(body, "async.yield", _held(types_of(form.results)), "the results hold")


@verifies("async.func")
@first_fault
def function_returns_a_token_then_values(form: Form) -> Findings:
    if not (signature := signature_of(form)):
        return
    if not signature.results:
        yield Finding("count-mismatch", None, "an async function needs at least one result")
    for place, result in enumerate(signature.results):
        if result.exact and type_name(result) != _VALUE and (place or differ(result, _TOKEN)):
            needed = "an !async.value" if place else "an !async.token or !async.value"
            yield Finding("invalid-type", None, f"result #{place} must be {needed}, not {result}")


@verifies_in_context("async.call")
def call_has_the_signature_of_its_callee(op: Operation, context: Context) -> Findings:
    yield from call_matches(op, context, ("async.func",))


@verifies_in_context("async.return")
def return_gives_what_the_results_hold(op: Operation, _: Context) -> Findings:
    if op.parent and op.parent.form.valid and (signature := signature_of(op.parent.form)):
        held = _held(signature.results)
        yield from types_match(op.form.operands, held, "returned value", "the results hold")
