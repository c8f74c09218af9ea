"""Affine expressions, maps and sets, simplified as MLIR simplifies them when it builds them."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator, Sequence
from math import gcd
from typing import Literal, NamedTuple

from mlir_ir.model.attributes import Attribute
from mlir_ir.model.term import listed

Kind = Literal["dim", "symbol", "constant", "+", "*", "floordiv", "ceildiv", "mod"]
_INT64 = range(-(2**63), 2**63)
_ARITHMETIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "*": operator.mul,
    "floordiv": operator.floordiv,
    "ceildiv": lambda left, right: -(-left // right),
    "mod": operator.mod,
}


class AffineExpr:
    """`value` is a constant's value, or the position of a dim or symbol. The other kinds have two
    `operands`. Build expressions from `dim`, `symbol` and `constant` with + - * // % or `combined`.
    """

    __slots__ = ("depth", "divisor", "kind", "operands", "symbolic", "text", "value")

    def __init__(self, kind: Kind, value: int = 0, operands: tuple[AffineExpr, ...] = ()) -> None:
        self.kind = kind
        self.value = value
        self.operands = operands
        if operands:
            left, right = operands
            # Whether it is free of dims, and the largest number known to divide it.
            self.symbolic: bool = left.symbolic and right.symbolic
            self.divisor: int = _divisor(kind, left, right)
            self.depth: int = max(left.depth, right.depth) + 1
            self.text: str = _spelt(kind, left, right)
        else:
            self.symbolic, self.depth = kind != "dim", 0
            self.divisor = abs(value) if kind == "constant" else 1
            self.text = str(value) if kind == "constant" else f"{kind[0]}{value}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AffineExpr) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return self.text

    def __add__(self, other: AffineExpr | int) -> AffineExpr:
        return combined("+", self, other)

    def __neg__(self) -> AffineExpr:
        return self * -1

    def __sub__(self, other: AffineExpr | int) -> AffineExpr:
        return self + -other

    def __mul__(self, other: AffineExpr | int) -> AffineExpr:
        return combined("*", self, other)

    def __floordiv__(self, other: AffineExpr | int) -> AffineExpr:
        return combined("floordiv", self, other)

    def __mod__(self, other: AffineExpr | int) -> AffineExpr:
        return combined("mod", self, other)

    @property
    def as_constant(self) -> int | None:
        return self.value if self.kind == "constant" else None

    @property
    def as_dim(self) -> int | None:
        return self.value if self.kind == "dim" else None

    def walk(self) -> Iterator[AffineExpr]:
        pending = [self]
        while pending:
            yield (expression := pending.pop())
            pending += reversed(expression.operands)

    def substituted(
        self, dims: Sequence[AffineExpr], symbols: Sequence[AffineExpr] = ()
    ) -> AffineExpr:
        """Dims and symbols past the end of their list stay as they are."""
        if self.operands:
            left, right = self.operands
            return combined(
                self.kind, left.substituted(dims, symbols), right.substituted(dims, symbols)
            )
        given = {"dim": dims, "symbol": symbols}.get(self.kind, ())
        return given[self.value] if 0 <= self.value < len(given) else self

    def evaluate(self, dims: Sequence[int], symbols: Sequence[int] = ()) -> int | None:
        """None if an input is missing, or if the arithmetic overflows or is undefined."""
        return self.substituted([*map(constant, dims)], [*map(constant, symbols)]).as_constant


def dim(position: int) -> AffineExpr:
    return AffineExpr("dim", position)


def symbol(position: int) -> AffineExpr:
    return AffineExpr("symbol", position)


def constant(value: int) -> AffineExpr:
    return AffineExpr("constant", value)


def combined(kind: Kind, left: AffineExpr, right: AffineExpr | int) -> AffineExpr:
    if isinstance(right, int):
        right = constant(right)
    if simple := _simplified(kind, left, right):
        return simple
    leaves = left.kind == right.kind and left.kind in ("dim", "symbol")
    if kind in ("+", "*") and leaves and right.value < left.value:
        left, right = right, left
    return AffineExpr(kind, 0, (left, right))


def _simplified(kind: Kind, left: AffineExpr, right: AffineExpr) -> AffineExpr | None:
    commutes, by = kind in ("+", "*"), right.as_constant
    if not commutes and (not by or (kind == "mod" and by < 0)):
        return None
    if by is not None and left.kind == "constant":
        value = _ARITHMETIC[kind](left.value, by)
        return constant(value) if value in _INT64 else None
    if not commutes:
        return _remainder(left, right.value) if kind == "mod" else _quotient(kind, left, right)
    if left.kind == "constant" or (left.symbolic and not right.symbolic):
        return combined(kind, right, left)
    return _sum(left, right) if kind == "+" else _product(left, right)


def _split(expression: AffineExpr, kind: Kind) -> tuple[AffineExpr, int] | None:
    """The parts of `rest + constant`, or of the like for another kind."""
    if expression.kind == kind and expression.operands[1].kind == "constant":
        return expression.operands[0], expression.operands[1].value
    return None


def _sum(left: AffineExpr, right: AffineExpr) -> AffineExpr | None:
    if right.as_constant == 0:
        return left
    shifted = _split(left, "+")
    if shifted and right.kind == "constant":
        return shifted[0] + _wrapped(shifted[1] + right.value)
    base, scale = _split(left, "*") or (left, 1)
    other, other_scale = _split(right, "*") or (right, 1)
    if base == other:
        return base * _wrapped(scale + other_scale)
    if shifted:
        return shifted[0] + right + shifted[1]
    # What remains is to find `x - (x floordiv q) * q`, which is `x mod q`.
    if other.kind == "*" and other_scale == -1:
        quotient, factor = other.operands
        is_remainder = quotient.kind == "floordiv" and quotient.operands == (left, factor)
        return left % factor if is_remainder else None
    if right.kind != "*" or right.operands[0].kind != "floordiv":
        return None
    if other_scale < 0 and _split(other, "floordiv") == (left, -other_scale):
        return left % -other_scale
    if left.kind == "+" and (tail := _simplified("+", left.operands[1], right)):
        return left.operands[0] + tail
    return None


def _product(left: AffineExpr, right: AffineExpr) -> AffineExpr | None:
    if not right.symbolic:
        return None
    if right.as_constant in (0, 1):
        return left if right.value else right
    if not (scaled := _split(left, "*")):
        return None
    if right.kind == "constant":
        return scaled[0] * _wrapped(scaled[1] * right.value)
    return scaled[0] * right * scaled[1]


def _quotient(kind: Kind, left: AffineExpr, right: AffineExpr) -> AffineExpr | None:
    by = right.value
    if by == 1:
        return left
    if (scaled := _split(left, "*")) and scaled[1] % by == 0:
        return scaled[0] * (scaled[1] // by)
    if kind == "floordiv" and left.kind == "+":
        first, second = left.operands
        if first.divisor % by == 0 or second.divisor % by == 0:
            return first // by + second // by
    return None


def _remainder(left: AffineExpr, by: int) -> AffineExpr | None:
    if left.divisor % by == 0:
        return constant(0)
    if left.kind == "+":
        for term, other in (left.operands, reversed(left.operands)):
            if term.divisor % by == 0:
                return other % by
    inner = _split(left, "mod")
    return inner[0] % by if inner and inner[1] >= 1 and inner[1] % by == 0 else None


def _wrapped(value: int) -> int:
    return (value + 2**63) % 2**64 - 2**63


def _divisor(kind: Kind, left: AffineExpr, right: AffineExpr) -> int:
    if kind == "*":
        return left.divisor * right.divisor
    if kind in ("+", "mod"):
        return gcd(left.divisor, right.divisor)
    by = right.as_constant
    return abs(left.divisor // by) if by and left.divisor % by == 0 else 1


def _spelt(kind: Kind, left: AffineExpr, right: AffineExpr) -> str:
    def tight(expression: AffineExpr) -> str:
        return f"({expression})" if expression.operands else expression.text

    if kind == "*" and right.as_constant == -1:
        return f"-{tight(left)}"
    if kind != "+":
        return f"{tight(left)} {kind} {tight(right)}"
    if right.kind == "constant" and right.value < 0:
        return f"{left} - {-right.value}"
    base, scale = _split(right, "*") or (right, 1)
    if scale < -1:
        return f"{left} - {tight(base)} * {-scale}"
    sign, term = ("-", base) if scale == -1 else ("+", right)
    return f"{left} {sign} {tight(term) if term.kind == '+' else term}"


def _inputs(dims: int, symbols: int) -> str:
    text = f"({listed(f'd{each}' for each in range(dims))})"
    return f"{text}[{listed(f's{each}' for each in range(symbols))}]" if symbols else text


class AffineMapAttr(Attribute):
    """`dims` and `symbols` are counts."""

    __slots__ = ("dims", "results", "symbols")

    def __init__(self, dims: int, symbols: int, results: Sequence[AffineExpr]) -> None:
        super().__init__(f"affine_map<{_inputs(dims, symbols)} -> ({listed(results)})>")
        self.dims = dims
        self.symbols = symbols
        self.results = tuple(results)

    @staticmethod
    def of_dims(dims: int, positions: Sequence[int]) -> AffineMapAttr:
        return AffineMapAttr(dims, 0, [dim(position) for position in positions])

    @staticmethod
    def identity(dims: int) -> AffineMapAttr:
        return AffineMapAttr.of_dims(dims, range(dims))

    @staticmethod
    def minor_identity(dims: int, results: int) -> AffineMapAttr:
        """The map onto the last `results` dims."""
        return AffineMapAttr.of_dims(dims, range(max(dims - results, 0), dims))

    @property
    def inputs(self) -> int:
        return self.dims + self.symbols

    @property
    def result_dims(self) -> list[int | None]:
        """For each result, the position of the dim that it is; None if it is anything else."""
        return [result.as_dim for result in self.results]

    def is_identity(self) -> bool:
        return self.result_dims == list(range(self.dims))

    def is_minor_identity(self) -> bool:
        last = range(self.dims - len(self.results), self.dims)
        return not self.symbols and self.result_dims == list(last)

    def is_permutation(self) -> bool:
        return len(self.results) == self.dims and self.is_projected_permutation()

    def is_projected_permutation(self, allow_zeros: bool = False) -> bool:
        kept = [each.as_dim for each in self.results if not (allow_zeros and each.text == "0")]
        distinct = None not in kept and len(set(kept)) == len(kept)
        return distinct and not self.symbols and len(self.results) <= self.dims

    def evaluate(self, dims: Sequence[int], symbols: Sequence[int] = ()) -> list[int | None]:
        return [result.evaluate(dims, symbols) for result in self.results]


class AffineConstraint(NamedTuple):
    """`expression == 0`, or else `expression >= 0`."""

    expression: AffineExpr
    equality: bool

    def __str__(self) -> str:
        return f"{self.expression} {'==' if self.equality else '>='} 0"


class IntegerSetAttr(Attribute):
    __slots__ = ("constraints", "dims", "symbols")

    def __init__(self, dims: int, symbols: int, constraints: Sequence[AffineConstraint]) -> None:
        self.constraints = tuple(constraints) or (AffineConstraint(constant(0), True),)
        super().__init__(f"affine_set<{_inputs(dims, symbols)} : ({listed(self.constraints)})>")
        self.dims = dims
        self.symbols = symbols

    @property
    def inputs(self) -> int:
        return self.dims + self.symbols
