"""The syntax of structured ops, built around `ins(...) outs(...)`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from mlir_ir.dialects.linalg.named import ARITY, ELEMENTWISE, INDICES, MATMULS, input_count
from mlir_ir.dialects.linalg.payloads import check_payload, parse_payload
from mlir_ir.dialects.shared.functions import parse_attributed_argument
from mlir_ir.dialects.shared.index_lists import parse_named_numbers
from mlir_ir.dialects.shared.indexing_maps import parse_loop_dictionary
from mlir_ir.findings import UnreadableError, counted
from mlir_ir.model.attributes import ArrayAttr, DialectAttr, StringAttr
from mlir_ir.model.form import Operand, RegionHeader, written_types
from mlir_ir.model.types import UNKNOWN, TensorType
from mlir_ir.ods.hooks import parses, prints
from mlir_ir.ods.parser.properties import read_properties

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

Operands = Sequence[Operand]
_LOOP_ATTRIBUTES = ("doc", "indexing_maps", "iterator_types", "library_call")


def _parse_operands(parser: OpParser) -> tuple[Operands, Operands]:
    """`<{...}> {...} ins(...) outs(...)`, in which every part is optional."""
    if parser.token == "<":
        for name, value, span in read_properties(parser):
            parser.offer_attribute(name, value, span)
    parser.attr_dict()
    inputs, outputs = _parse_group(parser, "ins"), _parse_group(parser, "outs")
    if not outputs and parser.at_word() and parser.peek() == "(" and parser.token != "loc":
        parser.keyword(("outs",) if inputs else ("ins", "outs"))
    return inputs, outputs


def _parse_group(parser: OpParser, keyword: str) -> Operands:
    if not parser.accept(keyword):
        return []
    parser.expect("(")
    operands = parser.separated(parser.operand)
    parser.expect(":")
    types = parser.typed_list()
    parser.expect(")")
    parser.resolve(operands, types)
    return operands


def _imply_body(parser: OpParser, group: str = "region") -> None:
    parser.regions[group] = [RegionHeader(None, parser.form.span, opaque=True)]


def _require_counts(parser: OpParser, inputs: Operands, outputs: Operands, needed: int) -> None:
    if (len(inputs), len(outputs)) != (needed, 1):
        given = f"{counted(len(inputs), 'input')} and {counted(len(outputs), 'output')}"
        message = f"this needs {counted(needed, 'input')} and 1 output, but has {given}"
        parser.fail("count-mismatch", None, message)


def _parse_assigned(parser: OpParser, name: str) -> None:
    """`name = attribute`."""
    parser.expect(name)
    parser.expect("=")
    parser.attribute_as(name)


def _parse_named(parser: OpParser, needed: int, body: str = "region") -> None:
    inputs, outputs = _parse_operands(parser)
    parser.attr_dict()
    parser.add_results("result_tensors", parser.optional_arrow_types())
    _require_counts(parser, inputs, outputs, needed)
    parser.operands.update(inputs=inputs, outputs=outputs)
    _imply_body(parser, body)


@parses(*ELEMENTWISE, *INDICES)
def parse_named(parser: OpParser) -> None:
    if parser.form.name in MATMULS and parser.token == "indexing_maps":
        _parse_assigned(parser, "indexing_maps")
    _parse_named(parser, input_count(parser.form.name))


@parses("linalg.contract")
def parse_contract(parser: OpParser) -> None:
    _parse_assigned(parser, "indexing_maps")
    _parse_named(parser, 2, "combiner")


@parses("linalg.elementwise")
def parse_elementwise(parser: OpParser) -> None:
    _parse_assigned(parser, "kind")
    _parse_after_kind(parser)


@parses("linalg.elementwise", since="main")
def parse_elementwise_with_bare_kind(parser: OpParser) -> None:
    start = parser.start
    kind = parser.stripped_attribute("linalg.elementwise_kind")
    parser.set_attribute("kind", kind, parser.since(start))
    _parse_after_kind(parser)


def _parse_after_kind(parser: OpParser) -> None:
    kind = parser.form.attributes["kind"]
    if not isinstance(kind, DialectAttr) or kind.name != "linalg.elementwise_kind":
        if not kind.exact:
            raise UnreadableError
        message = f"expected a #linalg.elementwise_kind, not {kind}"
        parser.fail("invalid-attribute", parser.form.at("kind"), message)
    if parser.token == "indexing_maps":
        _parse_assigned(parser, "indexing_maps")
    _parse_named(parser, ARITY[kind.params["value"]])


@parses("linalg.generic")
def parse_generic(parser: OpParser) -> None:
    parse_loop_dictionary(parser)
    # With no operands, the `{}` that follows is the region.
    empty = parser.token == "{" and parser.peek() == "}"
    inputs, outputs = ((), ()) if empty else _parse_operands(parser)
    parser.operands.update(inputs=inputs, outputs=outputs)
    if parser.accept("attrs"):
        parser.expect("=")
        parser.attr_dict()
    parser.regions["region"] = [parser.region()]
    parser.add_results("result_tensors", parser.optional_arrow_types())


@prints("linalg.generic")
def print_generic(printer: OpPrinter) -> None:
    attributes = printer.draft.attributes
    leading = {name: attributes[name] for name in _LOOP_ATTRIBUTES if name in attributes}
    if iterators := printer.attr("iterator_types", ArrayAttr):
        names = [it.params["value"] for it in iterators.values if isinstance(it, DialectAttr)]
        leading["iterator_types"] = ArrayAttr([StringAttr(name) for name in names])
    printer.write(" ")
    printer.dictionary(leading)
    for keyword, group in ("ins", "inputs"), ("outs", "outputs"):
        if operands := printer.operands(group):
            printer.write(f" {keyword}(", operands, " : ", printer.types(group), ")")
    if attributes.keys() - printer.elided - leading.keys():
        printer.write(" attrs =")
        printer.attr_dict(leading)
    printer.write(" ")
    printer.region(printer.draft.regions[0])
    printer.optional_arrow_types(printer.draft.results)


def _parse_destination_style(
    parser: OpParser, results: str, dimensions: str = ""
) -> tuple[Operands, Operands]:
    """The operands, whose output tensors imply the results, and `dimensions = [...]` if named."""
    inputs, outputs = _parse_operands(parser)
    if any(each.type is UNKNOWN for each in outputs):
        raise UnreadableError
    tensors = [each for each in outputs if isinstance(each.type, TensorType) and each.type.ranked]
    parser.add_results(results, written_types(tensors))
    if dimensions:
        parse_named_numbers(parser, dimensions)
    parser.attr_dict()
    return inputs, outputs


def _parse_body(parser: OpParser, group: str) -> None:
    pairs = parser.delimited("()", lambda: parse_attributed_argument(parser))
    parser.regions[group] = [parser.region([argument for argument, _ in pairs])]


@parses("linalg.map")
def parse_map(parser: OpParser) -> None:
    payload = parse_payload(parser)
    inputs, outputs = _parse_destination_style(parser, "result")
    _require_counts(parser, inputs, outputs, len(inputs))
    parser.operands.update(inputs=inputs, init=outputs)
    if payload:
        check_payload(parser, payload, inputs, outputs[0])
        _imply_body(parser, "mapper")
    else:
        _parse_body(parser, "mapper")


@parses("linalg.reduce")
def parse_reduce(parser: OpParser) -> None:
    payload = parse_payload(parser)
    inputs, outputs = _parse_destination_style(parser, "#r0", "dimensions")
    if payload:
        _require_counts(parser, inputs, outputs, 1)
    elif len(inputs) != len(outputs):
        given = f"{counted(len(inputs), 'input')} and {counted(len(outputs), 'output')}"
        parser.fail("count-mismatch", None, f"each input needs an output, but this has {given}")
    parser.operands.update(inputs=inputs, inits=outputs)
    if payload:
        check_payload(parser, payload, [*outputs, *inputs], outputs[0])
        _imply_body(parser, "combiner")
    else:
        _parse_body(parser, "combiner")


@parses("linalg.transpose", "linalg.broadcast")
def parse_rearrangement(parser: OpParser) -> None:
    attribute = "permutation" if parser.form.name == "linalg.transpose" else "dimensions"
    inputs, outputs = _parse_destination_style(parser, "result", attribute)
    _require_counts(parser, inputs, outputs, 1)
    parser.operands.update(input=inputs, init=outputs)
    _imply_body(parser)


@parses("linalg.yield")
def parse_yield(parser: OpParser) -> None:
    values = parser.operand_list()
    parser.attr_dict()
    if values:
        parser.expect(":")
    parser.add_operands("values", values, parser.typed_list() if values else [])


@prints("linalg.yield")
def print_yield(printer: OpPrinter) -> None:
    if values := printer.operands("values"):
        printer.write(" ", values)
    printer.attr_dict()
    if values:
        printer.write(" : ", printer.types("values"))
