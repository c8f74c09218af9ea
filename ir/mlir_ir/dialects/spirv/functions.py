"""Functions and ARM graphs, with their calls and returns."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.calls import call_matches, return_matches, signature_of
from mlir_ir.dialects.shared.functions import parse_optional_body, parse_signature, set_signature
from mlir_ir.dialects.shared.symbols import name_of
from mlir_ir.dialects.spirv import types
from mlir_ir.dialects.spirv.tokens import parse_enum_attribute
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import ArrayAttr, DialectAttr, DictionaryAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import Type, type_name
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

FUNCTION = "spirv.func"
GRAPH = "spirv.ARM.Graph"


@parses(FUNCTION, GRAPH)
def parse_function(parser: OpParser) -> None:
    parser.symbol_name()
    signature = parse_signature(parser)
    set_signature(parser, signature)
    if parser.form.name == FUNCTION:
        parse_enum_attribute(parser, "function_control")
    parser.attr_dict_with_keyword()
    parser.regions["body"] = [parse_optional_body(parser, signature.arguments)]


@verifies(FUNCTION)
def function_has_at_most_one_result(form: Form) -> Iterator[Finding]:
    if (signature := signature_of(form)) and len(signature.results) > 1:
        message = f"a spirv.func has at most one result, but this has {len(signature.results)}"
        yield Finding("count-mismatch", form.at("function_type"), message)


def _aliasing_choices(parameter: Type) -> tuple[str, ...]:
    """The decorations of which a parameter needs one, as it may reach a physical buffer."""
    if not types.is_pointer(parameter):
        return ()
    pointee = types.pointee_of(parameter)
    if types.is_pointer(pointee):
        return ("AliasedPointer", "RestrictPointer") if types.is_physical(pointee) else ()
    pointer = types.params_of(pointee, types.ARRAY).get("elementType", parameter)
    return ("Aliased", "Restrict") if types.is_physical(pointer) else ()


def _is_decorated(form: Form, index: int, choices: tuple[str, ...]) -> bool:
    listed = form.attr("arg_attrs", ArrayAttr)
    entry = listed.values[index] if listed and index < len(listed.values) else None
    found = entry.entries.get("spirv.decoration") if isinstance(entry, DictionaryAttr) else None
    if isinstance(found, DialectAttr) and found.name == "spirv.decoration":
        return found.params["value"] in choices
    return found is not None


@verifies(FUNCTION)
def physical_pointer_parameters_say_if_they_alias(form: Form) -> Iterator[Finding]:
    signature = signature_of(form)
    for index, parameter in enumerate(signature.inputs if signature else ()):
        if (choices := _aliasing_choices(parameter)) and not _is_decorated(form, index, choices):
            named = form.regions[0].arguments
            message = f"argument #{index} reaches a physical buffer, so it needs a spirv.decoration"
            at = named[index] if named else form.at("function_type")
            yield Finding("missing-attribute", at, f"{message} of {' or '.join(choices)}")


@verifies(GRAPH)
def graph_maps_tensors_to_tensors(form: Form) -> Iterator[Finding]:
    if not (signature := signature_of(form)):
        return
    at, every = form.at("function_type"), (*signature.inputs, *signature.results)
    strays = [it for it in every if type_name(it) != types.ARM_TENSOR and types.is_known(it)]
    if not signature.results:
        yield Finding("count-mismatch", at, f"{name_of(form)} needs at least one result")
    elif strays:
        message = f"a graph takes and returns only !spirv.arm.tensor, but this has {strays[0]}"
        yield Finding("invalid-type", at, message)


@verifies_in_context("spirv.FunctionCall")
def call_matches_callee(op: Operation, context: Context) -> Iterator[Finding]:
    yield from call_matches(op, context, (FUNCTION,))


@verifies_in_context("spirv.Return", "spirv.ReturnValue", "spirv.ARM.GraphOutputs")
def return_matches_signature(op: Operation, _: Context) -> Iterator[Finding]:
    kind = GRAPH if op.name == "spirv.ARM.GraphOutputs" else FUNCTION
    function = op.enclosing(kind)
    if function and function.form.valid:
        yield from return_matches(op, function)
