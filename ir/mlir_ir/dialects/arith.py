"""arith: constants, casts and select. Its other ops need only their table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.index import cast_is_to_or_from_index
from mlir_ir.findings import Finding, Fix, counted
from mlir_ir.model.attributes import FloatAttr, IntegerAttr, OpaqueAttr
from mlir_ir.model.elements import DenseElementsAttr, ElementsAttr
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.model.types import (
    I1,
    IntegerType,
    ShapedType,
    TensorType,
    Type,
    VectorType,
    bit_width,
    element_of,
    with_element,
)
from mlir_ir.ods.hooks import parses, prints, verifies

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

# Each widening cast, and the one that narrows.
_TRUNCATION = {
    "arith.extui": "arith.trunci",
    "arith.extsi": "arith.trunci",
    "arith.extf": "arith.truncf",
    "arith.scaling_extf": "arith.scaling_truncf",
}
_EXTENSION = {
    "arith.trunci": "arith.extsi or arith.extui",
    "arith.truncf": "arith.extf",
    "arith.scaling_truncf": "arith.scaling_extf",
}
_SAME_WIDTH = ("arith.bitcast", "arith.convertf")
_INDEX_CASTS = ("arith.index_cast", "arith.index_castui")
_CONVERSIONS = ("arith.uitofp", "arith.sitofp", "arith.fptoui", "arith.fptosi")


@parses("arith.select")
def parse_select(parser: OpParser) -> None:
    operands = parser.separated(parser.operand)
    if len(operands) != 3:
        message = f"this takes a condition and two values, not {counted(len(operands), 'operand')}"
        parser.fail("count-mismatch", parser.since(operands[0].span[0]), message)
    parser.attr_dict()
    parser.expect(":")
    first = parser.typed()
    result = parser.typed() if parser.accept(",") else first
    parser.add_operands("condition", operands[:1], I1 if result is first else [first])
    parser.add_operands("true_value", operands[1:2], [result])
    parser.add_operands("false_value", operands[2:], [result])
    parser.add_results("result", [result])


@prints("arith.select")
def print_select(printer: OpPrinter) -> None:
    condition = printer.operand("condition").type
    shown = [condition] if isinstance(condition, ShapedType) else []
    printer.write(" ", printer.all_operands())
    printer.attr_dict()
    printer.write(" : ", [*shown, *printer.draft.results])


@verifies("arith.select")
def condition_is_one_bit_for_all_or_for_each(form: Form) -> Iterator[Finding]:
    condition, result = form.operand("condition"), form.result.type
    each = with_element(result, I1) if isinstance(result, (VectorType, TensorType)) else I1
    if result.exact and differ(condition.type, I1) and differ(condition.type, each):
        allowed = "i1" if each is I1 else f"i1 or {each}"
        message = f"the condition is {condition.type}, but a choice of {result} needs {allowed}"
        yield Finding("type-mismatch", condition.type_span or condition, message)


@verifies("arith.constant")
def constant_is_a_number_or_elements(form: Form) -> Iterator[Finding]:
    value, type_, at = form.attributes["value"], form.result.type, form.at("value")
    if isinstance(type_, IntegerType) and type_.signedness != "i":
        signless = IntegerType(type_.width)
        fix = None
        if isinstance(value, IntegerAttr) and at and not form.generic:
            fix = Fix(f"Change to {signless}", IntegerAttr(value.value, signless).text)
        yield Finding("invalid-type", at, _not_signless(type_, signless), fix=fix)
    elif isinstance(value, (IntegerAttr, FloatAttr, OpaqueAttr)):
        return
    elif not isinstance(value, ElementsAttr):
        message = f"a constant is an integer, a float or elements, not {value}"
        yield Finding("invalid-attribute", at, message)
    elif isinstance(type_, VectorType) and any(type_.scalable) and not _is_splat(value):
        message = f"{type_} has no fixed length, so one value must stand for all its elements"
        yield Finding("invalid-attribute", at, message)


@verifies("arith.constant", since="23")
def integer_elements_are_signless(form: Form) -> Iterator[Finding]:
    type_ = form.result.type
    element = type_.element if isinstance(type_, ShapedType) else None
    if isinstance(element, IntegerType) and element.signedness != "i":
        signless = with_element(type_, IntegerType(element.width))
        yield Finding("invalid-type", form.at("value"), _not_signless(type_, signless))


def _not_signless(type_: Type, signless: Type) -> str:
    return f"arith's integers are signless, so this must be {signless}, not {type_}"


def _is_splat(value: ElementsAttr) -> bool:
    return isinstance(value, DenseElementsAttr) and value.splat


@verifies(*_TRUNCATION, *_EXTENSION, *_INDEX_CASTS, *_CONVERSIONS, *_SAME_WIDTH)
def cast_changes_only_the_elements(form: Form) -> Iterator[Finding]:
    source, target = form.operands[0].type, form.result.type
    if isinstance(source, ShapedType) != isinstance(target, ShapedType):
        message = f"{form.name} keeps the shape, so it cannot turn {source} into {target}"
        yield Finding("invalid-cast", form.result, message)
        return
    if not isinstance(source, TensorType) or not isinstance(target, TensorType):
        return
    if source.ranked and target.ranked and differ(source.encoding, target.encoding):
        kept = with_element(source, target.element)
        message = f"{form.name} keeps the encoding, so this must be {kept}, not {target}"
        yield Finding("invalid-cast", form.result, message)


@verifies(*_TRUNCATION, *_EXTENSION, *_SAME_WIDTH)
def cast_changes_the_width_as_it_says(form: Form) -> Iterator[Finding]:
    source, target = element_of(form.operands[0].type), element_of(form.result.type)
    before, after = bit_width(source), bit_width(target)
    if before is None or after is None:
        return
    if form.name in _TRUNCATION:
        right, effect, other = after > before, "widens", _TRUNCATION[form.name]
    elif form.name in _EXTENSION:
        right, effect, other = after < before, "narrows", _EXTENSION[form.name]
    else:
        right, effect, other = after == before, "keeps the width", ""
    if not right:
        advice = f"; use {other}" if other and before != after else ""
        message = f"{form.name} {effect}, but {source} has {before} bits and {target} has {after}"
        yield Finding("invalid-cast", form.result, message + advice)


@verifies("arith.convertf")
def conversion_changes_the_format(form: Form) -> Iterator[Finding]:
    source, target = element_of(form.operands[0].type), element_of(form.result.type)
    if source.exact and source.text == target.text:
        message = f"{form.name} changes the format, but both sides are {source}"
        yield Finding("invalid-cast", form.result, message)


verifies(*_INDEX_CASTS)(cast_is_to_or_from_index)
