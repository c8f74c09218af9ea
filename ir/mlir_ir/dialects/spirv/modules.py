"""Modules, their entry points, and what they may hold."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.regions import is_absent
from mlir_ir.dialects.shared.symbols import name_of
from mlir_ir.dialects.spirv.attributes import parse_dialect_attribute
from mlir_ir.dialects.spirv.symbols import listed_referents
from mlir_ir.dialects.spirv.target import VCE
from mlir_ir.dialects.spirv.tokens import (
    parse_enum_attribute,
    parse_flat_symbol,
    parse_i32,
    parse_named,
    parse_symbols,
)
from mlir_ir.findings import Finding, Related
from mlir_ir.model.attributes import ArrayAttr, DialectAttr, IntegerAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import I32
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import Context, parses, verifies, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser

MODULE = "spirv.module"
_ENTRY_POINT = "spirv.EntryPoint"
_MODE_BY_ID = "spirv.ExecutionModeId"
_MODES_WITH_IDS = ("LocalSizeId", "LocalSizeHintId", "SubgroupsPerWorkgroupId")


def enclosing_module(op: Operation) -> Operation | None:
    """The nearest spirv.module, if it could be read."""
    module = op.enclosing(MODULE)
    return module if module and module.form.valid else None


def linkage_of(form: Form) -> str | None:
    """The kind of linkage, such as Import, if a function or variable has linkage attributes."""
    linkage = form.attr("linkage_attributes", DialectAttr)
    return str(linkage.params["linkage_type"].params["value"]) if linkage else None


def _is_in_module(op: Operation) -> bool:
    return op.parent is not None and op.parent.name == MODULE


@parses(MODULE)
def parse_module(parser: OpParser) -> None:
    if parser.at_symbol():
        parser.symbol_name()
    parse_enum_attribute(parser, "addressing_model", quoted=False)
    parse_enum_attribute(parser, "memory_model", quoted=False)
    if parser.at_word() and parser.token != "attributes":
        parser.keyword(("requires", "attributes"))
        parse_named(parser, "vce_triple", lambda _: parse_dialect_attribute(parser, VCE))
    parser.attr_dict_with_keyword()
    parser.regions["#0"] = [parser.region()]


def _parse_interface(parser: OpParser) -> None:
    parse_named(parser, "fn", parse_flat_symbol)
    if parser.accept(","):
        parse_named(parser, "interface", parse_symbols)
    else:
        parser.set_attribute("interface", ArrayAttr(()))


@parses(_ENTRY_POINT)
def parse_entry_point(parser: OpParser) -> None:
    parse_enum_attribute(parser, "execution_model")
    _parse_interface(parser)


parses("spirv.ARM.GraphEntryPoint")(_parse_interface)


@parses("spirv.ExecutionMode")
def parse_execution_mode(parser: OpParser) -> None:
    parser.attribute_as("fn")
    parse_enum_attribute(parser, "execution_mode")
    start, values = parser.start, []
    while parser.accept(","):
        values.append(IntegerAttr(parse_i32(parser).value, I32))
    parser.set_attribute("values", ArrayAttr(values), parser.since(start))


@parses(_MODE_BY_ID)
def parse_execution_mode_by_id(parser: OpParser) -> None:
    parser.attribute_as("fn")
    parse_enum_attribute(parser, "execution_mode")
    parse_named(parser, "values", parse_symbols)


@verifies(_MODE_BY_ID)
def mode_takes_ids(form: Form) -> Iterator[Finding]:
    mode, values = case(form, "execution_mode"), form.attr("values", ArrayAttr)
    if mode and mode not in _MODES_WITH_IDS:
        message = f"{mode} takes no symbols, so it needs spirv.ExecutionMode"
        yield Finding("invalid-attribute", form.at("execution_mode"), message)
    elif values and not values.values:
        yield Finding("count-mismatch", form.at("values"), f"{mode} needs at least one symbol")


@verifies_in_context(_MODE_BY_ID)
def mode_ids_are_defined(op: Operation, context: Context) -> Iterator[Finding]:
    for found, _ in listed_referents(op, context, "values", ("SymbolOpInterface",)):
        if isinstance(found, Finding) and found.code == "undefined-symbol":
            yield found


@verifies_in_context(MODULE, "spirv.func")
def module_holds_only_spirv(op: Operation, _: Context) -> Iterator[Finding]:
    if op.name != MODULE and not _is_in_module(op):
        return
    for block in op.regions[0].blocks:
        for inner in block.operations:
            if not inner.form.name.startswith("spirv.") and inner.form.definition:
                message = f"a spirv.module holds only SPIR-V ops, and {inner.name} is not one"
                yield Finding("wrong-parent", None, message, owner=inner)
                return


@verifies_in_context("spirv.func")
def bodiless_function_is_imported(op: Operation, _: Context) -> Iterator[Finding]:
    form, linkage = op.form, op.form.attributes.get("linkage_attributes")
    if not _is_in_module(op) or not is_absent(op.regions[0]) or (linkage and not linkage.exact):
        return
    if linkage_of(form) != "Import":
        message = f"{name_of(form)} has no body, so it needs linkage_attributes of type Import"
        yield Finding("invalid-symbol", form.at("sym_name"), message)


@verifies_in_context(_ENTRY_POINT)
def entry_point_names_a_function_and_globals(op: Operation, context: Context) -> Iterator[Finding]:
    if not _is_in_module(op):
        return
    for attribute, kind in ("fn", "spirv.func"), ("interface", "spirv.GlobalVariable"):
        for found, _ in listed_referents(op, context, attribute, (kind,)):
            if isinstance(found, Finding):
                yield found


@verifies_in_context(MODULE)
def entry_points_are_distinct(op: Operation, _: Context) -> Iterator[Finding]:
    seen: dict[tuple[str, str | None], Operation] = {}
    for block in op.regions[0].blocks:
        for entry in block.operations:
            if entry.form.name != _ENTRY_POINT or not entry.form.valid:
                continue
            function, model = entry.form.attributes["fn"].text, case(entry.form, "execution_model")
            if (first := seen.setdefault((function, model), entry)) is not entry:
                message = f"{function} is already a {model} entry point"
                link = Related(first, "the first is here")
                at = entry.form.at("fn")
                yield Finding("invalid-symbol", at, message, related=link, owner=entry)
