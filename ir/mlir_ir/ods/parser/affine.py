"""The syntax of affine expressions, maps and sets."""

from collections.abc import Callable

from mlir_ir.findings import ParseError, misspelt
from mlir_ir.limits import MAX_AFFINE_DEPTH, MAX_NESTING
from mlir_ir.model.affine import (
    AffineConstraint,
    AffineExpr,
    AffineMapAttr,
    IntegerSetAttr,
    Kind,
    combined,
    constant,
    dim,
    symbol,
)
from mlir_ir.syntax.cursor import Cursor

Resolve = Callable[[], AffineExpr]
_TIGHT: dict[str, Kind] = {"*": "*", "floordiv": "floordiv", "ceildiv": "ceildiv", "mod": "mod"}


def expression(cursor: Cursor, resolve: Resolve, depth: int = 0) -> AffineExpr:
    total = _term(cursor, resolve, depth)
    while cursor.token in ("+", "-"):
        subtracts = cursor.advance() == "-"
        term = _term(cursor, resolve, depth)
        total = _bounded(cursor, total - term if subtracts else total + term)
    return total


def _term(cursor: Cursor, resolve: Resolve, depth: int) -> AffineExpr:
    start = cursor.start
    left = _operand(cursor, resolve, depth)
    while kind := _TIGHT.get(cursor.token):
        cursor.advance()
        right = _operand(cursor, resolve, depth)
        if not right.symbolic and not (kind == "*" and left.symbolic):
            side = "one side" if kind == "*" else "the right side"
            message = f"this is not affine: {side} of `{kind}` must be free of dimensions"
            cursor.fail("invalid-attribute", cursor.since(start), message)
        left = _bounded(cursor, combined(kind, left, right))
    return left


def _operand(cursor: Cursor, resolve: Resolve, depth: int) -> AffineExpr:
    if depth > MAX_NESTING:
        message = f"an affine expression may nest at most {MAX_NESTING} deep"
        cursor.fail("limit-exceeded", cursor.span, message)
    if cursor.accept("-"):
        return -_operand(cursor, resolve, depth + 1)
    if cursor.accept("("):
        inner = expression(cursor, resolve, depth + 1)
        cursor.expect(")")
        return inner
    if cursor.at_number():
        span, value = cursor.span, cursor.integer()
        if value >= 2**63:
            cursor.fail("out-of-bounds", span, "this constant is too large for an index")
        return constant(value)
    if cursor.token != "%" and not cursor.at_word():
        cursor.expected("an affine expression")
    return resolve()


def _bounded(cursor: Cursor, built: AffineExpr) -> AffineExpr:
    if built.depth > MAX_AFFINE_DEPTH:
        message = f"an affine expression may chain at most {MAX_AFFINE_DEPTH} operators"
        cursor.fail("limit-exceeded", cursor.span, message)
    return built


def _inputs(cursor: Cursor) -> tuple[int, int, Resolve]:
    """`(dims)[symbols]`: their counts, and a reader of their names."""
    names: dict[str, AffineExpr] = {}

    def declared(brackets: str, make: Callable[[int], AffineExpr]) -> int:
        before = len(names)

        def declare() -> None:
            if cursor.token in names:
                cursor.fail("invalid-attribute", cursor.span, f"{cursor.token} is declared twice")
            name = cursor.word("a name such as `d0`")
            names[name] = make(len(names) - before)

        return len(cursor.delimited(brackets, declare))

    def resolve() -> AffineExpr:
        if (name := cursor.token) not in names:
            if name == "%":
                cursor.expected("a dimension or symbol")
            message = f"{name} is not one of the declared dimensions or symbols"
            raise ParseError(misspelt("invalid-attribute", cursor.span, message, name, names))
        return names[cursor.advance()]

    return declared("()", dim), declared("[]", symbol) if cursor.token == "[" else 0, resolve


def map_body(cursor: Cursor) -> AffineMapAttr:
    dims, symbols, resolve = _inputs(cursor)
    cursor.expect("->")
    return AffineMapAttr(dims, symbols, cursor.delimited("()", lambda: expression(cursor, resolve)))


def set_body(cursor: Cursor) -> IntegerSetAttr:
    def constraint() -> AffineConstraint:
        left = expression(cursor, resolve)
        if cursor.token not in ("<", ">", "=") or cursor.peek() != "=":
            cursor.expected("`>=`, `<=` or `==`")
        relation = cursor.advance()
        cursor.advance()
        right = expression(cursor, resolve)
        return AffineConstraint(right - left if relation == "<" else left - right, relation == "=")

    dims, symbols, resolve = _inputs(cursor)
    cursor.expect(":")
    return IntegerSetAttr(dims, symbols, cursor.delimited("()", constraint))
