"""Branches, loops, tuples and asynchronous ops."""

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import rank_is, result_is, results_are
from mlir_ir.dialects.shared.type_lists import types_of
from mlir_ir.dialects.stablehlo.bodies import TRUTH, returns, takes
from mlir_ir.dialects.stablehlo.numbers import numbers
from mlir_ir.dialects.stablehlo.rules import rule, rule_in_context
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DialectType, TupleType, Type
from mlir_ir.ods.hooks import Context


@rule("if", "case")
def a_scalar_picks_a_branch(form: Form) -> Findings:
    yield from rank_is(form, form.operands[0], 0, 0)
    if not form.regions:
        yield Finding("invalid-region", None, f"{form.name} needs at least one branch")


@rule_in_context("if", "case")
def branches_return_the_results(op: Operation, _: Context) -> Findings:
    for region in op.regions:
        yield from takes(region, [], "a branch takes")
        yield from returns(region, types_of(op.form.results), f"{op.name} gives")


@rule("while", "optimization_barrier")
def results_are_the_operands(form: Form) -> Findings:
    yield from results_are(form, types_of(form.operands), "its operands make it")


@rule_in_context("while")
def loop_carries_its_operands(op: Operation, _: Context) -> Findings:
    (condition, body), carried = op.regions, types_of(op.form.operands)
    yield from returns(condition, [TRUTH], "a loop's condition returns")
    yield from returns(body, carried, "the loop carries")
    for region in op.regions:
        yield from takes(region, carried, "the loop carries")


@rule("tuple")
def tuple_holds_its_operands(form: Form) -> Findings:
    yield from result_is(form, TupleType(types_of(form.operands)), "the operands make")


@rule("get_tuple_element")
def element_is_in_the_tuple(form: Form) -> Findings:
    whole, (index,) = form.operands[0].type, numbers(form, "index").values
    if isinstance(whole, TupleType):
        if index >= len(whole.elements):
            message = f"there is no element {index}: the tuple has {len(whole.elements)}"
            yield Finding("out-of-bounds", form.at("index"), message)
        yield from result_is(form, whole.elements[index], f"element {index} is")


def _promised(future: Typed) -> list[Type]:
    if not isinstance(future.type, DialectType):
        raise UnreadableError
    return list(future.type.params["types"])


@rule_in_context("async_start")
def body_is_one_op_that_fills_the_future(op: Operation, _: Context) -> Findings:
    body = op.regions[0]
    yield from takes(body, types_of(op.form.operands), "the operands give")
    yield from returns(body, _promised(op.form.result), "the future holds")
    if (count := len(body.blocks[0].operations)) != 2:
        message = f"the body must be one op and a return, but has {counted(count, 'op')}"
        yield Finding("invalid-region", None, message)


@rule("async_done")
def results_are_what_was_promised(form: Form) -> Findings:
    yield from results_are(form, _promised(form.operands[0]), "the future holds")
