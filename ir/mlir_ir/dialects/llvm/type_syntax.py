"""Reading LLVM types. Inside one of them, another may be written without its `!llvm.` prefix."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

from mlir_ir.dialects.llvm import types
from mlir_ir.findings import ParseError, misspelt
from mlir_ir.limits import MAX_NESTING
from mlir_ir.model.attributes import quoted
from mlir_ir.model.types import Type, type_name
from mlir_ir.ods.hooks import parses_type
from mlir_ir.syntax.cursor import Cursor

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser

# One entry for each type that is being read: a struct's name, or None.
Enclosing = tuple[str | None, ...]

_SIMPLE = ("void", "token", "label", "metadata", "ppc_fp128", "x86_amx")
_NEVER_MEMBERS = ("llvm.void", "llvm.label", "llvm.metadata", "llvm.func", "llvm.token")
_NEVER_PARAMETERS = ("llvm.void", "llvm.func")
_NEVER_RESULTS = ("llvm.func", "llvm.metadata", "llvm.label")


def sized_integer(cursor: Cursor, bits: int, signed: bool) -> int:
    """An integer that is held in so many bits. A negative one wraps if there is no sign."""
    start = cursor.start
    word = cursor.optional_keyword(("true", "false"))
    value = -(word == "true") if word else cursor.integer()
    limit: int = 2 ** (bits - signed)
    if not -limit <= value < limit:
        cursor.fail("out-of-bounds", cursor.since(start), f"{value} does not fit in {bits} bits")
    return value if signed else value % limit


def _inner(
    parser: TermParser, enclosing: Enclosing, role: str = "", barred: Collection[str] = ()
) -> Type:
    start, span = parser.start, parser.span
    if len(enclosing) > MAX_NESTING:
        parser.fail("limit-exceeded", span, f"types may be nested at most {MAX_NESTING} deep")
    mnemonic = parser.token.removeprefix("!llvm.")
    if mnemonic in _READERS:
        parser.advance()
        type_ = _READERS[mnemonic](parser, enclosing)
    elif parser.at_word() and not parser.at_type():
        message = f"`{mnemonic}` is not a type"
        raise ParseError(misspelt("unknown-type", span, message, mnemonic, _READERS))
    else:
        type_ = parser.type()
    if type_name(type_) in barred:
        parser.fail("invalid-type", parser.since(start), f"{type_} cannot be {role}")
    return type_


def _simple(type_: Type, _parser: TermParser, _: Enclosing) -> Type:
    return type_


def _pointer(parser: TermParser, _: Enclosing) -> Type:
    if not parser.accept("<"):
        return types.POINTER
    if parser.token[:1] == "!" or parser.at_type():
        message = "a pointer has no element type; write `!llvm.ptr`, or `!llvm.ptr<1>` for a space"
        parser.fail("invalid-type", parser.span, message)
    space = sized_integer(parser, 32, signed=False)
    parser.expect(">")
    return types.pointer(space)


def _array(parser: TermParser, enclosing: Enclosing) -> Type:
    parser.expect("<")
    length = sized_integer(parser, 64, signed=False)
    if not parser.accept("x"):
        parser.expected("`x` with a space after it")
    element = _inner(parser, (*enclosing, None), "an array's element", _NEVER_MEMBERS)
    parser.expect(">")
    return types.array(element, length)


def _function(parser: TermParser, enclosing: Enclosing) -> Type:
    def parameter() -> Type | None:
        if not parser.accept("..."):
            return _inner(parser, (*enclosing, None), "a function's parameter", _NEVER_PARAMETERS)
        if parser.token != ")":
            parser.expected("`)` after `...`")
        return None

    parser.expect("<")
    result = _inner(parser, (*enclosing, None), "a function's result", _NEVER_RESULTS)
    written = parser.delimited("()", parameter)
    parser.expect(">")
    fixed = [type_ for type_ in written if type_]
    return types.function(result, fixed, variadic=len(fixed) < len(written))


def _struct(parser: TermParser, enclosing: Enclosing) -> Type:
    parser.expect("<")
    at = parser.span
    name = parser.string() if parser.at_string() else None
    if name is not None:
        if parser.accept(">"):
            # Another dialect's type may stand between a struct and its reference to itself.
            maybe_inside = parser.depth > 1 and f"<{quoted(name)}," in parser.text[: at[0]]
            if name not in enclosing and not maybe_inside:
                message = f"the struct {quoted(name)} needs a body, except inside itself"
                parser.fail("invalid-type", at, message)
            return types.struct_reference(name)
        if name in enclosing:
            parser.fail("invalid-type", at, f"an enclosing struct is named {quoted(name)} too")
        parser.expect(",")
    keyword = parser.keyword(("packed", "opaque")) if parser.at_word() else None
    if keyword == "opaque":
        if name is None:
            parser.fail("invalid-type", at, "only a struct with a name can be opaque")
        parser.expect(">")
        return types.opaque_struct(name)
    member = partial(_inner, parser, (*enclosing, name), "a struct's member", _NEVER_MEMBERS)
    members = parser.delimited("()", member)
    parser.expect(">")
    return types.struct(members, keyword == "packed", name)


def _target(parser: TermParser, enclosing: Enclosing) -> Type:
    parser.expect("<")
    name = parser.string()
    parameters: list[Type] = []
    numbers: list[int] = []
    while parser.accept(","):
        if numbers or parser.at_number() or parser.token in ("true", "false"):
            numbers.append(sized_integer(parser, 32, signed=False))
        else:
            parameters.append(_inner(parser, (*enclosing, None)))
    parser.expect(">")
    return types.target(name, parameters, numbers)


_READERS: dict[str, Callable[[TermParser, Enclosing], Type]] = {
    "ptr": _pointer,
    "array": _array,
    "func": _function,
    "struct": _struct,
    "target": _target,
    **{mnemonic: partial(_simple, types.simple(mnemonic)) for mnemonic in _SIMPLE},
}


def _outermost(mnemonic: str, parser: TermParser) -> Type:
    return _READERS[mnemonic](parser, ())


for _mnemonic in _READERS:
    parses_type(f"llvm.{_mnemonic}")(partial(_outermost, _mnemonic))
