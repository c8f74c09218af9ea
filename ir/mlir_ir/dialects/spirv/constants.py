"""Constants, and the ops whose operands must be constant."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.constants import constant_integer
from mlir_ir.dialects.spirv import types
from mlir_ir.dialects.spirv.tokens import only_attribute, parse_colon_type
from mlir_ir.findings import Finding, UnreadableError, counted, defined_at
from mlir_ir.model.attributes import ArrayAttr, Attribute, FloatAttr, IntegerAttr, OpaqueAttr
from mlir_ir.model.elements import DenseElementsAttr, DenseResourceAttr, SparseElementsAttr, type_of
from mlir_ir.model.form import Form, Operand, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ, may_equal
from mlir_ir.model.types import NONE, ShapedType, TensorType, Type, bit_width, type_name
from mlir_ir.ods.hooks import parses, prints, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

CONSTANT = "spirv.Constant"
REFERENCE = "spirv.mlir.referenceof"


def origin_fault(
    op: Operation, operand: Operand, role: str, kinds: Collection[str] = (CONSTANT,)
) -> Finding | None:
    """An operand that is known not to be the result of one of `kinds`."""
    value = op.value(operand)
    if value is None or (value.op and (value.op.name in kinds or not value.op.form.definition)):
        return None
    origin = f"comes from {value.op.name}" if value.op else "is a block argument"
    message = f"{role} must come from {' or '.join(kinds)}, but {value} {origin}"
    return Finding("invalid-operand", operand, message, related=defined_at(value))


def integer_in(op: Operation, operand: Operand) -> int | None:
    """The number that an operand is known to hold, if it is used at its own type."""
    value = op.value(operand)
    return constant_integer(value) if value and may_equal(value.type, operand.type) else None


def _needs_a_type(own: Type | None) -> bool:
    return own is None or own is NONE or isinstance(own, TensorType)


@parses(CONSTANT)
def parse_constant(parser: OpParser) -> None:
    value = parser.attribute_as("value")
    own = type_of(value)
    if isinstance(value, OpaqueAttr) and not value.type:
        raise UnreadableError
    if (
        own is None
        or _needs_a_type(own)
        or (type_name(own) == types.ARM_TENSOR and parser.token == ":")
    ):
        result = parse_colon_type(parser)
    else:
        result = Typed(own, parser.form.at("value") or parser.form.span)
    parser.add_results("constant", [result])


@prints(CONSTANT)
def print_constant(printer: OpPrinter) -> None:
    value = only_attribute(printer, "value")
    printer.write(" ", value)
    if _needs_a_type(type_of(value)):
        printer.write(" : ", printer.draft.results)


def _flattened_fault(given: ShapedType, result: Type) -> str | None:
    """A dense value may fill nested arrays of scalars."""
    element, count = result, 1
    while array := types.params_of(element, types.ARRAY):
        element, count = array["elementType"], count * array["count"]
    if not types.is_known(element):
        return None
    if element is result:
        return f"the value is {given}, but the result is {result}"
    if bit_width(element) is None:
        return f"a dense value fills only arrays of scalars, but the result is {result}"
    if differ(element, given.element):
        return f"the value holds {given.element}, but the result holds {element}"
    if count != given.size:
        return f"the value has {given.size} elements, but the result has {count}"
    return None


def _value_fault(value: Attribute, result: Type, fills_structs: bool) -> str | None:
    if isinstance(value, OpaqueAttr) or not types.is_known(result):
        return None
    cooperative = type_name(result) == types.COOPERATIVE_MATRIX
    if cooperative and not (isinstance(value, DenseElementsAttr) and value.splat):
        return "a cooperative matrix takes one dense value for all its elements"
    if isinstance(value, (IntegerAttr, FloatAttr)):
        return None if may_equal(value.type, result) else f"{value} is not of type {result}"
    if isinstance(value, (DenseElementsAttr, SparseElementsAttr)):
        return None if may_equal(value.type, result) else _flattened_fault(value.type, result)
    if isinstance(value, DenseResourceAttr) and value.key == "__elided__":
        return None
    if not isinstance(value, ArrayAttr):
        return "the value must be a number, a list, or dense or sparse elements"
    return _list_fault(value.values, result, fills_structs)


def _list_fault(values: Sequence[Attribute], result: Type, fills_structs: bool) -> str | None:
    members = types.members_of(result) if fills_structs else None
    if members is None and type_name(result) != types.ARRAY:
        return f"a list makes a !spirv.array{' or a !spirv.struct' * fills_structs}, not {result}"
    if members is not None and len(members) != len(values):
        return f"the list has {counted(len(values), 'value')}, but the struct has {len(members)}"
    for index, value in enumerate(values):
        if fault := _value_fault(value, types.member_type(result, index), fills_structs):
            return fault
    return None


@verifies(CONSTANT, until="22")
def value_fits_the_result(form: Form) -> Iterator[Finding]:
    if fault := _value_fault(form.attributes["value"], form.result.type, fills_structs=False):
        yield Finding("type-mismatch", form.at("value"), fault)


@verifies(CONSTANT, since="23")
def value_fits_the_result_or_its_members(form: Form) -> Iterator[Finding]:
    if fault := _value_fault(form.attributes["value"], form.result.type, fills_structs=True):
        yield Finding("type-mismatch", form.at("value"), fault)


def _replicated_type(value: Attribute) -> Type | None:
    if not isinstance(value, ArrayAttr):
        return type_of(value)
    element = _replicated_type(value.values[0]) if value.values else None
    return element and types.array_type(element, len(value.values))


@verifies("spirv.EXT.ConstantCompositeReplicate")
def replicated_value_is_a_member_at_some_depth(form: Form) -> Iterator[Finding]:
    value, member = form.attributes["value"], form.result.type
    given = _replicated_type(value)
    while types.is_composite(member) and types.members_of(member) != ():
        if not types.is_known(member) or may_equal(member := types.member_type(member), given):
            return
    message = f"{value} is not of the type of any level of {form.result.type}"
    yield Finding("type-mismatch", form.at("value"), message)
