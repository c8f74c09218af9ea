"""The ops in which threads exchange values, such as reductions and broadcasts."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from math import prod
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.index_lists import parse_int64
from mlir_ir.dialects.shared.regions import (
    entry_arguments_match,
    entry_block,
    is_absent,
    mismatch,
    on_parent,
    types_of,
    yielded,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import DialectAttr, IntegerAttr
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import INDEX, FloatType, Type, VectorType, element_of
from mlir_ir.ods.enums import case, enum_attribute
from mlir_ir.ods.hooks import (
    Context,
    parses,
    parses_directive,
    prints,
    prints_directive,
    verifies,
    verifies_in_context,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter

_ON_FLOATS = ("minnumf", "maxnumf", "minimumf", "maximumf")
_ON_INTEGERS = ("minui", "minsi", "maxui", "maxsi", "and", "or", "xor")


@parses_directive("gpu.AllReduceOperation")
def parse_reduction(parser: OpParser, attribute: Variable) -> None:
    if parser.at_word():
        span, kind = parser.span, parser.keyword(("add", "mul", *_ON_INTEGERS, *_ON_FLOATS))
        parser.set(attribute, enum_attribute(parser.form.name, attribute.name, kind), span)


@prints_directive("gpu.AllReduceOperation")
def print_reduction(printer: OpPrinter, attribute: Variable) -> None:
    if isinstance(kind := printer.get(attribute), DialectAttr):
        printer.write(kind.params["value"])


@verifies("gpu.all_reduce", "gpu.subgroup_reduce")
def reduction_suits_the_elements(form: Form) -> Iterator[Finding]:
    kind, element = case(form, "op"), element_of(form.result.type)
    unsuited, others = (
        (_ON_INTEGERS, "integers") if isinstance(element, FloatType) else (_ON_FLOATS, "floats")
    )
    if kind in unsuited:
        yield Finding("invalid-attribute", form.at("op"), f"{kind} reduces {others}, not {element}")


@verifies_in_context("gpu.all_reduce")
def reduction_is_named_or_has_a_body(op: Operation, _: Context) -> Iterator[Finding]:
    named = "op" in op.form.attributes
    if named != is_absent(op.regions[0]):
        found = "both" if named else "neither"
        message = f"this needs an operation such as `add` or a body, but has {found}"
        yield Finding("invalid-region", None, message)


@verifies_in_context("gpu.all_reduce")
def body_combines_two_values(op: Operation, _: Context) -> Iterator[Finding]:
    body, type_ = op.regions[0], op.form.result.type
    if faults := list(entry_arguments_match(body, [type_] * 2, "the reduction takes")):
        yield from faults
        return
    ends = [block.terminator for block in body.blocks]
    known = [end for end in ends if end and end.form.valid]
    yields = [end for end in known if end.name == "gpu.yield"]
    for end in yields:
        if fault := mismatch(end.form.operands, [type_], "yielded value", "the reduction needs"):
            yield on_parent(fault, end)
    if ends and len(known) == len(ends) and not yields:
        yield Finding("wrong-terminator", None, "the body never gives its result to a gpu.yield")


@verifies("gpu.subgroup_reduce")
def clusters_are_powers_of_two(form: Form) -> Iterator[Finding]:
    size, stride = form.attr("cluster_size", IntegerAttr), form.attr("cluster_stride", IntegerAttr)
    if stride and stride.value != 1 and not size:
        message = "cluster_stride needs a cluster_size beside it"
        yield Finding("missing-attribute", form.at("cluster_stride"), message)
        return
    for name, given in ("size", size), ("stride", stride):
        if given and (given.value % 2**32).bit_count() != 1:
            message = f"the cluster's {name} is {given.value}, but must be a power of two"
            yield Finding("invalid-attribute", form.at(f"cluster_{name}"), message)


@verifies("gpu.rotate")
def rotation_is_within_the_width(form: Form) -> Iterator[Finding]:
    offset, width = number(form, "offset"), number(form, "width") % 2**32
    if offset >= width:
        message = f"the offset is {offset}, but must be below the width, {width}"
        yield Finding("out-of-bounds", form.at("offset"), message)


@verifies("gpu.subgroup_broadcast")
def only_a_specific_lane_is_named(form: Form) -> Iterator[Finding]:
    kind, lane = case(form, "broadcast_type"), form.optional_operand("lane")
    if kind == "specific_lane" and not lane:
        yield Finding(
            "count-mismatch", form.at("broadcast_type"), f"{kind} needs the lane after it"
        )
    elif kind == "first_active_lane" and lane:
        yield Finding("invalid-operand", lane, f"{kind} takes no lane; specific_lane does")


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
        if share.type != whole and not _is_share(share.type, whole, lanes):
            message = (
                f"the region {verb} {whole}, and {share.type} is neither that"
                f" nor one lane's share of it among {lanes}"
            )
            yield Finding("type-mismatch", None, message)
            return


def _is_share(share: Type, whole: Type, lanes: int) -> bool:
    if not isinstance(share, VectorType) or not isinstance(whole, VectorType):
        return False
    if share.rank != whole.rank or share.element != whole.element:
        return False
    splits = [divmod(size, part) for size, part in zip(whole.shape, share.shape, strict=True)]
    return not any(rest for _, rest in splits) and prod(count for count, _ in splits) == lanes
