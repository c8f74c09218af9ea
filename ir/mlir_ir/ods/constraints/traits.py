"""The traits, common to all dialects, that relate an op's operand and result types."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from mlir_ir.codes import Code
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.term import may_equal
from mlir_ir.model.types import (
    DYNAMIC,
    FloatType,
    IndexType,
    IntegerType,
    OpaqueType,
    ShapedType,
    TensorType,
    Type,
    VectorType,
    compatible,
    dims,
    element_of,
)
from mlir_ir.ods.constraints.kinds import is_plain
from mlir_ir.ods.constraints.places import blamed, role

Trait = Callable[[Form], Finding | None]


def compatible_shapes(left: Type, right: Type) -> bool:
    """Whether two types could have the same shape at run time. Scalars have no shape at all."""
    if not isinstance(left, ShapedType) or not isinstance(right, ShapedType):
        return isinstance(left, ShapedType) == isinstance(right, ShapedType)
    return not (left.ranked and right.ranked) or compatible(left.shape, right.shape)


def _same_shape(left: Type, right: Type) -> bool:
    scalable = [isinstance(each, VectorType) and any(each.scalable) for each in (left, right)]
    return scalable[0] == scalable[1] and compatible_shapes(left, right)


def _same_element(left: Type, right: Type) -> bool:
    return may_equal(element_of(left), element_of(right))


def _compatible_type(left: Type, right: Type) -> bool:
    return _same_element(left, right) and compatible_shapes(left, right)


def _same_rank(left: Type, right: Type) -> bool:
    ranks = {each.rank for each in (left, right) if isinstance(each, ShapedType) and each.ranked}
    return len(ranks) < 2


def _same_container(left: Type, right: Type) -> bool:
    ranked = [isinstance(each, ShapedType) and each.ranked for each in (left, right)]
    return type(left) is type(right) and ranked[0] == ranked[1]


def _of_one_type(form: Form) -> bool:
    """Whether there are operands, and all of them and all results have the very same type."""
    if not form.operands:
        return False
    first = form.operands[0].type
    if any(operand.type is not first for operand in form.operands):
        return False
    return all(result.type is first for result in form.results)


def _known(form: Form, values: Sequence[Typed]) -> list[Typed]:
    assert form.definition
    return [value for value in values if is_plain(value.type, form.definition.dialects)]


def _disagreement(
    form: Form, values: Sequence[Typed], agree: Callable[[Type, Type], bool], code: Code, noun: str
) -> Finding | None:
    """The first value that disagrees with an earlier one. Agreement need not be transitive."""
    earlier: dict[str, Typed] = {}
    for value in _known(form, values):
        if value.type.text in earlier:
            continue
        for other in earlier.values():
            if not agree(value.type, other.type):
                message = (
                    f"{role(form, value)} is {value.type}, but must have the same {noun} "
                    f"as {role(form, other)}, which is {other.type}"
                )
                return Finding(code, blamed(form, value, other), message)
        earlier[value.type.text] = value
    return None


def _alike(results: bool, agree: Callable[[Type, Type], bool], code: Code, noun: str) -> Trait:
    def check(form: Form) -> Finding | None:
        if _of_one_type(form):
            return None
        if not form.operands and noun != "type":
            return Finding("count-mismatch", None, f"{form.name} needs at least one operand")
        values = (*form.operands, *form.results) if results else form.operands
        return _disagreement(form, values, agree, code, noun)

    return check


def _elementwise(form: Form) -> Finding | None:
    if _of_one_type(form):
        return None
    values = (*form.operands, *form.results)
    mapped = [value for value in values if isinstance(value.type, (VectorType, TensorType))]
    if not mapped or len(_known(form, values)) < len(values):
        return None
    first = mapped[0]
    if first not in form.operands:
        message = f"{role(form, first)} is {first.type}, but no operand is a vector or a tensor"
        return Finding("shape-mismatch", type_span(first), message)
    for result in form.results:
        if result not in mapped:
            message = (
                f"{role(form, result)} is {result.type}, but must have the same shape "
                f"as {role(form, first)}, which is {first.type}"
            )
            return Finding("shape-mismatch", blamed(form, result, first), message)
    return _disagreement(
        form, mapped, _same_container, "type-mismatch", "kind of container"
    ) or _disagreement(form, mapped, _same_shape, "shape-mismatch", "shape")


def _broadcast(left: Sequence[int], right: Sequence[int]) -> list[int] | None:
    shape = []
    for pair in zip_longest(reversed(left), reversed(right), fillvalue=1):
        sizes = set(pair) - {1, DYNAMIC}
        if len(sizes) > 1:
            return None
        shape.append(max(sizes) if any(sizes) else DYNAMIC if DYNAMIC in pair else min(pair))
    return shape[::-1]


def _broadcastable(form: Form) -> Finding | None:
    shape: Sequence[int] | None = None
    for operand in form.operands:
        if isinstance(operand.type, TensorType) and operand.type.ranked:
            before, shape = shape or (), _broadcast(shape or (), operand.type.shape)
            if shape is None:
                message = f"{role(form, operand)} is {operand.type}, which does not broadcast with"
                return Finding("shape-mismatch", type_span(operand), f"{message} {dims(before)}")
    for result in (
        form.results if shape and _known(form, form.operands) == list(form.operands) else ()
    ):
        type_, wanted = result.type, shape or ()
        ranked = isinstance(type_, TensorType) and type_.ranked and type_.shape[-len(wanted) :]
        if ranked is not False and not compatible(ranked, wanted):
            message = (
                f"{role(form, result)} is {type_}, but the operands broadcast to {dims(wanted)}"
            )
            return Finding("shape-mismatch", type_span(result), message)
    return None


def _elements(group: str, noun: str, allowed: Callable[[Type], bool]) -> Trait:
    def check(form: Form) -> Finding | None:
        for value in _known(form, getattr(form, group)):
            element = element_of(value.type)
            if not isinstance(element, OpaqueType) and not allowed(element):
                message = f"{role(form, value)} must hold {noun}, but is {value.type}"
                return Finding("invalid-type", type_span(value), message)
        return None

    return check


def _is_float(type_: Type) -> bool:
    return isinstance(type_, FloatType)


def _is_signless(type_: Type) -> bool:
    return isinstance(type_, (IntegerType, IndexType)) and type_.text[0] == "i"


# In the order in which they are tried, so that the most telling fault is the one reported.
TRAITS: dict[str, Trait] = {
    "SameTypeOperands": _alike(False, may_equal, "type-mismatch", "type"),
    "SameOperandsAndResultType": _alike(True, _compatible_type, "type-mismatch", "type"),
    "SameOperandsElementType": _alike(
        False, _same_element, "element-type-mismatch", "element type"
    ),
    "SameOperandsAndResultElementType": _alike(
        True, _same_element, "element-type-mismatch", "element type"
    ),
    "SameOperandsAndResultRank": _alike(True, _same_rank, "rank-mismatch", "rank"),
    "SameOperandsShape": _alike(False, _same_shape, "shape-mismatch", "shape"),
    "SameOperandsAndResultShape": _alike(True, _same_shape, "shape-mismatch", "shape"),
    "Elementwise": _elementwise,
    "ResultsBroadcastableShape": _broadcastable,
    "OperandsAreFloatLike": _elements("operands", "floats", _is_float),
    "ResultsAreFloatLike": _elements("results", "floats", _is_float),
    "OperandsAreSignlessIntegerLike": _elements("operands", "signless integers", _is_signless),
    "ResultsAreSignlessIntegerLike": _elements("results", "signless integers", _is_signless),
    "ResultsAreBoolLike": _elements("results", "i1", lambda type_: type_.text == "i1"),
}
