"""How a format prints an attribute or a property, which depends on what it holds."""

from mlir_ir.model.attributes import (
    Attribute,
    DenseArrayAttr,
    DialectAttr,
    IntegerAttr,
    bare_or_quoted,
    quoted,
)
from mlir_ir.model.definitions import EnumDef, Field
from mlir_ir.model.types import bit_width
from mlir_ir.ods.format.elements import Attr
from mlir_ir.ods.hooks import UnprintableError
from mlir_ir.ods.printer import OpPrinter
from mlir_ir.ods.spelling import attribute_from
from mlir_ir.ods.term_format import unqualified


def print_attribute(printer: OpPrinter, element: Attr) -> None:
    field = element.field
    value = printer.attr(field.name, Attribute)
    if value is None and field.default:
        value = attribute_from(field.default, printer.definition.dialects)
    if field.property == "unknown" or (value is None and field.arity == "one"):
        raise UnprintableError
    if value is None:
        return
    if field.storage == "int_enum" and field.enum:
        printer.write(_enum_text(field, field.enum, value))
    elif element.bare and isinstance(value, DialectAttr):
        printer.write(
            unqualified(value.name, value.text).strip().removeprefix("<").removesuffix(">")
        )
    elif field.storage == "symbol_name":
        printer.symbol_name(field.name)
    elif field.storage == "dense_array":
        if not isinstance(value, DenseArrayAttr):
            raise UnprintableError
        numbers = value.text.partition(": ")[2].removesuffix(">")
        printer.write(value if element.qualified else f"[{numbers}]")
    elif field.term and not element.qualified:
        printer.stripped(value)
    elif field.value_type:
        printer.without_type(value)
    else:
        printer.write(value)


def _enum_text(field: Field, enum: EnumDef, value: Attribute) -> str:
    if not isinstance(value, IntegerAttr):
        raise UnprintableError
    number = value.value % (1 << (bit_width(value.type) or 64))
    spelling = enum.spelling(number)
    if spelling is None:
        raise UnprintableError
    if field.property and enum.bits and not enum.quoted:
        text = spelling
    else:
        text = (
            quoted(spelling) if enum.bits and number.bit_count() != 1 else bare_or_quoted(spelling)
        )
    return f"{field.facts['keyword']}<{text}>" if field.property == "named" else text
