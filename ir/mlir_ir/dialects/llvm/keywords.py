"""The optional keywords before the name of a function, a global or a callee."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mlir_ir.findings import ParseError, misspelt
from mlir_ir.model.attributes import UNIT, Attribute, DialectAttr, IntegerAttr, SymbolRefAttr
from mlir_ir.model.form import Form
from mlir_ir.ods.hooks import UnprintableError
from mlir_ir.ods.registry import bundled

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter


class Choice(NamedTuple):
    """The attribute that each keyword stands for, and the keyword that silence stands for."""

    attribute: str
    values: Mapping[str, Attribute]
    default: str = ""

    def keyword(self, value: Attribute | None) -> str | None:
        """None for an attribute that is not one of the choices."""
        if value is None:
            return self.default
        return next((word for word, it in self.values.items() if it.text == value.text), None)

    def of(self, form: Form) -> str | None:
        return self.keyword(form.attributes.get(self.attribute))


def _cases(enum: str) -> Mapping[str, int]:
    definition = bundled().enum(f"llvm.{enum}")
    assert definition
    return definition.cases


def _wrapped(mnemonic: str, parameter: str, enum: str) -> Mapping[str, Attribute]:
    """The attribute `#llvm.mnemonic<case>` for each case of an enum."""
    name = f"llvm.{mnemonic}"
    return {word: DialectAttr(name, f"#{name}<{word}>", {parameter: word}) for word in _cases(enum)}


def _numbered(enum: str) -> Mapping[str, Attribute]:
    return {word: IntegerAttr(number) for word, number in _cases(enum).items()}


LINKAGE = Choice("linkage", _wrapped("linkage", "linkage", "Linkage"), "external")
CONVENTION = Choice("CConv", _wrapped("cconv", "CallingConv", "CConv"), "ccc")
TAIL_CALL = Choice("TailCallKind", _wrapped("tailcallkind", "tailCallKind", "TailCallKind"), "none")
VISIBILITY = Choice("visibility_", _numbered("Visibility"))
UNNAMED_ADDRESS = Choice("unnamed_addr", _numbered("UnnamedAddr"))
THREAD_LOCAL = Choice("thread_local_", {"thread_local": UNIT})
CONSTANT = Choice("constant", {"constant": UNIT})


def parse_choice(parser: OpParser, choice: Choice) -> None:
    if parser.token and parser.token in choice.values:
        span = parser.span
        parser.set_attribute(choice.attribute, choice.values[parser.advance()], span)
    elif default := choice.values.get(choice.default):
        parser.set_attribute(choice.attribute, default)


def parse_keywords(parser: OpParser, choices: Sequence[Choice]) -> None:
    """At most one keyword of each choice, in their order. No other word may follow."""
    for choice in choices:
        parse_choice(parser, choice)
    if parser.at_word():
        word, known = parser.token, [word for choice in choices for word in choice.values]
        if word in known:
            parser.fail("syntax-error", parser.span, f"`{word}` is repeated or out of order")
        message = f"`{word}` is not a keyword of {parser.form.name}"
        raise ParseError(misspelt("unknown-keyword", parser.span, message, word, known))


def print_keywords(printer: OpPrinter, choices: Sequence[Choice]) -> None:
    """Each keyword that is not the default, after a space."""
    for choice in choices:
        word = choice.keyword(printer.attr(choice.attribute, Attribute))
        if word is None:
            raise UnprintableError
        if word != choice.default:
            printer.write(" ", word)


def parse_comdat(parser: OpParser) -> None:
    if parser.accept("comdat"):
        parser.expect("(")
        parser.attribute_as("comdat")
        parser.expect(")")


def print_comdat(printer: OpPrinter) -> None:
    if selector := printer.attr("comdat", SymbolRefAttr):
        printer.write(" comdat(", selector, ")")
