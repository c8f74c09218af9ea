"""`!quant.uniform<...>`, with one scale for a tensor or one for each slice along an axis."""

from collections.abc import Iterator
from typing import NamedTuple

from mlir_ir.findings import Finding, UnreadableError
from mlir_ir.model.elements import number_literal
from mlir_ir.model.term import listed
from mlir_ir.model.types import F64, DialectType, FloatType, IntegerType, Type
from mlir_ir.ods.hooks import parses_type, verifies_term
from mlir_ir.ods.parser.literals import scalar
from mlir_ir.ods.parser.terms import TermParser

_NAME = "quant.uniform"
_WIDEST = 32


class Quantized(NamedTuple):
    """A stored integer q stands for `(q - zero_point) * scale`."""

    signed: bool
    width: int
    lowest: int
    highest: int
    expressed: Type
    axis: int | None
    scales: tuple[float, ...]
    zero_points: tuple[int, ...]

    @property
    def storage(self) -> str:
        name, bounds = f"{'i' if self.signed else 'u'}{self.width}", (self.lowest, self.highest)
        whole = bounds == _range(self.signed, self.width)
        return name if whole else f"{name}<{self.lowest}:{self.highest}>"


def quantized(element: Type) -> Quantized | None:
    if isinstance(element, DialectType) and element.name == _NAME:
        return Quantized(**element.params)
    return None


def _range(signed: bool, width: int) -> tuple[int, int]:
    half = 1 << (width - 1)
    return (-half, half - 1) if signed else (0, 2 * half - 1)


def _parse_storage(parser: TermParser) -> tuple[bool, int]:
    if parser.token[:1] == "u" and parser.token[1:].isdigit() and len(parser.token) < 9:
        return False, int(parser.advance()[1:])
    storage = parser.type()
    if not isinstance(storage, IntegerType):
        raise UnreadableError  # Floats and quantiles store values in other ways.
    return storage.signedness != "ui", storage.width


def _parse_scale(parser: TermParser) -> tuple[float, int]:
    scale = float(scalar(parser, F64))
    return scale, parser.integer() if parser.accept(":") else 0


@parses_type(_NAME)
def parse_uniform(parser: TermParser) -> Type:
    parser.expect("<")
    at, (signed, width) = parser.span, _parse_storage(parser)
    if not 0 < width <= _WIDEST:
        parser.fail("invalid-type", at, f"a stored value has 1 to {_WIDEST} bits, not {width}")
    lowest, highest = _range(signed, width)
    if parser.accept("<"):
        lowest = parser.integer()
        parser.expect(":")
        highest = parser.integer()
        parser.expect(">")
    parser.expect(":")
    expressed, axis = parser.type(), None
    if parser.accept(":"):
        if not parser.at_number():
            raise UnreadableError  # Each block has a scale of its own.
        axis = parser.integer()
    parser.expect(",")
    if axis is None:
        pairs = [_parse_scale(parser)]
    else:
        pairs = parser.delimited("{}", lambda: _parse_scale(parser))
    parser.expect(">")
    scales, zero_points = tuple(it[0] for it in pairs), tuple(it[1] for it in pairs)
    view = Quantized(signed, width, lowest, highest, expressed, axis, scales, zero_points)
    shown = listed(number_literal(scale, F64) + f":{zero}" * bool(zero) for scale, zero in pairs)
    tail = f", {shown}" if axis is None else f":{axis}, {{{shown}}}"
    return DialectType(_NAME, f"!{_NAME}<{view.storage}:{expressed}{tail}>", view._asdict())


@verifies_term(f"!{_NAME}")
def quantization_is_possible(type_: DialectType) -> Iterator[Finding]:
    view = Quantized(**type_.params)
    least, most = _range(view.signed, view.width)
    if not least <= view.lowest < view.highest <= most:
        message = f"{view.lowest} to {view.highest} is not a range within {least} to {most}"
    elif view.expressed.exact and not isinstance(view.expressed, FloatType):
        message = f"a quantized type stands for floats, not for {view.expressed}"
    elif view.axis is not None and view.axis < 0:
        message = f"the quantized axis cannot be {view.axis}"
    elif not view.scales or min(view.scales) <= 0:
        message = "a quantized type needs scales that are above 0"
    else:
        return
    yield Finding("invalid-type", None, message)
