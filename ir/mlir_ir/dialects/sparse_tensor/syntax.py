"""The syntax of the dialect's attributes and types."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from mlir_ir.dialects.sparse_tensor.encoding import (
    ENCODING,
    PROPERTIES,
    Encoding,
    Level,
    encoding_of,
    inverse,
)
from mlir_ir.findings import ParseError, Span, UnreadableError, counted, misspelt
from mlir_ir.model.affine import AffineExpr, AffineMapAttr, dim, symbol
from mlir_ir.model.attributes import Attribute, DialectAttr, FloatAttr, IntegerAttr, OpaqueAttr
from mlir_ir.model.term import Term, listed
from mlir_ir.model.types import DialectType, Type
from mlir_ir.ods.hooks import parses_attribute, parses_type
from mlir_ir.ods.parser.terms import TermParser

_SLICE = "sparse_tensor.slice"
_SPECIFIER = "sparse_tensor.storage_specifier"
_FORMATS = ("dense", "batch", "compressed", "loose_compressed", "singleton", "structured")
_BITS = (0, 8, 16, 32, 64)
_WIDTHS = {"posWidth": "position_width", "crdWidth": "coordinate_width"}
_VALUES = {"explicitVal": "explicit", "implicitVal": "implicit"}


def _slice(offset: int | None, size: int | None, stride: int | None) -> DialectAttr:
    params = {"offset": offset, "size": size, "stride": stride}
    shown = listed("?" if each is None else each for each in params.values())
    return DialectAttr(_SLICE, f"#sparse_tensor<slice({shown})>", params)


@parses_attribute(_SLICE)
def parse_slice(parser: TermParser) -> Attribute:
    def entry(before: str, name: str, least: int) -> int | None:
        parser.expect(before)
        if parser.accept("?"):
            return None
        start, value = parser.start, parser.integer()
        if value < least:
            message = f"the {name} of a slice is `?` or at least {least}, not {value}"
            parser.fail("invalid-attribute", parser.since(start), message)
        return value

    found = _slice(entry("(", "offset", 0), entry(",", "size", 1), entry(",", "stride", 1))
    parser.expect(")")
    return found


def _parse_level(parser: TermParser) -> Level:
    start, format_ = parser.start, parser.keyword(_FORMATS)
    sizes = parser.delimited("[]", parser.integer) if format_ == "structured" else []
    if format_ == "structured" and not (len(sizes) == 2 and 0 <= sizes[0] <= sizes[1]):
        message = f"a structured level is [n, m] with 0 <= n <= m, not [{listed(sizes)}]"
        parser.fail("invalid-attribute", parser.since(start), message)
    properties = []
    if parser.token == "(":
        properties = parser.delimited("()", lambda: parser.keyword(PROPERTIES))
    if properties and format_ in ("dense", "batch", "structured"):
        message = f"a {format_} level cannot be {properties[0]}"
        parser.fail("invalid-attribute", parser.since(start), message)
    return Level(format_, frozenset(properties), tuple(sizes))


class _MapReader:
    """`[symbols] {levels} (dimension = ... : slice, ...) -> (level = ... : format, ...)`."""

    def __init__(self, parser: TermParser) -> None:
        self.parser = parser
        self.symbols: dict[str, AffineExpr] = {}
        self.levels: dict[str, AffineExpr] = {}
        self.dimensions: dict[str, AffineExpr] = {}
        self.stated_inverse: list[AffineExpr] = []
        self.results: list[AffineExpr] = []

    def read(self) -> Encoding:
        parser, start = self.parser, self.parser.start
        if parser.token == "[":
            parser.delimited("[]", lambda: self._declare(self.symbols, symbol))
        if parser.token == "{":
            parser.delimited("{}", lambda: self._declare(self.levels, dim))
        slices = parser.delimited("()", self._dimension)
        parser.expect("->")
        levels = parser.delimited("()", self._level)
        map_ = AffineMapAttr(len(self.dimensions), len(self.symbols), self.results)
        self._check(map_, parser.since(start))
        whole = _slice(0, None, 1)
        sliced = tuple(each or whole for each in slices) if any(slices) else ()
        return Encoding(tuple(levels), map_, sliced)

    def _check(self, map_: AffineMapAttr, at: Span) -> None:
        if self.levels and len(self.levels) != len(self.results):
            declared = counted(len(self.levels), "level")
            message = f"the map declares {declared}, but defines {len(self.results)}"
            self.parser.fail("count-mismatch", at, message)
        stated = AffineMapAttr(len(self.results), map_.symbols, self.stated_inverse)
        if stated.results and not stated.is_identity() and self.stated_inverse != inverse(map_):
            message = "the expressions for the dimensions must undo those for the levels"
            self.parser.fail("invalid-attribute", at, message)

    def _declare(self, names: dict[str, AffineExpr], make: Callable[[int], AffineExpr]) -> None:
        at, name = self.parser.span, self.parser.word("a name such as `d0`")
        if name in self.symbols or name in self.levels or name in self.dimensions:
            self.parser.fail("invalid-attribute", at, f"{name} is declared twice")
        names[name] = make(len(names))

    def _expression(self, variables: dict[str, AffineExpr], noun: str) -> AffineExpr:
        parser, names = self.parser, self.symbols | variables

        def resolve() -> AffineExpr:
            if (name := parser.token) not in names:
                message = f"{name} is not one of the declared {noun} or symbols"
                raise ParseError(misspelt("invalid-attribute", parser.span, message, name, names))
            return names[parser.advance()]

        return parser.affine_expression(resolve)

    def _dimension(self) -> Attribute | None:
        parser = self.parser
        self._declare(self.dimensions, dim)
        if parser.accept("="):
            self.stated_inverse.append(self._expression(self.levels, "levels"))
        if not parser.accept(":"):
            return None
        return _parse_named(parser, _SLICE)

    def _level(self) -> Level:
        parser = self.parser
        if self.levels:
            # The levels are defined in the order of their declaration.
            parser.keyword(list(self.levels)[len(self.results) :][:1] or self.levels)
            parser.expect("=")
        self.results.append(self._expression(self.dimensions, "dimensions"))
        parser.expect(":")
        return _parse_level(parser)


def _parse_named(parser: TermParser, name: str) -> Attribute:
    if parser.token[:1] != "#":
        parser.expected(f"a #{name}")
    found = parser.stripped_attribute(name)
    if isinstance(found, OpaqueAttr):
        raise UnreadableError
    return found


def _parse_number(parser: TermParser, key: str) -> Attribute:
    start, found = parser.start, parser.attribute()
    if isinstance(found, OpaqueAttr) and not found.name:
        raise UnreadableError
    at = parser.since(start)
    if key in _WIDTHS and not (isinstance(found, IntegerAttr) and found.value in _BITS):
        parser.fail("invalid-attribute", at, f"{key} is one of {listed(_BITS)}, not {found}")
    if not isinstance(found, (IntegerAttr, FloatAttr)) and not found.text.startswith("#complex"):
        parser.fail("invalid-attribute", at, f"{key} must be a number, not {found}")
    return found


@parses_attribute(ENCODING)
def parse_encoding(parser: TermParser) -> Attribute:
    encoding = Encoding((), AffineMapAttr.identity(0))
    fields: dict[str, Any] = {}
    parser.expect("<")
    parser.expect("{")
    while parser.at_word():
        key = parser.keyword(("map", *_WIDTHS, *_VALUES))
        parser.expect("=")
        if key == "map":
            encoding = _MapReader(parser).read()
        elif isinstance(number := _parse_number(parser, key), IntegerAttr) and key in _WIDTHS:
            fields[_WIDTHS[key]] = number.value
        else:
            fields[_VALUES[key]] = number
        if not parser.accept(","):
            break
    parser.expect("}")
    parser.expect(">")
    return encoding._replace(**fields).attribute()


@parses_type(_SPECIFIER)
def parse_specifier(parser: TermParser) -> Type:
    """Encodings that store the same fields give the same type."""
    parser.expect("<")
    given = encoding_of(_parse_named(parser, ENCODING))
    parser.expect(">")
    levels = tuple(each._replace(properties=each.properties & {"soa"}) for each in given.levels)
    encoding = Encoding(levels, AffineMapAttr.identity(len(levels)), given.slices).attribute()
    return DialectType(_SPECIFIER, f"!{_SPECIFIER}<{encoding}>", {"encoding": encoding})


def parse_level_range(parser: TermParser) -> Sequence[int]:
    """`1`, or `1 to 3`, which leaves out the last."""
    start, low = parser.start, parser.integer()
    high = parser.integer() if parser.accept("to") else low + 1
    if low < 0:
        raise UnreadableError
    if 0 <= high <= low:
        parser.fail("invalid-attribute", parser.since(start), f"{low} to {high} has no levels")
    return low, high


def over_levels(name: str, encoding: Term | None, low: int, high: int) -> Type:
    """An iteration space or an iterator."""
    levels = f"{low}" if high == low + 1 else f"{low} to {high}"
    params = {"encoding": encoding, "loLvl": low, "hiLvl": high}
    return DialectType(name, f"!{name}<{encoding}, lvls = {levels}>", params)


def _parse_over_levels(name: str, parser: TermParser) -> Type:
    parser.expect("<")
    encoding = parser.stripped_attribute(ENCODING)
    for token in ",", "lvls", "=":
        parser.expect(token)
    levels = parse_level_range(parser)
    parser.expect(">")
    return over_levels(name, encoding, *levels)


SPACE, ITERATOR = "sparse_tensor.iter_space", "sparse_tensor.iterator"
for _name in SPACE, ITERATOR:
    parses_type(_name)(partial(_parse_over_levels, _name))
