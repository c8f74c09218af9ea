"""C's operators, constants and opaque text."""

import re
from collections.abc import Iterator

from mlir_ir.dialects.emitc.types import (
    ARRAY,
    LVALUE,
    OPAQUE,
    POINTER,
    POINTER_WIDE,
    held_by,
    is_integral,
    may_be_scalar,
)
from mlir_ir.dialects.shared.nesting import value_of
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import (
    ArrayAttr,
    DialectAttr,
    FloatAttr,
    IntegerAttr,
    OpaqueAttr,
    StringAttr,
    TypeAttr,
)
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ, may_equal
from mlir_ir.model.types import IndexType, IntegerType, OpaqueType, Type, shape_of, type_name
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

_CALLS = ("emitc.call_opaque", "emitc.member_call_opaque")
_BRACES = re.compile(r"\{[{}]?")


def _may_be_offset(type_: Type, *others: str) -> bool:
    return isinstance(type_, IntegerType | OpaqueType) or type_name(type_) in (OPAQUE, *others)


def _holds(holder: Typed, expected: Type, source: str) -> Iterator[Finding]:
    if differ(held_by(holder.type), expected):
        message = f"this holds {held_by(holder.type)}, but {source} {expected}"
        yield Finding("type-mismatch", type_span(holder), message)


@verifies("emitc.add", "emitc.sub")
def pointers_move_by_integers(form: Form) -> Iterator[Finding]:
    left, right = form.operands
    pointers = [each for each in form.operands if type_name(each.type) == POINTER]
    subtracts = form.name == "emitc.sub"
    if subtracts and len(pointers) == 2:
        if not _may_be_offset(form.result.type, "emitc.ptrdiff_t"):
            message = f"two pointers differ by an integer, not by {form.result.type}"
            yield Finding("invalid-type", form.result, message)
    elif subtracts and right in pointers and not isinstance(left.type, OpaqueType):
        yield Finding("invalid-type", right, f"a pointer cannot be subtracted from {left.type}")
    elif pointers and not _may_be_offset((offset := right if left in pointers else left).type):
        yield Finding(
            "invalid-type", offset, f"a pointer moves by an integer, not by {offset.type}"
        )


@verifies("emitc.apply")
def applied_operator_suits_its_operand(form: Form) -> Iterator[Finding]:
    operator, operand = form.attr("applicableOperator", StringAttr), form.operand("operand")
    needs: dict[str, list[tuple[Typed, str]]] = {
        "&": [(operand, LVALUE), (form.result, POINTER)],
        "*": [(operand, POINTER)],
    }
    if operator and operator.value not in needs:
        message = f'the operator is {operator}, but must be "&" or "*"'
        yield Finding("invalid-attribute", form.at("applicableOperator"), message)
    for value, kind in needs.get(operator.value, []) if operator else ():
        if type_name(value.type) != kind and not isinstance(value.type, OpaqueType):
            yield Finding(
                "invalid-type", value, f"this is {value.type}, but {operator} needs !{kind}"
            )


@verifies_in_context("emitc.assign")
def assignment_is_to_a_variable_of_its_type(op: Operation, _: Context) -> Iterator[Finding]:
    target = op.form.operand("var")
    if (variable := value_of(op, "var")) and variable.op is None:
        message = f"{variable.reference} is a block argument, which cannot be assigned"
        yield Finding("invalid-operand", target, message)
    yield from _holds(target, op.form.operand("value").type, "the value is")


@verifies("emitc.cast")
def cast_is_between_scalars(form: Form) -> Iterator[Finding]:
    source, target = form.operand("source").type, form.result.type
    if type_name(source) == ARRAY:
        points = type_name(target) == POINTER or isinstance(target, OpaqueType)
        shape = shape_of(source)
        decays = points and len(shape) == 1 and shape[0] > 0
        valid = decays and may_equal(held_by(source), held_by(target))
    else:
        valid = may_be_scalar(source) and may_be_scalar(target)
    if not valid:
        yield Finding("invalid-cast", None, f"C cannot cast {source} to {target}")


