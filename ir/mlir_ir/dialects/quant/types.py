"""`!quant.uniform`, and the rarer `any`, `calibrated` and `quantile`."""

from collections.abc import Iterator, Mapping
from itertools import islice
from math import inf, isfinite
from typing import Any, NamedTuple

from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.elements import number_literal
from mlir_ir.model.term import listed
from mlir_ir.model.types import (
    F64,
    DialectType,
    FloatType,
    IntegerType,
    OpaqueType,
    Shape,
    Type,
    bit_width,
)
from mlir_ir.ods.hooks import parses_type, verifies_term
from mlir_ir.ods.parser.literals import scalar
from mlir_ir.ods.parser.terms import TermParser

_NAME = "quant.uniform"
_WIDEST = 32
# The least and the greatest positive number of each type.
_SCALES = {
    "f16": (2.0**-24, 65504.0),
    "bf16": (2.0**-133, (2 - 2.0**-7) * 2.0**127),
    "f32": (2.0**-149, (2 - 2.0**-23) * 2.0**127),
}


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
        return _Storage(self.signed, self.width, self.lowest, self.highest).text


class _Storage(NamedTuple):
    signed: bool
    width: int
    lowest: int
    highest: int

    @property
    def text(self) -> str:
        name, bounds = f"{'i' if self.signed else 'u'}{self.width}", (self.lowest, self.highest)
        whole = bounds == _range(self.signed, self.width)
        return name if whole else f"{name}<{self.lowest}:{self.highest}>"


def quantized(element: Type) -> Quantized | None:
    """A uniform type with one scale, or with one for each slice along an axis."""
    if isinstance(element, DialectType) and element.name == _NAME and "axis" in element.params:
        return Quantized(**element.params)
    return None


def _range(signed: bool, width: int) -> tuple[int, int]:
    half = 1 << (width - 1)
    return (-half, half - 1) if signed else (0, 2 * half - 1)


def _parse_integer_type(parser: TermParser) -> tuple[bool, int]:
    if parser.token[:1] == "u" and parser.token[1:].isdigit() and len(parser.token) < 9:
        return False, int(parser.advance()[1:])
    start, storage = parser.start, parser.type()
    if isinstance(storage, DialectType | OpaqueType) or (
        isinstance(storage, FloatType) and storage.width <= 8
    ):
        raise UnreadableError  # Small floats and quantiles store values in other ways.
    if not isinstance(storage, IntegerType):
        parser.fail("invalid-type", parser.since(start), f"a value cannot be stored in {storage}")
    return storage.signedness != "ui", storage.width


def _parse_storage(parser: TermParser) -> _Storage:
    at, (signed, width) = parser.span, _parse_integer_type(parser)
    if not 0 < width <= _WIDEST:
        parser.fail("invalid-type", at, f"a stored value has 1 to {_WIDEST} bits, not {width}")
    lowest, highest = _range(signed, width)
    if parser.accept("<"):
        lowest = parser.integer()
        parser.expect(":")
        highest = parser.integer()
        parser.expect(">")
    return _Storage(signed, width, lowest, highest)


def _parse_scale(parser: TermParser) -> tuple[float, int]:
    scale = float(scalar(parser, F64))
    return scale, parser.integer() if parser.accept(":") else 0


def _scale_text(scale: float, zero_point: int) -> str:
    literal = number_literal(scale, F64)
    return f"{literal}:{zero_point}" if zero_point else literal


@parses_type(_NAME)
def parse_uniform(parser: TermParser) -> Type:
    parser.expect("<")
    storage = _parse_storage(parser)
    parser.expect(":")
    expressed, axis = parser.type(), None
    if parser.accept(":"):
        if parser.token == "{":
            return _parse_blockwise(parser, storage, expressed)
        axis = parser.integer()
    parser.expect(",")
    if axis is None:
        pairs = [_parse_scale(parser)]
    else:
        pairs = parser.delimited("{}", lambda: _parse_scale(parser))
    parser.expect(">")
    scales, zero_points = tuple(it[0] for it in pairs), tuple(it[1] for it in pairs)
    view = Quantized(*storage, expressed, axis, scales, zero_points)
    shown = listed(_scale_text(*pair) for pair in pairs)
    tail = f", {shown}" if axis is None else f":{axis}, {{{shown}}}"
    return DialectType(_NAME, f"!{_NAME}<{storage.text}:{expressed}{tail}>", view._asdict())


def _parse_blockwise(parser: TermParser, storage: _Storage, expressed: Type) -> Type:
    """`{axis:size, ...}, {{scale, ...}, ...}>`, with a scale for each block."""

    def block() -> tuple[int, int]:
        axis = parser.integer()
        parser.expect(":")
        return axis, parser.integer()

    blocks = tuple(parser.delimited("{}", block))
    parser.expect(",")
    if parser.token != "{":
        parser.expected("`{`")
    scales: list[float] = []
    grid, shown = _parse_grid(parser, scales)
    parser.expect(">")
    sizes = listed(f"{axis}:{size}" for axis, size in blocks)
    params = {"expressed": expressed, "blocks": blocks, "grid": grid, "scales": tuple(scales)}
    text = f"!{_NAME}<{storage.text}:{expressed}:{{{sizes}}}, {shown}>"
    return DialectType(_NAME, text, storage._asdict() | params)


