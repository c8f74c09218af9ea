"""The syntax of function-like ops."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from mlir_ir.findings import Span
from mlir_ir.model.attributes import ArrayAttr, DictionaryAttr, StringAttr, TypeAttr
from mlir_ir.model.form import Argument, RegionHeader, Typed
from mlir_ir.model.types import FunctionType, Type
from mlir_ir.ods.hooks import UnprintableError

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

VISIBILITIES = ("public", "private", "nested")
_NO_ATTRIBUTES = DictionaryAttr({})


class Signature(NamedTuple):
    """`arguments` is empty when the inputs have no names."""

    arguments: list[Argument]
    inputs: list[Typed]
    results: list[Typed]
    input_attributes: list[DictionaryAttr]
    result_attributes: list[DictionaryAttr]
    variadic: bool
    span: Span

    @property
    def type(self) -> FunctionType:
        return FunctionType([it.type for it in self.inputs], [it.type for it in self.results])


def parse_visibility(parser: OpParser) -> None:
    """An optional `public`, `private` or `nested`, directly before the symbol's name."""
    if parser.at_word():
        span = parser.span
        parser.set_attribute("sym_visibility", StringAttr(parser.keyword(VISIBILITIES)), span)


def parse_results(parser: OpParser) -> tuple[list[Typed], list[DictionaryAttr]]:
    """What follows an arrow, where a result in parentheses may have attributes."""
    if parser.token != "(":
        return [parser.typed()], [_NO_ATTRIBUTES]
    pairs = parser.delimited("()", lambda: (parser.typed(), _optional_dictionary(parser)))
    return [typed for typed, _ in pairs], [attributes for _, attributes in pairs]


def parse_signature(parser: OpParser, variadic: bool = False) -> Signature:
    """`(%a: i32 {attributes}, ...) -> results`. `variadic` allows the final `...`."""
    start = parser.start
    arguments: list[Argument] = []
    inputs: list[Typed] = []
    attributes: list[DictionaryAttr] = []

    def parameter() -> bool:
        if variadic and parser.accept("..."):
            if parser.token == ",":
                parser.fail("syntax-error", parser.span, "nothing may follow `...`")
            return True
        named = parser.token == "%"
        if inputs and named != bool(arguments):
            like = "a type without a name" if named else "a name such as `%name`"
            parser.expected(f"{like}, as for the first argument")
        if named:
            arguments.append(parser.argument_name())
            parser.expect(":")
        inputs.append(parser.typed())
        attributes.append(_optional_dictionary(parser))
        if named:
            arguments[-1].type = inputs[-1].type
            parser.locate(arguments[-1])
        else:
            parser.optional_location()
        return False

    ellipsis = any(parser.delimited("()", parameter))
    results, result_attributes = parse_results(parser) if parser.accept("->") else ([], [])
    span = parser.since(start)
    return Signature(arguments, inputs, results, attributes, result_attributes, ellipsis, span)


def set_signature(parser: OpParser, signature: Signature, type_: Type | None = None) -> None:
    """Sets function_type, arg_attrs and res_attrs. `type_` is for a dialect's own function type."""
    parser.set_attribute("function_type", TypeAttr(type_ or signature.type), signature.span)
    set_dictionaries(parser, "arg_attrs", signature.input_attributes, signature.span)
    set_dictionaries(parser, "res_attrs", signature.result_attributes, signature.span)


def set_dictionaries(
    parser: OpParser, name: str, dictionaries: Sequence[DictionaryAttr], at: Span | None = None
) -> None:
    """Sets a list with a dictionary for each argument or result, unless all are empty."""
    if any(dictionary.entries for dictionary in dictionaries):
        parser.set_attribute(name, ArrayAttr(dictionaries), at)


def parse_attributed_argument(parser: OpParser) -> tuple[Argument, DictionaryAttr]:
    """`%name: type {attributes}`, with its optional location."""
    argument = parser.argument_name()
    parser.expect(":")
    argument.type = parser.type()
    attributes = _optional_dictionary(parser)
    parser.locate(argument)
    return argument, attributes


def parse_optional_body(parser: OpParser, arguments: Sequence[Argument]) -> RegionHeader:
    """A function's body. A declaration has an empty region, whether or not it names its inputs."""
    return parser.region(arguments) if parser.at_region() else RegionHeader(None, parser.form.span)


def parse_function(parser: OpParser) -> None:
    """The whole syntax of func.func, which most other functions share."""
    parse_visibility(parser)
    parser.symbol_name()
    signature = parse_signature(parser)
    set_signature(parser, signature)
    had_visibility = "sym_visibility" in parser.form.attributes
    parser.attr_dict_with_keyword()
    if not had_visibility and "sym_visibility" in parser.form.attributes:
        message = "the visibility is written before the function's name, not as an attribute"
        parser.fail("invalid-attribute", parser.form.at("sym_visibility"), message)
    assert parser.form.definition
    region = parser.form.definition.regions[0].name
    parser.regions[region] = [parse_optional_body(parser, signature.arguments)]


def _optional_dictionary(parser: OpParser) -> DictionaryAttr:
    return parser.dictionary() if parser.token == "{" else _NO_ATTRIBUTES


def print_visibility(printer: OpPrinter) -> None:
    if visibility := printer.attr("sym_visibility", StringAttr):
        printer.write(" ", visibility.value)


def with_dictionaries(printer: OpPrinter, name: str, items: Sequence[str]) -> list[str]:
    """Each item, followed by its dictionary in the list of that name if that has entries."""
    shown, listed = list(items), printer.attr(name, ArrayAttr)
    for index, entry in enumerate(listed.values[: len(shown)] if listed else ()):
        if isinstance(entry, DictionaryAttr) and entry.entries:
            shown[index] += f" {printer.spelt(entry)}"
    return shown


def print_signature(
    printer: OpPrinter, inputs: Sequence[Type], results: Sequence[Type], variadic: bool = False
) -> None:
    """Names the inputs after the body's first arguments, and shows arg_attrs and res_attrs."""
    printer.elided.add("function_type")
    parameters = with_dictionaries(printer, "arg_attrs", [printer.spelt(it) for it in inputs])
    if printer.draft.regions and (named := printer.draft.regions[0].arguments):
        parameters = [ref.declared(text) for ref, text in zip(named, parameters, strict=False)]
    printer.write("(", parameters + ["..."] * variadic, ")")
    plain = [printer.spelt(type_) for type_ in results]
    if (returned := with_dictionaries(printer, "res_attrs", plain)) == plain:
        printer.optional_arrow_types(results)
    else:
        printer.write(" -> (", returned, ")")


def print_optional_body(printer: OpPrinter) -> None:
    if printer.draft.regions and printer.draft.regions[0].lines:
        printer.write(" ")
        printer.region(printer.draft.regions[0], label=False)


def print_function(printer: OpPrinter) -> None:
    declared = printer.attr("function_type", TypeAttr)
    if not declared or not isinstance(declared.value, FunctionType):
        raise UnprintableError
    print_visibility(printer)
    printer.write(" ")
    printer.symbol_name()
    print_signature(printer, declared.value.inputs, declared.value.results)
    printer.attr_dict_with_keyword()
    print_optional_body(printer)