@verifies("emitc.subscript")
def subscript_reaches_an_element(form: Form) -> Iterator[Finding]:
    base, indices = form.operand("value").type, form.group("indices")
    if type_name(base) not in (ARRAY, POINTER) or isinstance(base, OpaqueType):
        return
    if len(indices) != (rank := len(shape_of(base)) if type_name(base) == ARRAY else 1):
        message = f"{base} takes {counted(rank, 'subscript')}, but this has {len(indices)}"
        yield Finding("count-mismatch", None, message)
    for index in indices:
        if is_integral(index.type) is False:
            yield Finding("invalid-type", index, f"this is {index.type}, but must be an integer")
    yield from _holds(form.result, held_by(base), "the elements are")


@verifies("emitc.member", since="23")
def member_is_assignable_if_its_owner_is(form: Form) -> Iterator[Finding]:
    owner, member = form.operands[0].type, form.result.type
    if isinstance(owner, OpaqueType) or isinstance(member, OpaqueType):
        return
    if (type_name(owner) == LVALUE) != (type_name(member) in (LVALUE, ARRAY)):
        message = f"a member of {owner} cannot be {member}, since only one of them is in memory"
        yield Finding("invalid-type", form.result, message)


@verifies("emitc.constant", "emitc.variable")
def initial_value_has_the_declared_type(form: Form) -> Iterator[Finding]:
    value, at, declared = form.attributes["value"], form.at("value"), form.result.type
    declared = held_by(declared) if type_name(declared) == LVALUE else declared
    given = type_of(value)
    if isinstance(value, DialectAttr) and value.name == OPAQUE:
        if form.name == "emitc.constant" and not value.params["value"]:
            yield Finding("invalid-attribute", at, "a constant's text cannot be empty")
    elif isinstance(value, StringAttr):
        yield Finding("invalid-attribute", at, f"write C text as #emitc.opaque<{value}>")
    elif (
        given
        and differ(given, declared)
        and not (isinstance(given, IndexType) and type_name(declared) in POINTER_WIDE)
    ):
        yield Finding("type-mismatch", at, f"the value is {given}, but it initializes {declared}")


@verifies("emitc.literal", *_CALLS)
def text_is_not_empty(form: Form) -> Iterator[Finding]:
    name = "callee" if form.name in _CALLS else "value"
    if (text := form.attr(name, StringAttr)) and not text.value:
        yield Finding("invalid-attribute", form.at(name), f"the {name} cannot be empty")


@verifies(*_CALLS)
def opaque_call_can_be_written(form: Form) -> Iterator[Finding]:
    arguments, templates = form.attr("args", ArrayAttr), form.attr("template_args", ArrayAttr)
    count = len(form.operands) - len(form.operand_groups.get("receiver", ()))
    for each in arguments.values if arguments else ():
        is_position = isinstance(each, IntegerAttr) and isinstance(each.type, IndexType)
        if isinstance(each, ArrayAttr):
            yield Finding("invalid-attribute", form.at("args"), f"the list {each} has no C type")
        elif isinstance(each, IntegerAttr) and is_position and not 0 <= each.value < count:
            message = f"args names operand {each.value}, but the call has {count}"
            yield Finding("out-of-bounds", form.at("args"), message)
    for each in templates.values if templates else ():
        is_text = isinstance(each, DialectAttr) and each.name == OPAQUE
        if not is_text and not isinstance(each, TypeAttr | IntegerAttr | FloatAttr | OpaqueAttr):
            message = f"a template takes types, numbers and #emitc.opaque, not {each}"
            yield Finding("invalid-attribute", form.at("template_args"), message)
    for result in form.results:
        if type_name(result.type) == ARRAY:
            yield Finding("invalid-type", result, "a C function cannot return an array")


@verifies("emitc.verbatim")
def each_operand_has_a_placeholder(form: Form) -> Iterator[Finding]:
    if not form.operands or not (text := form.attr("value", StringAttr)):
        return
    braces = _BRACES.findall(text.value)
    if "{" in braces:
        message = "write `{}` for an operand, and `{{` for a brace"
        yield Finding("invalid-attribute", form.at("value"), message)
    elif (count := braces.count("{}")) != len(form.operands):
        message = (
            f"this has {counted(count, 'placeholder')} for {counted(len(form.operands), 'operand')}"
        )
        yield Finding("count-mismatch", form.at("value"), message)