def _parse_grid(parser: TermParser, scales: list[float]) -> tuple[Shape, str]:
    """The shape and the spelling of nested lists, whose scales are added to `scales`."""
    if parser.token != "{":
        scale, zero_point = _parse_scale(parser)
        scales.append(scale)
        return (), _scale_text(scale, zero_point)
    start = parser.start
    rows = parser.delimited("{}", lambda: parser.nested(_parse_grid, scales))
    if len({shape for shape, _ in rows}) > 1:
        parser.fail("shape-mismatch", parser.since(start), "these lists of scales differ in shape")
    return (len(rows), *(rows[0][0] if rows else ())), f"{{{listed(text for _, text in rows)}}}"


@parses_type("quant.any")
def parse_any(parser: TermParser) -> Type:
    parser.expect("<")
    storage = _parse_storage(parser)
    expressed = parser.type() if parser.accept(":") else None
    parser.expect(">")
    text = f"!quant.any<{storage.text}{f':{expressed}' if expressed else ''}>"
    return DialectType("quant.any", text, storage._asdict() | {"expressed": expressed})


@parses_type("quant.calibrated")
def parse_calibrated(parser: TermParser) -> Type:
    parser.expect("<")
    expressed = parser.type()
    parser.expect("<")
    start, least = parser.start, float(scalar(parser, F64))
    parser.expect(":")
    most = float(scalar(parser, F64))
    bounds = f"{number_literal(least, F64)}:{number_literal(most, F64)}"
    if least >= most:
        parser.fail("invalid-type", parser.since(start), f"{least} to {most} is not a range")
    parser.expect(">")
    parser.expect(">")
    text = f"!quant.calibrated<{expressed}<{bounds}>>"
    return DialectType("quant.calibrated", text, {"expressed": expressed})


@parses_type("quant.quantile", since="23")
def parse_quantile(parser: TermParser) -> Type:
    """`<storage:float, {value, ...}>`, which lists what each stored number stands for."""
    parser.expect("<")
    storage = parser.type()
    parser.expect(":")
    value = parser.type()
    parser.expect(",")
    start, values = parser.start, parser.delimited("{}", lambda: float(scalar(parser, F64)))
    if not all(map(isfinite, values)):
        parser.fail("invalid-type", parser.since(start), "a quantile's values must be finite")
    if parser.token == ",":
        raise UnreadableError  # Only a part of the storage's range is used.
    if isinstance(storage, IntegerType) and len(values) != 1 << min(storage.width, _WIDEST):
        message = (
            f"this lists {counted(len(values), 'value')}, but {storage} needs 2^{storage.width}"
        )
        parser.fail("count-mismatch", parser.since(start), message)
    parser.expect(">")
    shown = listed(number_literal(each, F64) for each in values)
    text = f"!quant.quantile<{storage}:{value}, {{{shown}}}>"
    return DialectType("quant.quantile", text, {"storage": storage, "value": value})


@verifies_term("!quant.quantile", since="23", until="23")
def quantile_stands_for_floats(type_: DialectType) -> Iterator[Finding]:
    storage, value = type_.params["storage"], type_.params["value"]
    if type_.exact and not (bit_width(storage) and isinstance(value, FloatType)):
        message = f"a quantile maps integers or floats to floats, not {storage} to {value}"
        yield Finding("invalid-type", None, message)


@verifies_term(f"!{_NAME}", "!quant.any", "!quant.calibrated")
def quantization_is_possible(type_: DialectType) -> Iterator[Finding]:
    for message in islice(_problems(type_.params), 1):
        yield Finding("invalid-type", None, message)


def _problems(params: Mapping[str, Any]) -> Iterator[str]:
    if "width" in params:
        least, most = _range(params["signed"], params["width"])
        lowest, highest = params["lowest"], params["highest"]
        if not least <= lowest < highest <= most:
            yield f"{lowest} to {highest} is not a range within {least} to {most}"
    expressed = params["expressed"]
    if expressed and expressed.exact and not isinstance(expressed, FloatType):
        yield f"a quantized type stands for floats, not for {expressed}"
    for axis, size in params.get("blocks", [(params.get("axis") or 0, 1)]):
        if axis < 0:
            yield f"the quantized axis cannot be {axis}"
        if size < 1:
            yield f"a block cannot have the size {size}"
    if "scales" in params:
        if min(params["scales"], default=0) <= 0:
            yield "a quantized type needs scales that are above 0"
        smallest, largest = _SCALES.get(expressed.text, (0, inf))
        for scale in params["scales"]:
            if scale < smallest or scale > largest:
                yield f"the scale {scale} is beyond what {expressed} can hold"
