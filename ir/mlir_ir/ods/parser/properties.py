"""Reads `<{...}>`, the dictionary of an op's inherent attributes."""

from collections.abc import Iterable, Mapping

from mlir_ir.findings import ParseError, Span, misspelt
from mlir_ir.model.attributes import Attribute, DictionaryAttr
from mlir_ir.model.definitions import Field
from mlir_ir.ods.groups import SEGMENT_NAMES
from mlir_ir.ods.hooks import parses_properties
from mlir_ir.ods.parser.op import OpParser

Entry = tuple[str, Attribute, Span]


def read_properties(parser: OpParser) -> list[Entry]:
    parser.expect("<")
    if parser.token == "{":
        entries = parser.dictionary_entries()
    else:
        start = parser.start
        value, span = parser.attribute(), parser.since(start)
        if isinstance(value, DictionaryAttr):
            entries = [(name, each, span) for name, each in value.entries.items()]
        else:
            parser.fail("invalid-attribute", span, f"properties are a dictionary, not {value}")
    parser.expect(">")
    return entries


def key_span(parser: OpParser, name: str, value: Span) -> Span:
    start = parser.text.rfind(name, 0, value[0] + len(name))
    return (start, start + len(name)) if start >= 0 else value


def warn_of_unknown_property(parser: OpParser, name: str, at: Span, names: Iterable[str]) -> None:
    """`at` is where its value is."""
    form = parser.form
    message = f"{form.name} has no property {name}, so MLIR ignores it"
    slip = misspelt("unknown-attribute", key_span(parser, name, at), message, name, names)
    form.findings = [*form.findings, slip._replace(severity="warning")]


def read_format_properties(parser: OpParser, fields: Mapping[str, Field]) -> None:
    """A format's `prop-dict`, which takes only the `fields` that the format does not spell."""
    if parser.token != "<":
        return
    if hook := parses_properties.one(parser.form.definition):
        hook(parser)
        return
    for name, value, span in read_properties(parser):
        if name not in fields and name not in SEGMENT_NAMES:
            key = key_span(parser, name, span)
            message = f"{parser.form.name} has no property {name}"
            raise ParseError(misspelt("unknown-attribute", key, message, name, fields))
        parser.offer_attribute(name, value, span)


def read_discardable(parser: OpParser, strict: bool) -> None:
    """A format's `attr-dict`, whose entries replace those that the op's syntax gave."""
    form, start = parser.form, parser.start
    for name, value, span in parser.dictionary_entries():
        if strict and form.definition and form.definition.attribute(name):
            message = f"{name} is a property of {form.name}, and cannot be given in `{{...}}`"
            parser.fail("invalid-attribute", parser.since(start), message)
        form.attributes[name], form.attribute_spans[name] = value, span
