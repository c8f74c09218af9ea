"""`<alignment = 8, nontemporal>`, which a format's `prop-dict` takes on LLVM's main branch."""

from collections.abc import Mapping

from mlir_ir.findings import ParseError, misspelt
from mlir_ir.model.attributes import UNIT
from mlir_ir.model.definitions import Field
from mlir_ir.ods.format.attribute_reading import attribute_reader
from mlir_ir.ods.format.elements import PROP_DICT, Attr
from mlir_ir.ods.groups import SEGMENT_NAMES
from mlir_ir.ods.hooks import parses_directive
from mlir_ir.ods.parser.op import OpParser


@parses_directive(PROP_DICT, since="main")
def parse_property_list(parser: OpParser, fields: Mapping[str, Field]) -> None:
    seen: set[str] = set()
    parser.delimited("<>", lambda: parse_property(parser, fields, seen))


def parse_property(parser: OpParser, fields: Mapping[str, Field], seen: set[str]) -> None:
    """One entry of a list. `fields` are by the names that the list gives them."""
    name, span = parser.token, parser.span
    if not parser.at_word():
        parser.expected("the name of a property")
    if name not in fields and name not in SEGMENT_NAMES:
        message = f"{parser.form.name} has no property {name}"
        raise ParseError(misspelt("unknown-attribute", span, message, name, fields))
    if name in seen:
        parser.fail("invalid-attribute", span, f"the property {name} is given twice")
    seen.add(parser.advance())
    field = fields.get(name) or Field(name, "one", {}, storage="dense_array", value_type="i32")
    if field.storage == "unit" and parser.token != "=":
        parser.offer_attribute(field.name, UNIT, span)
    else:
        parser.expect("=")
        _parse_value(parser, field)


def _parse_value(parser: OpParser, field: Field) -> None:
    """It is written as a format would show it, except that an enum is its case alone."""
    assert parser.form.definition
    bare = bool(field.enum) and parser.token[:1] not in ("#", "<")
    element = Attr(field, qualified=parser.token == "array", bare=bare)
    attribute_reader(parser.form.definition, element)(parser)
