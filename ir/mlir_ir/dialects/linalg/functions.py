"""The element types for which a named op's implied body is valid."""

from collections.abc import Sequence

from mlir_ir.dialects.linalg.loops import element_in
from mlir_ir.dialects.linalg.named import ARITY, ELEMENTWISE, INDICES
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.term import differ, may_equal
from mlir_ir.model.types import (
    F64,
    I1,
    I32,
    ComplexType,
    FloatType,
    IndexType,
    IntegerType,
    Type,
    VectorType,
)
from mlir_ir.ods.enums import case

_NUMBERS = frozenset(("bool", "integer", "float", "complex"))
# The families of type that a function takes. One that is not listed takes only floats.
_TAKES = {
    "add": _NUMBERS,
    "mul": _NUMBERS,
    "sub": _NUMBERS - {"bool"},
    "div": _NUMBERS - {"bool"},
    "max_signed": _NUMBERS - {"complex"},
    "min_signed": _NUMBERS - {"complex"},
    "div_unsigned": {"integer"},
    "max_unsigned": {"integer"},
    "min_unsigned": {"integer"},
}


def function_fault(form: Form) -> Finding | None:
    """In generic form the body is written out, and is verified like any other."""
    if form.generic or not all(element_in(each).exact for each in form.operands):
        return None
    function = case(form, "kind") if form.name == "linalg.elementwise" else None
    function = function or ELEMENTWISE.get(form.name)
    if function == "select":
        return _select_fault(form.operands)
    if function in ARITY:
        return _sameness_fault(form.operands) or _family_fault(form.operands[-1], str(function))
    if function == "copy":
        return _conversion_fault(*form.operands)
    if form.name in ("linalg.transpose", "linalg.broadcast"):
        return _sameness_fault(form.operands)
    if form.name == "linalg.fill_rng_2d":
        return _random_fault(form.operands)
    return _accumulation_fault(form) if form.name in (*INDICES, "linalg.contract") else None


def _family(type_: Type) -> str:
    if isinstance(type_, IntegerType) and type_.signedness == "i":
        return "bool" if type_.width == 1 else "integer"
    if isinstance(type_, ComplexType) and isinstance(type_.element, FloatType):
        return "complex"
    return "float" if isinstance(type_, FloatType) else ""


def _family_fault(operand: Operand, function: str) -> Finding | None:
    element = element_in(operand)
    if _family(element) in _TAKES.get(function, {"float"}):
        return None
    return Finding("invalid-type", operand, f"{function} cannot be applied to {element} elements")


def _sameness_fault(operands: Sequence[Operand]) -> Finding | None:
    expected = element_in(operands[-1])
    for each in operands:
        if differ(element_in(each), expected):
            message = f"this has {element_in(each)} elements, but the output has {expected}"
            return Finding("element-type-mismatch", each, message)
    return None


def _select_fault(operands: Sequence[Operand]) -> Finding | None:
    condition = element_in(operands[0])
    if differ(condition, I1) and not isinstance(condition, VectorType):
        message = f"the condition must have i1 elements, not {condition}"
        return Finding("element-type-mismatch", operands[0], message)
    return _sameness_fault(operands[1:])


def _converts(source: Type, target: Type) -> bool:
    if may_equal(source, target):
        return True
    if isinstance(source, FloatType) and isinstance(target, FloatType):
        return source.width != target.width
    if isinstance(source, IndexType):
        return _family(target) in ("bool", "integer")
    if isinstance(source, ComplexType):
        return isinstance(target, ComplexType)
    return bool(_family(source) and _family(target))


def _conversion_fault(source: Operand, output: Operand) -> Finding | None:
    given, needed = element_in(source), element_in(output)
    if _converts(given, needed):
        return None
    return Finding("invalid-cast", source, f"{given} cannot be converted to the output's {needed}")


def is_between_floats(fault: Finding, form: Form) -> bool:
    """Whether a fault is that of converting a float to another of its width."""
    if fault.code != "invalid-cast" or not isinstance(fault.at, Operand):
        return False
    return all(isinstance(element_in(each), FloatType) for each in (fault.at, form.operands[-1]))


def _accumulation_fault(form: Form) -> Finding | None:
    """The inputs are converted to the output's element type, and then combined."""
    *inputs, output = form.operands
    function = "sub" if len(inputs) > 2 else "add"
    if form.name.startswith("linalg.pooling"):
        # The second input gives only the window's shape.
        inputs, function = inputs[:1], form.name.split("_", 2)[2]
        function = {"sum": "add", "max": "max_signed", "min": "min_signed"}.get(function, function)
    if form.has_trait("ContractionOpInterface") and _family(element_in(output)) == "complex":
        # Making a complex number takes two operands, and so does not count as a cast.
        real = [each for each in inputs if _family(element_in(each)) in ("integer", "float")]
        if real:
            return _sameness_fault([*real, output])
    faults = (_conversion_fault(each, output) for each in inputs)
    return _family_fault(output, function) or next(filter(None, faults), None)


def _random_fault(operands: Sequence[Operand]) -> Finding | None:
    for each, expected in zip(operands, (F64, F64, I32), strict=False):
        if differ(element_in(each), expected):
            return Finding("type-mismatch", each, f"this must be {expected}, but is {each.type}")
    return _conversion_fault(operands[0], operands[-1])
