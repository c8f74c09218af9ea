"""The complex dialect."""

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.findings import Finding, UnreadableError
from mlir_ir.model.attributes import ArrayAttr, FloatAttr, IntegerAttr
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.term import differ, may_equal
from mlir_ir.model.types import ComplexType, bit_width, type_name
from mlir_ir.ods.hooks import verifies


@verifies("complex.constant")
@first_fault
def constant_has_two_parts(form: Form) -> Findings:
    value, type_, at = form.attr("value", ArrayAttr), form.result.type, form.at("value")
    if value is None or not isinstance(type_, ComplexType):
        return
    if len(value.values) != 2:
        yield Finding(
            "count-mismatch", at, f"a complex number has 2 parts, not {len(value.values)}"
        )
    for part in value.values:
        if isinstance(part, (IntegerAttr, FloatAttr)) and differ(part.type, type_.element):
            yield Finding("type-mismatch", at, f"{part} cannot be a part of a {type_}")


def _width(typed: Typed) -> int | None:
    type_ = typed.type
    part = type_.element if isinstance(type_, ComplexType) else type_
    if type_name(part) or not part.exact:
        raise UnreadableError
    width = bit_width(part)
    return width and (width if part is type_ else 2 * width)


@verifies("complex.bitcast")
@first_fault
def cast_keeps_the_bits(form: Form) -> Findings:
    source, result = form.operands[0], form.result
    if may_equal(source.type, result.type):
        return
    for typed in source, result:
        if _width(typed) is None:
            message = f"this must be an integer, a float or a complex number, not {typed.type}"
            yield Finding("invalid-type", typed, message)
    if isinstance(source.type, ComplexType) == isinstance(result.type, ComplexType):
        message = f"exactly one of {source.type} and {result.type} must be complex"
        yield Finding("invalid-cast", result, message)
    if _width(source) != _width(result):
        message = f"{result.type} has {_width(result)} bits, but {source.type} has {_width(source)}"
        yield Finding("invalid-cast", result, message)
