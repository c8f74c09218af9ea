"""The irdl dialect."""

from mlir_ir.dialects.pdl.syntax import parse_named_attributes
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import ArrayAttr, Attribute, IntegerAttr, StringAttr
from mlir_ir.model.form import Form, RegionHeader
from mlir_ir.ods.hooks import parses_directive, verifies
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.term_format import make_attribute

_VARIADICITIES = ("single", "optional", "variadic")
_LISTS = ("irdl.operands", "irdl.results", "irdl.parameters", "irdl.regions")

parses_directive("irdl.AttributesOp")(parse_named_attributes)


@parses_directive("irdl.SingleBlockRegion")
def parse_optional_body(parser: OpParser, body: Variable) -> None:
    """A body that is empty or left out still has its block, which makes it opaque here."""
    header = parser.region() if parser.at_region() else RegionHeader(None, parser.form.span)
    header.opaque = header.hole is None
    parser.set(body, [header])


@parses_directive("irdl.NamedValueList", "irdl.NamedValueListWithVariadicity")
def parse_named_values(
    parser: OpParser, values: Variable, names: Variable, variadicity: Variable | None = None
) -> None:
    dialects, operands = parser.environment.dialects, []
    counts: list[Attribute] = []

    def entry() -> Attribute:
        name = StringAttr(parser.word("a name"))
        parser.expect(":")
        if variadicity:
            count = parser.optional_keyword(_VARIADICITIES) or "single"
            counts.append(make_attribute(dialects, "irdl.variadicity", value=count))
        operands.append(parser.operand())
        return name

    start, given = parser.start, parser.delimited("()", entry)
    parser.set(names, ArrayAttr(given), parser.since(start))
    parser.set(values, operands)
    if variadicity:
        parser.set(variadicity, make_attribute(dialects, "irdl.variadicity_array", value=counts))


@verifies(*_LISTS, "irdl.attributes")
@first_fault
def each_value_has_its_own_name(form: Form) -> Findings:
    attribute = "names" if form.name in _LISTS else "attributeValueNames"
    given, at = form.attr(attribute, ArrayAttr), form.at(attribute)
    names = given.values if given else ()
    if len(names) != len(form.operands):
        message = f"this has {counted(len(form.operands), 'value')}, but names {len(names)}"
        yield Finding("count-mismatch", at, message)
    for place, name in enumerate(names if form.name in _LISTS else ()):
        if name in names[:place]:
            yield Finding("invalid-attribute", at, f"the name {name} is given twice")


@verifies("irdl.base")
def base_is_given_once(form: Form) -> Findings:
    name = form.attr("base_name", StringAttr)
    if ("base_ref" in form.attributes) == bool(name):
        yield Finding("invalid-attribute", None, "a base is either a symbol or a name")
    elif name and not name.value.startswith(("!", "#")):
        yield Finding("invalid-attribute", form.at("base_name"), f"{name} must start with ! or #")


@verifies("irdl.region")
def region_has_blocks(form: Form) -> Findings:
    if (blocks := form.attr("numberOfBlocks", IntegerAttr)) and blocks.value <= 0:
        message = f"a region has at least 1 block, not {blocks.value}"
        yield Finding("invalid-attribute", form.at("numberOfBlocks"), message)
