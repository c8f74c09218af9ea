"""The rules on what a region takes and returns."""

from collections.abc import Sequence

from mlir_ir.dialects.quant.types import quantized
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.regions import entry_block, on_parent, yielded
from mlir_ir.dialects.shared.tensors import agree, result_is, tensor, width_of
from mlir_ir.dialects.shared.type_lists import mismatch, types_of
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.form import Typed
from mlir_ir.model.operation import Operation, Region, Value
from mlir_ir.model.term import may_equal
from mlir_ir.model.types import (
    I1,
    ComplexType,
    FloatType,
    TensorType,
    Type,
    element_of,
    with_element,
)

_RETURN = "stablehlo.return"
TRUTH = TensorType((), I1)


def scalar(type_: Type) -> TensorType:
    return TensorType((), element_of(type_))


def arguments_of(region: Region) -> Sequence[Value]:
    """Raises UnreadableError if they are not known."""
    if not (block := entry_block(region)):
        raise UnreadableError
    return block.arguments


def returned_by(region: Region) -> list[Type]:
    """Raises UnreadableError if that is not known."""
    if not (end := yielded(region, _RETURN)):
        raise UnreadableError
    return types_of(end.operands)


def _disagreement(
    given: Sequence[Typed | Value], wanted: Sequence[Type], noun: str, authority: str
) -> Finding | None:
    """As `mismatch`, where types need only agree."""
    if len(given) == len(wanted):
        pairs = zip(types_of(given), wanted, strict=True)
        wanted = [own if agree(own, other) else other for own, other in pairs]
    return mismatch(given, wanted, noun, authority)


def takes(region: Region, wanted: Sequence[Type], authority: str) -> Findings:
    if finding := _disagreement(arguments_of(region), wanted, "block argument", authority):
        yield finding


def returns(region: Region, wanted: Sequence[Type], authority: str) -> Findings:
    end = yielded(region, _RETURN)
    if end and (finding := _disagreement(end.operands, wanted, "returned value", authority)):
        yield on_parent(finding, end.op)


def _widens(element: Type, to: Type) -> bool:
    """A reduction may work in any float type, or in a wider integer or complex type."""
    if not (element.exact and to.exact):
        return True
    if (one := quantized(element)) and (other := quantized(to)):
        return may_equal(one.expressed, other.expressed) and one.width <= other.width
    if type(element) is not type(to):
        return False
    return isinstance(element, FloatType) or width_of(element) <= width_of(to)


def _same_but_for_precision(first: Type, second: Type) -> bool:
    elements = element_of(first), element_of(second)
    inexact = any(all(isinstance(it, kind) for it in elements) for kind in (FloatType, ComplexType))
    return agree(first, with_element(second, elements[0]) if inexact else second)


def holds_elements_of(region: Region, inputs: Sequence[Typed]) -> Findings:
    """Each input's elements fit in the running value that a region has for it."""
    for value, source in zip(returned_by(region), inputs, strict=True):
        yield from _widens_to(element_of(source.type), element_of(value))


def _widens_to(element: Type, to: Type) -> Findings:
    if not _widens(element, to):
        message = f"the region combines {to}, which {element} does not widen to"
        yield Finding("element-type-mismatch", None, message)


def combines(op: Operation, region: Region, initial: Sequence[Type]) -> Findings:
    """A region takes a running value for each input, then a new one for each.

    It returns the running values, whose elements are those of the op's results.
    """
    count, arguments, running = len(initial), arguments_of(region), returned_by(region)
    if len(arguments) != 2 * count:
        has = f"the region has {counted(len(arguments), 'argument')}"
        message = f"{has}, but needs {2 * count} to combine {counted(count, 'input')}"
        yield Finding("count-mismatch", None, message)
    yield from returns(region, types_of(arguments[:count]), "its running value is")
    for index, (value, start) in enumerate(zip(running, initial, strict=True)):
        new, element = arguments[count + index].type, element_of(value)
        if not _same_but_for_precision(value, new):
            message = f"block argument #{count + index} is {new}, but is combined with {value}"
            yield Finding("type-mismatch", None, message)
        if not agree(value, with_element(start, element)):
            message = f"the region combines {value}, but must combine {start}"
            yield Finding("type-mismatch", None, message)
        yield from _widens_to(element_of(start), element)
        wanted = with_element(tensor(op.form.results[index]), element)
        yield from result_is(op.form, wanted, "the region makes it", index)
