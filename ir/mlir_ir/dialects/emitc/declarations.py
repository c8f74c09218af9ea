"""Includes, functions, globals and the fields of classes."""

from collections.abc import Iterator

from mlir_ir.dialects.emitc.types import ARRAY, LVALUE, OPAQUE, held_by, is_supported
from mlir_ir.dialects.shared.calls import (
    call_matches,
    return_matches_parent,
    signature_of,
)
from mlir_ir.dialects.shared.functions import parse_function
from mlir_ir.dialects.shared.nesting import surroundings_are_known
from mlir_ir.dialects.shared.regions import is_inside
from mlir_ir.dialects.shared.symbols import declared_here, name_of, referent
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import (
    UNIT,
    Attribute,
    DialectAttr,
    FloatAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
    TypeAttr,
)
from mlir_ir.model.elements import ElementsAttr, type_of
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ, may_equal
from mlir_ir.model.types import OpaqueType, TensorType, Type, shape_of, type_name
from mlir_ir.ods.hooks import Context, parses, parses_directive, verifies, verifies_in_context
from mlir_ir.ods.parser.op import OpParser, Variable

parses("emitc.func")(parse_function)


def _initializer_type(type_: Type) -> Type:
    return TensorType(shape_of(type_), held_by(type_)) if type_name(type_) == ARRAY else type_


def _is_text(value: Attribute) -> bool:
    return isinstance(value, OpaqueAttr) or (
        isinstance(value, DialectAttr) and value.name == OPAQUE
    )


@parses("emitc.include")
def parse_include(parser: OpParser) -> None:
    standard, span = parser.accept("<"), parser.span
    parser.set_attribute("include", StringAttr(parser.string()), span)
    if standard:
        parser.expect(">")
        parser.set_attribute("is_standard_include", UNIT)


@parses_directive("emitc.EmitCGlobalOpTypeAndInitialValue", "emitc.EmitCFieldOpTypeAndInitialValue")
def parse_type_and_value(parser: OpParser, declared: Variable, initial: Variable) -> None:
    typed = parser.typed()
    parser.set(declared, TypeAttr(typed.type), typed.span)
    if parser.accept("="):
        value = parser.attribute_as(initial.name, _initializer_type(typed.type))
        if not isinstance(value, ElementsAttr | IntegerAttr | FloatAttr) and not _is_text(value):
            message = f"the initial value is {value}, but must be numbers or #emitc.opaque"
            parser.fail("invalid-attribute", parser.form.at(initial.name), message)


@verifies("emitc.func")
def signature_is_one_of_c(form: Form) -> Iterator[Finding]:
    if not (signature := signature_of(form)):
        return
    at = form.at("function_type")
    if LVALUE in map(type_name, signature.inputs):
        yield Finding("invalid-type", at, "a C function cannot take an lvalue")
    if (count := len(signature.results)) > 1:
        yield Finding("count-mismatch", at, f"a C function has at most one result, not {count}")
    elif ARRAY in map(type_name, signature.results):
        yield Finding("invalid-type", at, "a C function cannot return an array")


@verifies_in_context("emitc.call")
def call_has_the_signature_of_its_callee(op: Operation, context: Context) -> Iterator[Finding]:
    yield from call_matches(op, context, ["emitc.func"])


@verifies_in_context("emitc.return")
def return_has_the_result_of_its_function(op: Operation, _: Context) -> Iterator[Finding]:
    return return_matches_parent(op, "emitc.func")


@verifies_in_context("emitc.declare_func")
def prototype_names_a_function(op: Operation, context: Context) -> Iterator[Finding]:
    if isinstance(fault := referent(op, context, "sym_name", ["emitc.func"]), Finding):
        yield fault


@verifies("emitc.global", "emitc.field")
def declared_type_is_one_of_c(form: Form) -> Iterator[Finding]:
    if is_supported(declared := form.type_attr("type")) is False:
        yield Finding("invalid-type", form.at("type"), f"C has no type for {declared}")


@verifies("emitc.global")
def global_has_one_linkage_and_a_fitting_value(form: Form) -> Iterator[Finding]:
    if "static_specifier" in form.attributes and "extern_specifier" in form.attributes:
        yield Finding("invalid-attribute", None, "a global cannot be both extern and static")
    value, declared = form.attributes.get("initial_value"), form.type_attr("type")
    if value is None or _is_text(value) or isinstance(declared, OpaqueType):
        return
    kinds = ElementsAttr if type_name(declared) == ARRAY else IntegerAttr | FloatAttr
    if not isinstance(value, kinds) or differ(type_of(value), _initializer_type(declared)):
        message = f"{value} cannot initialize {declared}"
        yield Finding("type-mismatch", form.at("initial_value"), message)


@verifies_in_context("emitc.field")
def field_is_in_a_class(op: Operation, _: Context) -> Iterator[Finding]:
    if surroundings_are_known(op) and not (op.parent and op.parent.name == "emitc.class"):
        yield Finding("wrong-parent", None, "emitc.field must be directly inside emitc.class")


@verifies_in_context("emitc.get_field", until="22")
def field_is_read_in_a_class(op: Operation, _: Context) -> Iterator[Finding]:
    """Later tables say this themselves."""
    yield from is_inside(op, ["emitc.class"])


def _names_a_variable(
    op: Operation, context: Context, attribute: str, kind: str
) -> Iterator[Finding]:
    variable, result = referent(op, context, attribute, [kind]), op.form.result
    if isinstance(variable, Finding):
        yield variable
    elif variable:
        declared = variable.form.type_attr("type")
        as_lvalue = kind == "emitc.global" and type_name(declared) != ARRAY
        if as_lvalue:
            fits = type_name(result.type) != ARRAY and may_equal(held_by(result.type), declared)
        else:
            fits = may_equal(result.type, declared)
        if not fits:
            wanted = f"!{LVALUE}<{declared}>" if as_lvalue else declared
            message = f"the result is {result.type}, but {name_of(variable.form)} gives {wanted}"
            yield Finding("type-mismatch", result, message, related=declared_here(variable))


@verifies_in_context("emitc.get_global")
def result_is_the_global(op: Operation, context: Context) -> Iterator[Finding]:
    yield from _names_a_variable(op, context, "name", "emitc.global")


@verifies_in_context("emitc.get_field")
def result_is_the_field(op: Operation, context: Context) -> Iterator[Finding]:
    if op.enclosing("emitc.class"):
        yield from _names_a_variable(op, context, "field_name", "emitc.field")
