"""The `<{...}>` of XeGPU's and XeVM's accesses, which MLIR reads more leniently than others."""

from mlir_ir.findings import misspelt
from mlir_ir.ods.parser.op import OpParser
from mlir_ir.ods.parser.properties import key_span, read_properties


def parse_lenient_properties(parser: OpParser) -> None:
    """Any of the op's attributes may be given, and an unknown one is dropped."""
    form = parser.form
    names = [field.name for field in form.definition.attributes] if form.definition else []
    for name, value, span in read_properties(parser):
        if name in names:
            form.attributes[name], form.attribute_spans[name] = value, span
            continue
        message = f"{form.name} has no property {name}, so MLIR ignores it"
        slip = misspelt("unknown-attribute", key_span(parser, name, span), message, name, names)
        form.findings = [*form.findings, slip._replace(severity="warning")]
