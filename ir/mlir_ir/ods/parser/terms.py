"""The reader of types and attributes, on which every op's syntax is built."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, Final, NoReturn, TypeVar, cast

from mlir_ir.findings import Finding, ParseError, Span, UnreadableError, misspelt
from mlir_ir.limits import MAX_BRACKETS, MAX_EXPANSION, MAX_INTEGER_WIDTH, MAX_NESTING, MAX_RANK
from mlir_ir.model.affine import AffineExpr, AffineMapAttr
from mlir_ir.model.attributes import (
    FALSE,
    TRUE,
    UNIT,
    Attribute,
    DictionaryAttr,
    LocationAttr,
    OpaqueAttr,
    StringAttr,
    SymbolRefAttr,
    TypeAttr,
)
from mlir_ir.model.term import Term
from mlir_ir.model.types import (
    DYNAMIC,
    F64,
    FLOAT_WIDTHS,
    I64,
    INDEX,
    NONE,
    TOKEN,
    UNKNOWN,
    FloatType,
    FunctionType,
    IntegerType,
    Signedness,
    Type,
)
from mlir_ir.ods.parser import affine, builtin_types, dialect_terms, elements, literals, locations
from mlir_ir.ods.parser.builtin_attributes import READERS
from mlir_ir.ods.parser.environment import Environment
from mlir_ir.releases import NEW_TYPES, is_older
from mlir_ir.syntax.cursor import COMMENT, STRING, Cursor

__all__ = ["Environment", "TermParser"]

T = TypeVar("T")

_SIMPLE_TYPES: Final[dict[str, Type]] = {
    "index": INDEX,
    "none": NONE,
    "token": TOKEN,
    **{name: FloatType(name) for name in FLOAT_WIDTHS},
    **{f"i{width}": IntegerType(width) for width in (1, 4, 8, 16, 32, 64)},
}
_INTEGER_TYPE: Final = re.compile(r"([su]?i)(\d+)\Z")
# Sizes that are valid by their spelling alone.
_PLAIN_SIZES: Final = re.compile(r"(?:[1-9][0-9]{0,17}+x){1,8}+").match
_CONSTANTS: Final[dict[str, Attribute]] = {"true": TRUE, "false": FALSE, "unit": UNIT}
_ELEMENTS: Final = {
    "dense": elements.dense,
    "sparse": elements.sparse,
    "dense_resource": elements.dense_resource,
}
# In a dialect's brackets, a `//` as in `http://` starts no comment.
_BRACKET: Final = re.compile(rf'{STRING}|(?<!\S){COMMENT}(?=[\r\n])|->|[<>()\[\]{{}}"]')
_CLOSERS: Final = {"<": ">", "(": ")", "[": "]", "{": "}"}
_CACHE_SIZE: Final = 20_000
_CACHE_KEY_LENGTH: Final = 2_000


def _angled(depth: int) -> str:
    inner = f"|{_angled(depth - 1)}" if depth else ""
    return rf"<(?:[^<>-]++|->?{inner})*+>"


_NESTED: Final = re.compile(_angled(5)).match


class TermParser(Cursor):
    __slots__ = ("depth", "environment", "expansion")

    def __init__(self, text: str, environment: Environment) -> None:
        super().__init__(text)
        self.environment = environment
        # How many terms are open, and how much text aliases have added to the outermost.
        self.depth = self.expansion = 0

    def type(self) -> Type:
        token = self.token
        if simple := _SIMPLE_TYPES.get(token):
            if token in NEW_TYPES and self.predates(NEW_TYPES[token]):
                self.fail("unknown-type", self.span, f"`{token}` is not a type")
            self.advance()
            return simple
        if token in builtin_types.BODIES:
            return self.interned(TermParser._container)
        if token.startswith("!"):
            if self.at_alias():
                return cast(Type, self._alias() or UNKNOWN)
            return self.interned(dialect_terms.read_type)
        if token == "(":
            return self.nested(builtin_types.function)
        if integer := _integer_type(token):
            if integer.width > MAX_INTEGER_WIDTH:
                message = f"an integer type may have at most {MAX_INTEGER_WIDTH} bits"
                self.fail("invalid-type", self.span, message)
            self.advance()
            return integer
        if not self.at_word():
            self.expected("a type")
        known = (*_SIMPLE_TYPES, *builtin_types.BODIES)
        raise ParseError(
            misspelt("unknown-type", self.span, f"`{token[:40]}` is not a type", token, known)
        )

    def at_type(self) -> bool:
        token = self.token
        if token in NEW_TYPES:
            return not self.predates(NEW_TYPES[token])
        if token in _SIMPLE_TYPES or token in builtin_types.BODIES or token[:1] in ("!", "("):
            return True
        return _INTEGER_TYPE.match(token) is not None

    def function_type(self) -> FunctionType:
        start, type_ = self.start, self.type()
        if type_ is UNKNOWN:
            raise UnreadableError
        if not isinstance(type_, FunctionType):
            message = f"expected a function type such as `(i32) -> f32`, but found {type_}"
            self.fail("invalid-type", self.since(start), message)
        return type_

    def dimensions(self, dynamic: bool = True, trailing_x: bool = True) -> list[int]:
        """`4x?x` up to the element type, or `4x?` without `trailing_x`. It may be empty."""
        sizes: list[int] = []
        if trailing_x and (plain := _PLAIN_SIZES(self.text, self.start)):
            sizes = [int(size) for size in plain[0][:-1].split("x")]
            self.seek(plain.end())
        while self.token == "?" or self.token[:1].isdigit() or (sizes and not trailing_x):
            if self.token == "?" and not dynamic:
                self.fail("invalid-type", self.span, "every size must be given here")
            sizes.append(DYNAMIC if self.accept("?") else self.dimension())
            self.limit_rank(len(sizes))
            if not trailing_x and self.token[:1] != "x":
                break
            self.cross()
        return sizes

    def dimension(self) -> int:
        """One static size in a shape."""
        if self.token.startswith("0x"):
            self.seek(self.start + 1)
            return 0
        if self.token == "-":
            self.expected("a size")
        span, size = self.span, self.integer()
        if size >= 2**63:
            self.fail("out-of-bounds", span, "this size does not fit in 64 signed bits")
        return size

    def limit_rank(self, rank: int) -> None:
        if rank > MAX_RANK:
            message = f"a shape may have at most {MAX_RANK} dimensions"
            self.fail("limit-exceeded", (self.last_end - 1, self.last_end), message)

    def cross(self) -> None:
        """The `x` after a size."""
        if self.token[:1] != "x":
            self.expected("`x`")
        self.seek(self.start + 1)

    def attribute(self, type_: Type | None = None) -> Attribute:
        """With `type_`, a number, string or `dense` literal has that type and no `: type`."""
        token = self.token
        if token.startswith("#"):
            if self.at_alias():
                return cast(Attribute, self._alias() or OpaqueAttr("", token))
            if type_:
                return self.nested(dialect_terms.read_attribute, type_)
            return self.interned(dialect_terms.read_attribute, suffix=":")
        if self.at_number():
            literal = literals.number(self)
            default = F64 if isinstance(literal.magnitude, float) else I64
            return literals.number_attribute(self, literal, type_ or self._suffix() or default)
        if reader := READERS.get(token):
            return self.interned(reader) if self.at_word() else self.nested(reader)
        if token in _CONSTANTS:
            return _CONSTANTS[self.advance()]
        if self.at_string():
            value, type_ = self.string(), type_ or self._suffix()
            return StringAttr(value, None if type_ is NONE else type_)
        if token in _ELEMENTS:
            return self.nested(_ELEMENTS[token], type_)
        if self.at_symbol():
            return self.symbol_reference()
        if self.at_type():
            return TypeAttr(self.type())
        if not self.at_word():
            self.expected("an attribute")
        known = (*READERS, *_CONSTANTS, *_ELEMENTS, *_SIMPLE_TYPES, *builtin_types.BODIES)
        message = f"`{token[:40]}` is not an attribute"
        raise ParseError(misspelt("unknown-attribute", self.span, message, token, known))

    def at_attribute(self) -> bool:
        token = self.token
        if token in READERS or token in _CONSTANTS or token in _ELEMENTS or token.startswith("#"):
            return True
        return self.at_number() or self.at_string() or self.at_symbol() or self.at_type()

    def stripped_attribute(self, name: str, type_: Type | None = None) -> Attribute:
        """The attribute of that name, such as "gpu.dim", with or without its `#gpu.dim`."""
        return cast(Attribute, dialect_terms.read_stripped(self, f"#{name}", type_))

    def stripped_type(self, name: str) -> Type:
        return cast(Type, dialect_terms.read_stripped(self, f"!{name}", None))

    def dictionary_entries(self) -> list[tuple[str, Attribute, Span]]:
        """Each name, its value, and where the value is; for a bare name, where the name is."""
        seen: set[str] = set()

        def entry() -> tuple[str, Attribute, Span]:
            span = self.span
            name = self.string() if self.at_string() else self.word("an attribute name")
            if not name or name in seen:
                message = f"the attribute {name} is given twice" if name else "a name is needed"
                self.fail("invalid-attribute", span, message)
            seen.add(name)
            if not self.accept("="):
                return name, UNIT, span
            start = self.start
            return name, self.attribute(), (start, self.last_end)

        return self.delimited("{}", entry)

    def dictionary(self) -> DictionaryAttr:
        return DictionaryAttr({name: value for name, value, _ in self.dictionary_entries()})

    def symbol_reference(self) -> SymbolRefAttr:
        path = [self.symbol()]
        while self.token == ":" and self.peek() == ":":
            self.advance()
            self.advance()
            path.append(self.symbol())
        return SymbolRefAttr(*path)

    def optional_location(self) -> LocationAttr | None:
        return self.nested(locations.location) if self.token == "loc" else None

    def affine_map_body(self) -> AffineMapAttr:
        """`(d0)[s0] -> (d0 + s0)`."""
        return affine.map_body(self)

    def affine_expression(self, resolve: Callable[[], AffineExpr]) -> AffineExpr:
        """`resolve` is called at each word or `%`, and reads it."""
        return affine.expression(self, resolve)

    def skip_balanced(self) -> str:
        """Passes over the bracket at the cursor and all up to its match, and returns that text."""
        start = self.start
        if self.token[:1] not in _CLOSERS:
            self.expected("an opening bracket")
        self.seek(self.balanced_end(start))
        return self.text[start : self.last_end]

    def balanced_end(self, start: int) -> int:
        """The offset after the match of the bracket at `start`."""
        opened: list[re.Match[str]] = []
        for match in _BRACKET.finditer(self.text, start):
            token = match[0]
            if token in _CLOSERS:
                opened.append(match)
                if len(opened) > MAX_BRACKETS:
                    message = f"brackets may nest at most {MAX_BRACKETS} deep"
                    self.fail("limit-exceeded", match.span(), message)
            elif token == '"':
                self.fail("syntax-error", match.span(), "this string is never closed")
            elif len(token) == 1:
                if token != _CLOSERS[opened[-1][0]]:
                    # Only a comparison, as in an `affine_set`, may stand unmatched.
                    if token == ">" and self.text.startswith("=", match.end()):
                        continue
                    break
                opened.pop()
                if not opened:
                    return match.end()
        message = f"this `{opened[-1][0]}` is never closed"
        raise ParseError(Finding("syntax-error", opened[-1].span(), message))

    def implements(self, term: Term, interface: str) -> bool | None:
        """Whether a dialect's term has a trait or interface; None if that is not known."""
        name = getattr(term, "name", None)
        if name is None:
            return False
        definition = self.environment.dialects.term(name, isinstance(term, Type))
        return interface in definition.traits if definition else None

    def may_be_float(self, type_: Type) -> bool:
        """Dialects have float types too, such as `!llvm.ppc_fp128`."""
        return isinstance(type_, FloatType) or self.implements(type_, "FloatType") is not False

    def predates(self, release: str) -> bool:
        """For MLIR's own syntax, never for hooks. `ods.differences` lists the texts at stake."""
        return is_older(self.environment.dialects.release, release)

    def at_alias(self) -> bool:
        """Whether the `#name` or `!name` at the cursor is an alias, not a dialect's term."""
        return "." not in self.token and self.text[self.end : self.end + 1] != "<"

    def angled(self, read: Callable[[TermParser], T]) -> T:
        """The keyword at the cursor, then what `read` reads between `<` and `>`."""
        self.advance()
        self.expect("<")
        result = read(self)
        self.expect(">")
        return result

    def nested(self, read: Callable[..., T], *arguments: Any) -> T:
        """Calls `read(self, *arguments)` for a term that may hold others."""
        depth, span = self.depth, self.span
        if depth >= MAX_NESTING:
            self._too_deep(span)
        if not depth:
            self.expansion = 0
        self.depth = depth + 1
        try:
            return read(self, *arguments)
        except ParseError as error:
            error.in_term = True
            raise
        except RecursionError:
            if depth:
                raise
            self._too_deep(span)
        finally:
            self.depth = depth

    def interned(self, read: Callable[[TermParser], T], prefix: str = "", suffix: str = "\0") -> T:
        """Reads `name<...>` once for each text. A `suffix` token after it would be part of it."""
        text, start, environment = self.text, self.start, self.environment
        end = self.end
        if self.token == "<":
            end = _extent(text, start, start)
        elif end < len(text) and text[end] == "<":
            end = _extent(text, start, end)
        elif self.token[0] not in "#!":
            return self.nested(read)
        key, cache = prefix + text[start:end], environment.dialects.interned
        if known := cache.get(key):
            term, aliases, expansion = known
            if not aliases or _still_stand(aliases, environment):
                self.seek(end)
                if self.token != suffix:
                    self.expansion += expansion
                    return cast(T, term)
                self.seek(start)
        outer, environment.used = environment.used, {}
        before = self.expansion if self.depth else 0
        try:
            result = self.nested(read)
        finally:
            used, environment.used = environment.used, outer
            outer.update(used)
        if self.last_end == end and isinstance(result, Term) and all(used.values()):
            if len(cache) >= _CACHE_SIZE:
                cache.clear()
            if len(result.text) < 4 * _CACHE_KEY_LENGTH:
                cache[key] = result, tuple(used.items()), self.expansion - before
        return result

    def _too_deep(self, span: Span) -> NoReturn:
        message = f"types and attributes may nest at most {MAX_NESTING} deep"
        self.fail("limit-exceeded", span, message)

    def _alias(self) -> Term | None:
        name, span = self.token, self.span
        if len(name) == 1:
            self.fail("syntax-error", span, f"expected a name after `{name}`")
        term = self.environment.alias(name)
        if term is None and not self.environment.partial:
            self.fail("undefined-alias", span, f"the alias {name} is not defined before this use")
        if term and self.depth:
            self.expansion += len(term.text)
            if self.expansion > MAX_EXPANSION:
                message = f"aliases may expand to at most {MAX_EXPANSION} characters"
                self.fail("limit-exceeded", span, message)
        dialects = self.environment.dialects
        if term and (term.release or dialects.accepted[0]) != dialects.release:
            term = self._in_this_release(term)
        self.advance()
        return term

    def _in_this_release(self, term: Term) -> Term:
        """An alias's value is read once, but a dialect's terms differ between releases."""
        if not term.release and "#" not in term.text and "!" not in term.text:
            return term
        parser = TermParser(term.text, Environment(self.environment.dialects, partial=True))
        try:
            return parser.type() if isinstance(term, Type) else parser.attribute()
        except ParseError as error:
            raise ParseError(error.finding._replace(at=self.span, fix=None)) from error

    def _suffix(self) -> Type | None:
        return self.type() if self.accept(":") else None

    def _container(self) -> Type:
        return self.angled(builtin_types.BODIES[self.token])


def _still_stand(aliases: tuple[tuple[str, Term | None], ...], environment: Environment) -> bool:
    return all(environment.alias(name) is term for name, term in aliases)


def _extent(text: str, start: int, bracket: int) -> int:
    """A guess at where a term ends. A term is filed under it only if reading it ended there too."""
    limit = start + _CACHE_KEY_LENGTH
    close = text.find(">", bracket, limit)
    if close > 0 and text[close - 1] != "-" and text.find("<", bracket + 1, close) < 0:
        return close + 1
    nested = _NESTED(text, bracket, limit)
    return nested.end() if nested else start


@lru_cache(maxsize=256)
def _integer_type(token: str) -> IntegerType | None:
    match = _INTEGER_TYPE.match(token)
    return match and IntegerType(int(match[2].lstrip("0")[:12] or 0), cast(Signedness, match[1]))


def is_type_keyword(word: str) -> bool:
    """Whether a builtin type starts with this word, in any release."""
    return word in _SIMPLE_TYPES or word in builtin_types.BODIES or bool(_INTEGER_TYPE.match(word))
