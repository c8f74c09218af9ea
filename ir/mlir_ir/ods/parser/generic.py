"""Reads the generic form: `"name"(operands)[...] <{...}> (...) {...} : type`."""

from mlir_ir.findings import ParseError, counted, misspelt
from mlir_ir.model.attributes import DictionaryAttr
from mlir_ir.model.definitions import OpDef
from mlir_ir.ods.groups import ALL, ALL_RESULTS, SEGMENT_NAMES, segment_names
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.properties import Entry, key_span, read_properties, warn_of_unknown_property
from mlir_ir.ods.parser.segments import check_segment_property
from mlir_ir.ods.parser.unfamiliar import unfamiliar
from mlir_ir.slips import slips_of


def read_generic(parser: OpParser) -> None:
    """What follows the op's name."""
    form, definition = parser.form, parser.form.definition
    operands = parser.operands[ALL] = parser.delimited("()", parser.operand)
    parser.successors[ALL] = parser.regions[ALL] = ()
    if parser.accept("["):
        parser.successors[ALL] = parser.separated(parser.successor)
        parser.expect("]")
    properties: list[Entry] = []
    if parser.token == "<":
        properties = _inherent(parser, definition) if definition else _foreign(parser)
    if parser.accept("("):
        parser.regions[ALL] = parser.separated(parser.region)
        parser.expect(")")
    parser.attr_dict()
    for name, value, span in properties:
        if definition or name not in form.attributes:
            form.attributes[name], form.attribute_spans[name] = value, span
    parser.expect(":")
    start = parser.start
    inputs, parser.types[ALL_RESULTS] = parser.functional_type()
    if len(inputs) != len(operands):
        has, listed = counted(len(operands), "operand"), counted(len(inputs), "input")
        message = f"{form.name} is given {has}, but its type has {listed}"
        parser.fail("count-mismatch", parser.since(start), message)
    parser.resolve(operands, inputs)


def _inherent(parser: OpParser, definition: OpDef) -> list[Entry]:
    """The entries that name the op's own attributes. MLIR drops the others without a word."""
    start = parser.start
    entries, segments = read_properties(parser), segment_names(definition)
    if not definition.dialects.is_strict(definition.name.partition(".")[0]):
        _require_familiar(parser, definition, entries)
    if not definition.attributes and not segments:
        message = f"{definition.name} has no properties; other attributes go in plain braces"
        parser.fail("invalid-attribute", parser.since(start), message)
    kept = []
    for name, value, span in entries:
        if SEGMENT_NAMES.get(name) in segments:
            check_segment_property(parser, SEGMENT_NAMES[name], value, span)
            kept.append((SEGMENT_NAMES[name], value, span))
        elif definition.attribute(name):
            kept.append((name, value, span))
        else:
            given = {entry[0] for entry in entries}
            absent = [field.name for field in definition.attributes if field.name not in given]
            if not slips_of(name).isdisjoint(absent):
                warn_of_unknown_property(parser, name, span, absent)
    return kept


def _require_familiar(parser: OpParser, definition: OpDef, entries: list[Entry]) -> None:
    """A property that the table lacks may change what the op takes and gives."""
    names = [field.name for field in definition.attributes]
    for name, _, span in entries:
        if name not in names and SEGMENT_NAMES.get(name) not in segment_names(definition):
            message = f"{definition.name} has no property {name}"
            slip = misspelt("unknown-attribute", key_span(parser, name, span), message, name, names)
            raise ParseError(unfamiliar(slip, definition.name.partition(".")[0]))


def _foreign(parser: OpParser) -> list[Entry]:
    """The properties of an op with no definition, which may be any attribute."""
    if parser.peek() == "{":
        entries = read_properties(parser)
        parser.form.properties = DictionaryAttr({name: value for name, value, _ in entries})
        return entries
    parser.expect("<")
    parser.form.properties = parser.attribute()
    parser.expect(">")
    return []
