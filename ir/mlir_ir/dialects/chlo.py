"""CHLO: the ops that broadcast by themselves, top_k, ragged_dot and scan."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import (
    elements_agree,
    rank_is,
    result_has,
    result_is,
    sizes_differ,
    tensor,
)
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.dialects.stablehlo.bodies import returns, takes
from mlir_ir.dialects.stablehlo.dots import dimensions_pair_up, factors, precisions_are_for_two
from mlir_ir.dialects.stablehlo.numbers import field, numbers
from mlir_ir.dialects.stablehlo.rules import rule, rule_in_context
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import (
    DYNAMIC,
    I1,
    I32,
    ComplexType,
    Shape,
    TensorType,
    Type,
    compatible,
    dims,
    element_of,
    with_element,
)
from mlir_ir.ods.hooks import Context, parses, prints

if TYPE_CHECKING:
    from mlir_ir.ods.parser.op import OpParser
    from mlir_ir.ods.printer import OpPrinter

_RAGGED = "ragged_dot_dimension_numbers"


def _aligned(form: Form) -> list[Shape]:
    """The operands' shapes, with the one of lower rank placed as broadcast_dimensions says."""
    shapes = [tensor(each).shape for each in form.operands]
    places, rank = numbers(form, "broadcast_dimensions").values, max(map(len, shapes))
    for index, shape in enumerate(shapes):
        if places and len(shape) < rank:
            if len(places) != len(shape) or not set(places) <= set(range(rank)):
                raise UnreadableError  # CHLO then says nothing of the result.
            sizes = dict(zip(places, shape, strict=True))
            shapes[index] = tuple(sizes.get(dim, 1) for dim in range(rank))
    return shapes


@rule("chlo.BroadcastsOperands")
def operands_broadcast_to_the_result(form: Form) -> Findings:
    yield from elements_agree(form, *form.operands[-2:])
    element = element_of(form.operands[-1].type)
    others = {"chlo.broadcast_compare": I1, "chlo.broadcast_complex": ComplexType(element)}
    element = others.get(form.name, element)
    yield from result_is(form, with_element(form.result.type, element), "the operands make it")
    shape: list[int] = []
    for column in zip_longest(*map(reversed, _aligned(form)), fillvalue=1):
        if len(sizes := set(column) - {1, DYNAMIC}) > 1:
            return  # CHLO accepts this, and says nothing of the result.
        shape.insert(0, sizes.pop() if sizes else min(column))
    yield from result_has(form, shape, "the operands broadcast to")


@rule("chlo.constant_like")
def constant_takes_the_operands_shape(form: Form) -> Findings:
    element = type_of(form.attributes["value"]) or element_of(form.result.type)
    wanted = with_element(form.operands[0].type, element)
    yield from result_is(form, wanted, "the operand and the value make it")


@rule("chlo.top_k")
def last_dimension_has_k_elements(form: Form) -> Findings:
    source, count = tensor(form.operands[0]), number(form, "k")
    yield from rank_is(form, form.operands[0], 1)
    if DYNAMIC != source.shape[-1] < count:
        message = f"k is {count}, but the last dimension of {source} has {source.shape[-1]}"
        yield Finding("out-of-bounds", form.at("k"), message)
    for index, element in enumerate((source.element, I32)):
        yield from result_has(form, (*source.shape[:-1], count), "this k gives", element, index)


