"""The ops in which threads exchange values, such as reductions and broadcasts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.regions import entry_arguments_match, is_absent, on_parent
from mlir_ir.dialects.shared.type_lists import mismatch
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import DialectAttr, IntegerAttr
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import FloatType, element_of
from mlir_ir.ods.enums import case, enum_attribute
from mlir_ir.ods.hooks import (
    Context,
    parses_directive,
    prints_directive,
    verifies,
    verifies_in_context,
)

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser, Variable
    from mlir_ir.ods.printer import OpPrinter

_ON_FLOATS = ("minnumf", "maxnumf", "minimumf", "maximumf", "minimumnumf", "maximumnumf")
_ON_INTEGERS = ("minui", "minsi", "maxui", "maxsi", "and", "or", "xor")


@parses_directive("gpu.AllReduceOperation")
def parse_reduction(parser: OpParser, attribute: Variable) -> None:
    if parser.at_word():
        span, kind = parser.span, parser.keyword(("add", "mul", *_ON_INTEGERS, *_ON_FLOATS))
        parser.set(attribute, enum_attribute(parser.form.definition, attribute.name, kind), span)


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
