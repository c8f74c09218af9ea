"""The `<{...}>` of XeGPU's and XeVM's accesses, which MLIR reads more leniently than others."""

from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.properties import read_properties, warn_of_unknown_property


def parse_lenient_properties(parser: OpParser) -> None:
    """Any of the op's attributes may be given, and an unknown one is dropped."""
    form = parser.form
    names = [field.name for field in form.definition.attributes] if form.definition else []
    for name, value, span in read_properties(parser):
        if name in names:
            form.attributes[name], form.attribute_spans[name] = value, span
        else:
            warn_of_unknown_property(parser, name, span, names)