@rule("chlo.ragged_dot")
def groups_divide_one_dimension_of_lhs(form: Form) -> Findings:
    lhs, rhs = factors(form, _RAGGED)
    ragged = field(form, _RAGGED, "lhs_ragged_dimensions")
    grouped, sizes = field(form, _RAGGED, "rhs_group_dimensions"), form.operand("group_sizes")
    yield from dimensions_pair_up(lhs, rhs)
    yield from precisions_are_for_two(form)
    yield from ragged.one_for_each(1, "ragged dimension", "lhs")
    yield from ragged.within(lhs.type.rank, "lhs")
    yield from grouped.pick(rhs.type.rank, "rhs", rhs.batching, rhs.contracting)
    yield from rank_is(form, sizes, 1)
    (dim,), count = ragged.values, tensor(sizes).shape[-1]
    if len(grouped.values) != (dim in lhs.kept):
        needs = "one group dimension" if dim in lhs.kept else "no group dimension"
        message = f"with dimension {dim} of lhs ragged, rhs needs {needs}"
        yield Finding("count-mismatch", grouped.at(), message)
    if any(sizes_differ(size, count) for size in rhs.sizes(grouped.values)):
        message = f"there are {count} group sizes, but rhs has {dims(rhs.sizes(grouped.values))}"
        yield Finding("shape-mismatch", type_span(sizes), message)
    batch, contracted = list(lhs.batching.values), dim in lhs.contracting.values
    order = batch + (list(lhs.contracting.values) if contracted else lhs.kept)
    wanted = (*lhs.sizes(order[: order.index(dim)]), count)
    if tensor(sizes).rank > 1 and not compatible(tensor(sizes).shape, wanted):
        message = f"group_sizes is {sizes.type}, but must be {dims(wanted)}"
        yield Finding("shape-mismatch", type_span(sizes), message)
    kept = [each for each in rhs.kept if each not in grouped.values]
    shape = (count,) * contracted + lhs.sizes(batch + lhs.kept) + rhs.sizes(kept)
    yield from result_has(form, shape, "this product gives")


@parses("chlo.scan")
def parse_scan(parser: OpParser) -> None:
    inputs = parser.delimited("()", parser.operand)
    parser.expect("inits")
    inits = parser.delimited("()", parser.operand)
    parser.expect("dimension")
    parser.expect("=")
    start = parser.start
    parser.set_attribute("dimension", IntegerAttr(parser.integer()), parser.since(start))
    parser.attr_dict_with_keyword()
    parser.regions["body"] = [parser.region()]
    parser.expect(":")
    types, results = parser.functional_type()
    parser.resolve([*inputs, *inits], types)
    parser.operands.update(inputs=inputs, inits=inits)
    outputs = max(len(results) - len(inits), 0)
    parser.types.update(outputs=results[:outputs], carries=results[outputs:])


@prints("chlo.scan")
def print_scan(printer: OpPrinter) -> None:
    dimension = printer.attr("dimension", IntegerAttr)
    printer.write("(", printer.operands("inputs"), ") inits (", printer.operands("inits"))
    printer.write(") dimension=", dimension.value if dimension else 0)
    printer.attr_dict_with_keyword()
    printer.write(" ")
    printer.region(printer.draft.regions[0])
    printer.write(" : ")
    printer.functional_type([it.type for it in printer.all_operands()], printer.draft.results)


def _slices(values: Sequence[Typed], dim: int) -> list[Type]:
    types = map(tensor, values)
    return [TensorType(it.shape[:dim] + it.shape[dim + 1 :], it.element) for it in types]


@rule_in_context("chlo.scan")
def body_steps_along_one_dimension(op: Operation, _: Context) -> Findings:
    form, along = op.form, numbers(op.form, "dimension")
    inputs, outputs, (dim,) = form.group("inputs"), form.result_groups["outputs"], along.values
    steps = max(numbers(form, "scan_dim_size").values, default=DYNAMIC)
    for each in (*inputs, *outputs):
        yield from along.within(tensor(each).rank, each.type.text)
        if sizes_differ(size := tensor(each).shape[dim], steps):
            message = (
                f"this has size {size} in dimension {dim}, but there are {counted(steps, 'step')}"
            )
            yield Finding("shape-mismatch", type_span(each), message)
        steps = max(steps, size)
    carried = types_of(form.group("inits"))
    yield from takes(op.regions[0], _slices(inputs, dim) + carried, "the scan passes")
    yield from returns(op.regions[0], _slices(outputs, dim) + carried, "the scan needs")
