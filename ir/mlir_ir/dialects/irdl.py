"""The irdl dialect."""

import re

from mlir_ir.dialects.pdl.syntax import parse_named_attributes
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.nesting import children_named
from mlir_ir.dialects.shared.operand_lists import one_for_each
from mlir_ir.dialects.shared.symbols import name_of, resolved
from mlir_ir.findings import Finding, Related, Span, counted
from mlir_ir.model.attributes import (
    ArrayAttr,
    Attribute,
    DialectAttr,
    IntegerAttr,
    StringAttr,
    SymbolRefAttr,
)
from mlir_ir.model.form import Form, RegionHeader
from mlir_ir.model.operation import Operation
from mlir_ir.ods.hooks import Context, parses_directive, verifies, verifies_in_context
from mlir_ir.ods.parser.op import OpParser, Variable
from mlir_ir.ods.term_format import make_attribute

_VARIADICITIES = ("single", "optional", "variadic")
_LISTS = ("irdl.operands", "irdl.results", "irdl.parameters", "irdl.regions")
# The definitions, each with the sigil that its name may start with.
_SIGILS = {"irdl.dialect": "", "irdl.operation": "", "irdl.type": "!", "irdl.attribute": "#"}
_NAME = re.compile(r"([a-z0-9]_?)+")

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


def _names(form: Form, attribute: str = "names") -> list[str]:
    given = form.attr(attribute, ArrayAttr)
    return [it.value for it in given.values if isinstance(it, StringAttr)] if given else []


def _is_well_formed(name: str, at: Span | None) -> Findings:
    if not _NAME.fullmatch(name):
        message = "a name is words of lower-case letters and digits, with one `_` between them"
        yield Finding("invalid-attribute", at, f"{message}, unlike {StringAttr(name)}")


@verifies(*_SIGILS)
@first_fault
def definition_is_well_named(form: Form) -> Findings:
    if name := form.attr("sym_name", StringAttr):
        at = form.at("sym_name")
        yield from _is_well_formed(name.value.removeprefix(_SIGILS[form.name]), at)
        if form.name == "irdl.dialect" and name.value[0].isdigit():
            yield Finding("invalid-attribute", at, "a dialect's name cannot start with a digit")


@verifies(*_LISTS, "irdl.attributes")
@first_fault
def each_value_has_its_own_name(form: Form) -> Findings:
    attribute = "names" if form.name in _LISTS else "attributeValueNames"
    yield from one_for_each(form, attribute, "args" if form.name in _LISTS else "attributeValues")
    names = _names(form)
    for place, name in enumerate(names):
        yield from _is_well_formed(name, form.at("names"))
        if name in names[:place]:
            yield Finding(
                "invalid-attribute", form.at("names"), f'the name "{name}" is given twice'
            )


@verifies("irdl.operands", "irdl.results")
def each_value_has_a_variadicity(form: Form) -> Findings:
    given, values = form.attr("variadicity", DialectAttr), len(form.operands)
    if given and (count := len(given.params["value"] or ())) != values:
        message = f"this has {counted(values, 'value')}, but a variadicity for {count}"
        yield Finding("count-mismatch", form.at("variadicity"), message)


@verifies_in_context("irdl.operation", "irdl.type", "irdl.attribute")
@first_fault
def lists_and_their_names_are_given_once(op: Operation, _: Context) -> Findings:
    lists: set[str] = set()
    holders: dict[str, Operation] = {}
    for each in children_named(op.regions[0], *_LISTS, "irdl.attributes"):
        if each.name in lists:
            message = f"this has a second {each.name}"
            yield Finding("invalid-region", None, message, related=Related(each, "it is here"))
        lists.add(each.name)
        for name in _names(each.form) if each.form.valid else ():
            if (first := holders.setdefault(name, each)) is not each:
                message = f'both {first.name} and {each.name} have the name "{name}"'
                yield Finding("invalid-region", None, message, related=Related(each, "it is here"))


@verifies_in_context("irdl.base", "irdl.parametric")
def base_is_a_type_or_an_attribute(op: Operation, context: Context) -> Findings:
    """Only the dialect's own definitions are looked up, since its symbol table hides the rest."""
    attribute = "base_ref" if op.name == "irdl.base" else "base_type"
    reference, at = op.form.attr(attribute, SymbolRefAttr), op.form.at(attribute)
    if not reference or not (dialect := op.enclosing("irdl.dialect")):
        return
    outer, *inner = reference.path
    if not inner:
        message = f"a base is named with its dialect, as in {name_of(dialect.form)}::{reference}"
        yield Finding("undefined-symbol", at, message)
    elif SymbolRefAttr(outer).text == name_of(dialect.form):
        base = resolved(op, context, SymbolRefAttr(*inner), at, ("irdl.type", "irdl.attribute"))
        if isinstance(base, Finding):
            yield base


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
