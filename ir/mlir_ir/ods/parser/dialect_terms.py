"""The syntax of `!dialect.name<...>` and `#dialect<name ...>`, and the checks on such terms."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, cast

from mlir_ir.codes import Code
from mlir_ir.findings import ParseError, Span, UnreadableError, misspelt
from mlir_ir.limits import MAX_DIALECT_TERM, MAX_EXPANSION
from mlir_ir.model.attributes import Attribute, DialectAttr, OpaqueAttr
from mlir_ir.model.definitions import TermDef
from mlir_ir.model.imported_types import ImportedType
from mlir_ir.model.term import Term
from mlir_ir.model.types import NONE, OpaqueType, Type
from mlir_ir.ods.hooks import Hook, parses_attribute, parses_type, verifies_term
from mlir_ir.ods.parser.parameters import ParameterReader
from mlir_ir.ods.parser.unfamiliar import softened, unfamiliar
from mlir_ir.ods.retired import ADVICE, TERMS, TRITON_AMDGPU
from mlir_ir.ods.term_format import build, qualified
from mlir_ir.ods.term_grammar import elements_of, is_bare_enum
from mlir_ir.releases import BRACKETED_ENUMS
from mlir_ir.syntax.cursor import COMMENT, STRING

if TYPE_CHECKING:
    from mlir_ir.ods.parser.terms import TermParser

_ALIAS = rf"{STRING}|{COMMENT}|([#!][A-Za-z_$][\w$]*+(?:-[\w$]++)*+)(?![.<])"


def read_type(parser: TermParser) -> Type:
    return cast(Type, _read_qualified(parser, None))


def read_attribute(parser: TermParser, type_: Type | None = None) -> Attribute:
    return cast(Attribute, _read_qualified(parser, type_))


def read_stripped(parser: TermParser, name: str, type_: Type | None) -> Term:
    """`name` starts with its `#` or `!`, which the text may leave out with the rest of the name."""
    start = parser.start
    if parser.token[:1] == name[0]:
        term = parser.type() if name[0] == "!" else parser.attribute(type_)
        if getattr(term, "name", None) != name[1:] and not _may_be(term, name):
            message = f"expected a {name}, but found {term}"
            code: Code = "invalid-type" if name[0] == "!" else "invalid-attribute"
            parser.fail(code, parser.since(start), message)
        return term
    if parser.token == "<" and type_ is None:
        return parser.interned(lambda _: _read_bare(parser, name, None), prefix=name)
    return parser.nested(_read_bare, name, type_)


def _may_be(term: Term, name: str) -> bool:
    return isinstance(term, (OpaqueAttr, OpaqueType)) and term.name in ("", name[1:].split(".")[0])


def _read_qualified(parser: TermParser, type_: Type | None) -> Term:
    start, name, name_span = parser.start, parser.token, parser.span
    body = end = parser.end
    if len(name) == 1 or name[1] == ".":
        parser.fail("syntax-error", name_span, f"expected a name after `{name[0]}`")
    if parser.text.startswith("<", end):
        end = parser.balanced_end(end)
    if "." not in name:
        parser.seek(body + 1)
        if parser.at_word():
            name, name_span, body = f"{name}.{parser.token}", parser.span, parser.end
    written = parser.text[start:end]
    parser.seek(end)
    if name[0] == "#" and parser.accept(":"):
        type_ = parser.type()
        written += f" : {type_}"
    resume = parser.last_end
    parser.seek(body)
    term = _read_body(parser, name, (start, end), type_)
    if term is None:
        _check_name(parser, name, name_span)
        term = _opaque(parser, name, written, type_)
    # As in MLIR, whatever the dialect leaves unread inside the brackets is ignored.
    parser.seek(resume)
    return term


def _read_bare(parser: TermParser, name: str, type_: Type | None) -> Term:
    before, start = parser.last_end, parser.start
    if term := _read_body(parser, name, None, type_):
        return term
    parser.seek(before)
    if parser.token != "<":
        raise UnreadableError
    parser.skip_balanced()
    return _opaque(parser, name, qualified(name, parser.text[start : parser.last_end]), type_)


def _read_body(parser: TermParser, name: str, at: Span | None, type_: Type | None) -> Term | None:
    """What follows the mnemonic; None if its syntax is not known."""
    start, expansion, is_type = parser.start, parser.expansion, name[0] == "!"
    dialects = parser.environment.dialects
    definition, kind = dialects.term(name[1:], is_type), _parses(is_type)
    hook = kind.one(definition) if definition else dialects.hook(kind, name[1:])
    term: Term | None
    try:
        if hook:
            term = hook(parser)
        elif definition:
            term = _read_format(parser, definition, type_)
        else:
            return None
    except UnreadableError:
        return None
    except ParseError as error:
        # The syntax in C++ of a term that an imported table changed may have changed too.
        if parser.expansion <= MAX_EXPANSION and not (hook and definition and definition.original):
            if not parser.environment.dialects.is_strict(_dialect(name)):
                error.finding = softened(error, _dialect(name))
            raise
        term = None
    if term is None or parser.expansion - expansion > MAX_DIALECT_TERM:
        parser.expansion = expansion
        return None
    if hook and type_ and definition and isinstance(term, DialectAttr):
        term = _with_self_type(term, definition, type_)
    if not isinstance(term, (OpaqueAttr, OpaqueType)):
        rules = verifies_term.all(definition) if definition else dialects.hooks(verifies_term, name)
        for rule in rules:
            for finding in rule(term):
                raise ParseError(finding._replace(at=at or parser.since(start)))
    return term


def _parses(is_type: bool) -> Hook[Any]:
    return parses_type if is_type else parses_attribute


def _read_format(parser: TermParser, definition: TermDef, type_: Type | None) -> Term:
    elements = elements_of(definition)
    if elements is None:
        raise UnreadableError
    reader = ParameterReader(parser, definition.name.partition(".")[0])
    # A table that was not made from such a release's headers cannot show the brackets.
    if is_bare_enum(definition) and parser.token == "<" and not parser.predates(BRACKETED_ENUMS):
        elements = ["<", *elements, ">"]
    reader.sequence(elements)
    for parameter in definition.parameters:
        if parameter.kind == "self_type" and type_:
            reader.values[parameter.name] = type_
    return build(parser.environment.dialects, definition, reader.values)


def _with_self_type(term: DialectAttr, definition: TermDef, type_: Type) -> DialectAttr:
    """A hook reads only the body, and so does not see the `: type` after it."""
    names = [each.name for each in definition.parameters if each.kind == "self_type"]
    if not names or term.type or type_ is NONE:
        return term
    return DialectAttr(term.name, f"{term} : {type_}", {**term.params, names[0]: type_}, type_)


def _dialect(name: str) -> str:
    return name[1:].partition(".")[0]


def _check_name(parser: TermParser, name: str, at: Span) -> None:
    dialects, dialect, is_type = parser.environment.dialects, _dialect(name), name[0] == "!"
    if not dialects.lists_every_term(dialect):
        return
    hooks = _parses(is_type).names(dialects.release)
    known = {*(dialects.type_names if is_type else dialects.attribute_names)(dialect)}
    known.update(each for each in hooks if each.startswith(f"{dialect}."))
    if name[1:] in known:
        return
    kind = "type" if is_type else "attribute"
    code: Code = "unknown-type" if is_type else "unknown-attribute"
    mnemonic = name.partition(".")[2]
    if not mnemonic and dialects.is_strict(dialect):
        parser.fail(code, at, f"expected the name of one of the {dialect} dialect's {kind}s")
    message = f"the {dialect} dialect has no {kind} called {mnemonic}"
    if (today := TERMS.get(name)) and dialects.term(today[1:], is_type):
        parser.fail(code, at, f"{name} is from an older MLIR; it is now {today}")
    if name in ADVICE:
        parser.fail(code, at, f"{name} is from an older MLIR; {ADVICE[name]}")
    mnemonics = [each.partition(".")[2] for each in known]
    finding = misspelt(code, at, message, mnemonic, mnemonics)
    fix = finding.fix and finding.fix._replace(at=(at[1] - len(mnemonic), at[1]))
    finding = finding._replace(fix=fix)
    if name[1:] in TRITON_AMDGPU:
        raise ParseError(unfamiliar(finding._replace(message=message, fix=None), "Triton"))
    raise ParseError(finding if dialects.is_strict(dialect) else unfamiliar(finding, dialect))


def _opaque(parser: TermParser, name: str, text: str, type_: Type | None) -> Term:
    if text.find("#", 1) > 0 or text.find("!", 1) > 0:
        for alias in filter(None, re.findall(_ALIAS, text)):
            parser.environment.alias(alias)
    if name[0] == "#":
        return OpaqueAttr(name[1:], text, type_)
    dialects = parser.environment.dialects
    if dialects.is_imported(_dialect(name)):
        return ImportedType(name[1:], text, dialects.type(name[1:]) is not None)
    return OpaqueType(name[1:], text)
