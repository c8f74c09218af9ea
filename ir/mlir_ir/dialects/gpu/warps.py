"""gpu.warp_execute_on_lane_0, whose region works on whole what each lane has a share of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.index_lists import parse_int64
from mlir_ir.dialects.shared.regions import entry_block, yielded
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.form import Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import INDEX, Type, VectorType
from mlir_ir.ods.hooks import Context, parses, prints, verifies_in_context

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter


@parses("gpu.warp_execute_on_lane_0")
def parse_lane_0(parser: OpParser) -> None:
    parser.expect("(")
    parser.add_operands("laneid", [parser.operand()], INDEX)
    parser.expect(")")
    parser.expect("[")
    start = parser.start
    parser.set_attribute("warp_size", IntegerAttr(parse_int64(parser)), parser.since(start))
    parser.expect("]")
    if parser.accept("args"):
        parser.expect("(")
        operands = parser.operand_list()
        parser.expect(":")
        parser.add_operands("args", operands, parser.typed_list())
        parser.expect(")")
    parser.add_results("results", parser.optional_arrow_types())
    parser.regions["warpRegion"] = [parser.region()]
    parser.attr_dict()


@prints("gpu.warp_execute_on_lane_0")
def print_lane_0(printer: OpPrinter) -> None:
    size = printer.attr("warp_size", IntegerAttr)
    printer.write("(", printer.operand("laneid"), ")[", size.value if size else "", "]")
    if passed := printer.operands("args"):
        printer.write(" args(", passed, " : ", printer.types("args"), ")")
    printer.optional_arrow_types(printer.draft.results)
    printer.write(" ")
    printer.region(printer.draft.regions[0])
    printer.attr_dict()


@verifies_in_context("gpu.warp_execute_on_lane_0")
def values_are_shared_among_the_lanes(op: Operation, _: Context) -> Iterator[Finding]:
    region, lanes = op.regions[0], number(op.form, "warp_size")
    block = entry_block(region)
    if block or not (region.blocks or op.form.generic):
        whole = types_of(block.arguments) if block else []
        yield from _distributed(op.form.group("args"), "operand", whole, "takes", lanes)
    if end := yielded(region, "gpu.yield"):
        yield from _distributed(op.form.results, "result", types_of(end.operands), "yields", lanes)


def _distributed(
    shares: Sequence[Typed], noun: str, wholes: Sequence[Type], verb: str, lanes: int
) -> Iterator[Finding]:
    if len(shares) != len(wholes):
        message = f"this has {counted(len(shares), noun)}, but its region {verb} {len(wholes)}"
        yield Finding("count-mismatch", None, message)
        return
    for share, whole in zip(shares, wholes, strict=True):
        if differ(share.type, whole) and not _is_share(share.type, whole, lanes):
            message = (
                f"the region {verb} {whole}, and {share.type} is neither that"
                f" nor one lane's share of it among {lanes}"
            )
            yield Finding("type-mismatch", None, message)
            return


def _is_share(share: Type, whole: Type, lanes: int) -> bool:
    if not isinstance(share, VectorType) or not isinstance(whole, VectorType):
        return False
    if share.rank != whole.rank or differ(share.element, whole.element):
        return False
    splits = [divmod(size, part) for size, part in zip(whole.shape, share.shape, strict=True)]
    return not any(rest for _, rest in splits) and prod(count for count, _ in splits) == lanes
