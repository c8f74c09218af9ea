"""The optional keywords before the name of a function, a global or a callee."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from mlir_ir.findings import ParseError, misspelt
from mlir_ir.model.attributes import UNIT, Attribute, DialectAttr, IntegerAttr, SymbolRefAttr
from mlir_ir.model.form import Form
from mlir_ir.ods.hooks import UnprintableError
from mlir_ir.ods.registry import Dialects

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter


class KeywordChoice(NamedTuple):
    """Keywords that set one attribute, and the keyword that silence stands for.

    They are the cases of `enum`, held as numbers, or in the one parameter of the attribute `term`.
    With no enum, the keyword is the name of a unit attribute.
    """

    attribute: str
    enum: str = ""
    term: str = ""
    default: str = ""

    def words(self, dialects: Dialects) -> Mapping[str, int]:
        enum = dialects.enum(f"llvm.{self.enum}")
        return enum.cases if enum else {self.attribute.removesuffix("_"): 0}

    def value(self, word: str, dialects: Dialects) -> Attribute:
        if term := dialects.attribute(f"llvm.{self.term}"):
            return DialectAttr(term.name, f"#{term.name}<{word}>", {term.parameters[0].name: word})
        return IntegerAttr(self.words(dialects)[word]) if self.enum else UNIT

    def keyword(self, value: Attribute | None, dialects: Dialects) -> str | None:
        """None for an attribute that is not one of the choices."""
        if value is None:
            return self.default
        words = self.words(dialects)
        return next((it for it in words if self.value(it, dialects).text == value.text), None)

    def of(self, form: Form) -> str | None:
        return self.keyword(form.attributes.get(self.attribute), form.dialects)


LINKAGE = KeywordChoice("linkage", "Linkage", "linkage", "external")
CONVENTION = KeywordChoice("CConv", "CConv", "cconv", "ccc")
TAIL_CALL = KeywordChoice("TailCallKind", "TailCallKind", "tailcallkind", "none")
VISIBILITY = KeywordChoice("visibility_", "Visibility")
UNNAMED_ADDRESS = KeywordChoice("unnamed_addr", "UnnamedAddr")
THREAD_LOCAL = KeywordChoice("thread_local_")
CONSTANT = KeywordChoice("constant")


def parse_choice(parser: OpParser, choice: KeywordChoice) -> None:
    dialects = parser.environment.dialects
    words = choice.words(dialects)
    if parser.token and parser.token in words:
        span = parser.span
        parser.set_attribute(choice.attribute, choice.value(parser.advance(), dialects), span)
    elif choice.default in words:
        parser.set_attribute(choice.attribute, choice.value(choice.default, dialects))


def parse_keywords(parser: OpParser, choices: Sequence[KeywordChoice]) -> None:
    """At most one keyword of each choice, in their order. No other word may follow."""
    for choice in choices:
        parse_choice(parser, choice)
    if parser.at_word():
        dialects = parser.environment.dialects
        word, known = parser.token, [word for each in choices for word in each.words(dialects)]
        if word in known:
            parser.fail("syntax-error", parser.span, f"`{word}` is repeated or out of order")
        message = f"`{word}` is not a keyword of {parser.form.name}"
        raise ParseError(misspelt("unknown-keyword", parser.span, message, word, known))


def print_keywords(printer: OpPrinter, choices: Sequence[KeywordChoice]) -> None:
    """Each keyword that is not the default, after a space."""
    for choice in choices:
        word = choice.keyword(
            printer.attr(choice.attribute, Attribute), printer.definition.dialects
        )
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
