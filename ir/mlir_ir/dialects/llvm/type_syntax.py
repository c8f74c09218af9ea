"""Reading LLVM types. Inside one of them, another may be written without its `!llvm.` prefix."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from mlir_ir.dialects.llvm import types
from mlir_ir.findings import ParseError, misspelt
from mlir_ir.limits import MAX_NESTING
from mlir_ir.model.attributes import quoted
from mlir_ir.model.types import Type, type_name
from mlir_ir.ods.hooks import parses_type
from mlir_ir.syntax.cursor import Cursor

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser

_SIMPLE = ("void", "label", "metadata", "ppc_fp128", "x86_amx")
_NEVER_MEMBERS = ("llvm.void", "llvm.label", "llvm.metadata", "llvm.func", "llvm.token", "token")
_NEVER_PARAMETERS = ("llvm.void", "llvm.func")
_NEVER_RESULTS = ("llvm.func", "llvm.metadata", "llvm.label")

_BYTE_BITS = range(1, 2**23)


class _Nesting(NamedTuple):
    # The release's types, by their mnemonics.
    readers: Mapping[str, _Reader]
    # One entry for each type that is being read: a struct's name, or None.
    names: tuple[str | None, ...] = ()

    def inside(self, name: str | None = None) -> _Nesting:
        return _Nesting(self.readers, (*self.names, name))


_Reader = Callable[["TermParser", _Nesting], Type]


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
    parser: TermParser, nesting: _Nesting, role: str = "", barred: Collection[str] = ()
) -> Type:
    start, span = parser.start, parser.span
    if len(nesting.names) > MAX_NESTING:
        parser.fail("limit-exceeded", span, f"types may be nested at most {MAX_NESTING} deep")
    mnemonic = parser.token.removeprefix("!llvm.")
    if mnemonic in nesting.readers:
        parser.advance()
        type_ = nesting.readers[mnemonic](parser, nesting)
    elif parser.at_word() and not parser.at_type():
        message = f"`{mnemonic}` is not a type"
        raise ParseError(misspelt("unknown-type", span, message, mnemonic, nesting.readers))
    else:
        type_ = parser.type()
    if (type_name(type_) or type_.text) in barred:
        parser.fail("invalid-type", parser.since(start), f"{type_} cannot be {role}")
    return type_


def _simple(type_: Type, _parser: TermParser, _: _Nesting) -> Type:
    return type_


def _pointer(parser: TermParser, _: _Nesting) -> Type:
    if not parser.accept("<"):
        return types.POINTER
    if parser.token[:1] == "!" or parser.at_type():
        message = "a pointer has no element type; write `!llvm.ptr`, or `!llvm.ptr<1>` for a space"
        parser.fail("invalid-type", parser.span, message)
    space = sized_integer(parser, 32, signed=False)
    parser.expect(">")
    return types.pointer(space)


def _byte(parser: TermParser, _: _Nesting) -> Type:
    parser.expect("<")
    start = parser.start
    if (bits := sized_integer(parser, 32, signed=False)) not in _BYTE_BITS:
        message = f"a byte type has from 1 to {_BYTE_BITS[-1]} bits, not {bits}"
        parser.fail("invalid-type", parser.since(start), message)
    parser.expect(">")
    return types.byte(bits)


def _array(parser: TermParser, nesting: _Nesting) -> Type:
    parser.expect("<")
    length = sized_integer(parser, 64, signed=False)
    if not parser.accept("x"):
        parser.expected("`x` with a space after it")
    element = _inner(parser, nesting.inside(), "an array's element", _NEVER_MEMBERS)
    parser.expect(">")
    return types.array(element, length)


def _function(parser: TermParser, nesting: _Nesting) -> Type:
    def parameter() -> Type | None:
        if not parser.accept("..."):
            return _inner(parser, nesting.inside(), "a function's parameter", _NEVER_PARAMETERS)
        if parser.token != ")":
            parser.expected("`)` after `...`")
        return None

    parser.expect("<")
    result = _inner(parser, nesting.inside(), "a function's result", _NEVER_RESULTS)
    written = parser.delimited("()", parameter)
    parser.expect(">")
    fixed = [type_ for type_ in written if type_]
    return types.function(result, fixed, variadic=len(fixed) < len(written))


def _struct(parser: TermParser, nesting: _Nesting) -> Type:
    parser.expect("<")
    at = parser.span
    name = parser.string() if parser.at_string() else None
    if name is not None:
        if parser.accept(">"):
            # Another dialect's type may stand between a struct and its reference to itself.
            maybe_inside = parser.depth > 1 and f"<{quoted(name)}," in parser.text[: at[0]]
            if name not in nesting.names and not maybe_inside:
                message = f"the struct {quoted(name)} needs a body, except inside itself"
                parser.fail("invalid-type", at, message)
            return types.struct_reference(name)
        if name in nesting.names:
            parser.fail("invalid-type", at, f"an enclosing struct is named {quoted(name)} too")
        parser.expect(",")
    keyword = parser.keyword(("packed", "opaque")) if parser.at_word() else None
    if keyword == "opaque":
        if name is None:
            parser.fail("invalid-type", at, "only a struct with a name can be opaque")
        parser.expect(">")
        return types.opaque_struct(name)
    member = partial(_inner, parser, nesting.inside(name), "a struct's member", _NEVER_MEMBERS)
    members = parser.delimited("()", member)
    parser.expect(">")
    return types.struct(members, keyword == "packed", name)


def _target(parser: TermParser, nesting: _Nesting) -> Type:
    parser.expect("<")
    name = parser.string()
    parameters: list[Type] = []
    numbers: list[int] = []
    while parser.accept(","):
        if numbers or parser.at_number() or parser.token in ("true", "false"):
            numbers.append(sized_integer(parser, 32, signed=False))
        else:
            parameters.append(_inner(parser, nesting.inside()))
    parser.expect(">")
    return types.target(name, parameters, numbers)


_CONTAINERS: dict[str, _Reader] = {
    "array": _array,
    "func": _function,
    "struct": _struct,
    "target": _target,
}
_LEAVES: dict[str, _Reader] = {
    "ptr": _pointer,
    **{mnemonic: partial(_simple, types.simple(mnemonic)) for mnemonic in _SIMPLE},
}


def _outermost(read: _Reader, readers: Mapping[str, _Reader], parser: TermParser) -> Type:
    return read(parser, _Nesting(readers))


def _file(own: Mapping[str, _Reader], **releases: str) -> None:
    """Files the types that only some releases have, and the containers that may hold them."""
    readers = {**_CONTAINERS, **_LEAVES, **own}
    for mnemonic in (*_CONTAINERS, *own):
        parses_type(f"llvm.{mnemonic}", **releases)(partial(_outermost, readers[mnemonic], readers))


for _mnemonic, _read in _LEAVES.items():
    parses_type(f"llvm.{_mnemonic}")(partial(_outermost, _read, _LEAVES))
_file({"token": partial(_simple, types.simple("token"))}, until="22")
_file({"byte": _byte}, since="23")
