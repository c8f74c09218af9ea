"""The facts of numbers, arrays of elements and affine maps."""

from collections.abc import Iterator
from decimal import Context, Decimal

from mlir_analyzer.features.hover.shapes import shape_facts
from mlir_analyzer.features.prose.page import Fact, code
from mlir_ir.findings import counted
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.attributes import FloatAttr, IntegerAttr
from mlir_ir.model.elements import DenseElementsAttr, DenseResourceAttr, ElementsAttr
from mlir_ir.model.floats import Float, nearest
from mlir_ir.model.term import Term
from mlir_ir.model.types import bit_width

# A longer literal is never decoded, nor even copied.
_LONGEST_DECODED = 2_000
_WIDEST = 256
# Enough to tell any two apart.
_F128_DIGITS = 36


def spelling(term: Term) -> str:
    """A term's text, with a long array of elements left out."""
    if isinstance(term, DenseElementsAttr) and term.literal_length > _LONGEST_DECODED:
        return f"dense<...> : {term.type}"
    return term.text


def constant_facts(term: Term) -> Iterator[Fact]:
    if isinstance(term, IntegerAttr):
        yield from _integer_facts(term)
    elif isinstance(term, FloatAttr):
        yield "Value", f"{_shown(term.value)}, as {code(term.type)} holds it"
    elif isinstance(term, ElementsAttr):
        yield "Elements", _elements(term)
        yield from shape_facts(term.type)
    elif isinstance(term, AffineMapAttr):
        yield from _map_facts(term)


def _integer_facts(number: IntegerAttr) -> Iterator[Fact]:
    width = bit_width(number.type) or 64
    if width == 1:
        yield "Value", str(bool(number.value)).lower()
    elif width <= _WIDEST:
        bits = number.value % (1 << width)
        unsigned = f", or {bits} if read as unsigned" if number.value < 0 else ""
        yield "Value", f"{number.value} (0x{bits:X}){unsigned}"


def _elements(term: ElementsAttr) -> str:
    if isinstance(term, DenseResourceAttr):
        return f"in the resource {code(term.key)}"
    if not isinstance(term, DenseElementsAttr):
        return "zero, except at the listed indices"
    if term.literal_length > _LONGEST_DECODED:
        return f"written out in {term.literal_length} characters"
    values = term.values
    if term.splat:
        return f"all are {code(_shown(values[0]))} (a splat)"
    numbers = [it for it in values if isinstance(it, int | Float) and not _decimal(it).is_nan()]
    if not numbers:
        return counted(len(values), "value")
    return f"from {_shown(min(numbers, key=_decimal))} to {_shown(max(numbers, key=_decimal))}"


def _decimal(number: int | Float) -> Decimal:
    if isinstance(number, int):
        return Decimal(number)
    sign, significand, exponent = number.parts()
    context = Context(prec=2 * _F128_DIGITS)
    return context.multiply(Decimal(significand), context.power(2, exponent)).copy_sign(sign)


def _shown(value: object) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_shown, value))})"
    if not isinstance(value, Float):
        return str(value)
    if _decimal(value).is_nan():
        return f"NaN with the bits 0x{value.bits:X}"
    if nearest(float(value), value.type) == value:
        return repr(float(value))
    return f"{_decimal(value):.{_F128_DIGITS}g}"


def _map_facts(map_: AffineMapAttr) -> Iterator[Fact]:
    inputs = counted(map_.dims, "dimension")
    if map_.symbols:
        inputs += f" and {counted(map_.symbols, 'symbol')}"
    yield "Maps", f"{inputs} to {counted(len(map_.results), 'result')}"
    if map_.is_identity():
        yield "Kind", "the identity"
    elif map_.is_permutation():
        yield "Kind", "a permutation"
    elif map_.is_projected_permutation():
        yield "Kind", "a permutation that drops dimensions"
