"""When two types agree, and the findings on an operand or a result whose type does not."""

from collections.abc import Sequence

from mlir_ir.codes import Code
from mlir_ir.dialects.quant.types import quantized
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.findings import Finding, Fix, Span, UnreadableError, counted
from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.term import may_equal
from mlir_ir.model.types import (
    DYNAMIC,
    ComplexType,
    Shape,
    TensorType,
    TupleType,
    Type,
    bit_width,
    compatible,
    element_of,
    type_name,
)
from mlir_ir.ods.constraints.places import blamed, is_written, role


def tensor(typed: Typed) -> TensorType:
    """The type of a value whose rank a rule needs. Raises UnreadableError if it has none."""
    if not isinstance(typed.type, TensorType) or not typed.type.ranked:
        raise UnreadableError
    return typed.type


def sizes_differ(size: int, other: int) -> bool:
    return size != other and DYNAMIC not in (size, other)


def refined(shapes: Sequence[Shape]) -> Shape:
    """Each size that any of some compatible shapes knows."""
    return tuple(map(max, zip(*shapes, strict=True)))


def bounds_of(type_: Type) -> Shape:
    encoding = type_.encoding if isinstance(type_, TensorType) else None
    if isinstance(encoding, DialectAttr) and encoding.name == "stablehlo.bounds":
        return tuple(encoding.params["bounds"])
    return ()


def is_quantized(element: Type) -> bool:
    return type_name(element).startswith("quant.")


def width_of(element: Type) -> int:
    """The bits that an element is stored in. Raises UnreadableError if that is not known."""
    if isinstance(element, ComplexType):
        return 2 * width_of(element.element)
    width = view.width if (view := quantized(element)) else bit_width(element)
    if width is None:
        raise UnreadableError
    return width


def same_element(first: Type, second: Type) -> bool:
    """Quantized types may differ in their scales and zero points."""
    one, other = quantized(first), quantized(second)
    if one and other:
        return may_equal((one.storage, one.expressed), (other.storage, other.expressed))
    return may_equal(first, second)


def same_shape(first: Type, second: Type) -> bool:
    """Whether two tensors may have one shape at run time."""
    if not isinstance(first, TensorType) or not isinstance(second, TensorType):
        return True
    if not (first.ranked and second.ranked):
        return True
    return compatible(first.shape, second.shape) and not any(
        DYNAMIC != bound < size
        for one, other in ((first, second), (second, first))
        for bound, size in zip(bounds_of(one), other.shape, strict=False)
    )


def agree(first: Type, second: Type) -> bool:
    """Whether two types may be one at run time."""
    if isinstance(first, TupleType) and isinstance(second, TupleType):
        parts, others = first.elements, second.elements
        return len(parts) == len(others) and all(map(agree, parts, others))
    if isinstance(first, TensorType) and isinstance(second, TensorType):
        return same_shape(first, second) and same_element(first.element, second.element)
    return may_equal(first, second)


def difference(written: Type, wanted: Type) -> Code:
    if not isinstance(written, TensorType) or not isinstance(wanted, TensorType):
        return "type-mismatch"
    if same_shape(written, wanted):
        return "element-type-mismatch"
    return "shape-mismatch" if written.rank == wanted.rank else "rank-mismatch"


def result_is(form: Form, wanted: Type, why: str, index: int = 0) -> Findings:
    """`why` is what makes it so, with its verb, as in "these slices give"."""
    result = form.results[index]
    if agree(result.type, wanted):
        return
    wanted = _keeping_sizes(wanted, result.type)
    alone = all(result.span != each.type_span for each in form.operands)
    fixable = alone and is_written(form, result)
    fix = Fix(f"Change to {wanted}", wanted.text, result.span) if fixable else None
    message = f"{role(form, result)} is {result.type}, but {why} {wanted}"
    yield Finding(difference(result.type, wanted), _near_name(form, result.span), message, fix=fix)


def _near_name(form: Form, span: Span) -> Span | None:
    """A type after an op's regions or further lines may be far from what decides it."""
    between = form.text[form.span[1] : span[0]]
    return None if any(mark in between for mark in "\0\r\n") else span


def _keeping_sizes(wanted: Type, written: Type) -> Type:
    """What the written type knows beyond the wanted one need not change."""
    if not isinstance(wanted, TensorType) or not isinstance(written, TensorType):
        return wanted
    element = written.element if same_element(written.element, wanted.element) else wanted.element
    if same_shape(written, wanted):
        return TensorType(written.shape if written.ranked else None, element, written.encoding)
    return TensorType(wanted.shape, element, wanted.encoding)


def result_has(
    form: Form, shape: Sequence[int], why: str, element: Type | None = None, index: int = 0
) -> Findings:
    """Without `element`, any will do."""
    element = element or element_of(form.results[index].type)
    yield from result_is(form, TensorType(shape, element), why, index)


def results_are(form: Form, wanted: Sequence[Type], why: str) -> Findings:
    yield from result_count_is(form, len(wanted), why)
    for index, type_ in enumerate(wanted):
        yield from result_is(form, type_, why, index)


def result_count_is(form: Form, count: int, why: str) -> Findings:
    if len(form.results) != count:
        message = f"this has {counted(len(form.results), 'result')}, but {why} {count}"
        yield Finding("count-mismatch", None, message)


def has_inputs(form: Form, inputs: Sequence[Typed]) -> Findings:
    if not inputs:
        yield Finding("count-mismatch", None, f"{form.name} needs at least one input")


def shapes_agree(form: Form, *values: Typed) -> Findings:
    # Agreement is not transitive, so each is compared with every other type before it.
    earlier: dict[str, Typed] = {}
    for value in values:
        for other in earlier.values():
            if not same_shape(value.type, other.type):
                code = difference(value.type, other.type)
                yield disagreement(form, code, value, other, "shape")
        earlier.setdefault(value.type.text, value)


def elements_agree(form: Form, first: Typed, *others: Typed) -> Findings:
    for value in others:
        if not same_element(element_of(value.type), element_of(first.type)):
            yield disagreement(form, "element-type-mismatch", value, first, "element type")


def disagreement(form: Form, code: Code, value: Typed, other: Typed, noun: str) -> Finding:
    message = (
        f"{role(form, value)} is {value.type}, but must have the {noun}"
        f" of {role(form, other)}, which is {other.type}"
    )
    return Finding(code, blamed(form, value, other), message)


def rank_is(form: Form, value: Typed, least: int, most: int | None = None) -> Findings:
    rank = tensor(value).rank
    if rank < least or (most is not None and rank > most):
        wanted = f"{least} or more" if most is None else f"{least} or {most}"
        wanted = str(least) if least == most else wanted
        message = f"{role(form, value)} is {value.type}, but must have rank {wanted}"
        yield Finding("rank-mismatch", type_span(value), message)


def length_is(form: Form, value: Typed, count: int, why: str) -> Findings:
    """A tensor of rank 1 holds so many numbers."""
    if sizes_differ(length := tensor(value).shape[0], count):
        message = f"{role(form, value)} has {counted(length, 'element')}, but {why} {count}"
        yield Finding("shape-mismatch", type_span(value), message)
