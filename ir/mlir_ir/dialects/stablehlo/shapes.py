"""The ops that make a tensor of a given shape, or rearrange one."""

from math import prod

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.tensors import (
    bounds_of,
    elements_agree,
    has_inputs,
    length_is,
    refined,
    result_has,
    sizes_differ,
    tensor,
)
from mlir_ir.dialects.stablehlo.numbers import integers_in, numbers
from mlir_ir.dialects.stablehlo.rules import rule, rule_in_context
from mlir_ir.dialects.stablehlo.terms import Dims
from mlir_ir.findings import Finding, UnreadableError, counted
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC
from mlir_ir.ods.constraints.places import role
from mlir_ir.ods.hooks import Context

# The operand that holds the result's shape.
_SHAPE_OPERANDS = {
    "stablehlo.dynamic_broadcast_in_dim": "output_dimensions",
    "stablehlo.dynamic_iota": "output_shape",
    "stablehlo.dynamic_reshape": "output_shape",
    "stablehlo.rng": "shape",
}


def constant_operand(op: Operation, context: Context, name: str) -> Dims:
    """Raises UnreadableError unless the operand is a constant of integers."""
    value = op.value(op.form.operand(name))
    source = value and context.definition(value)
    constant = source and source.form.valid and source.form.has_trait("ConstantLike")
    values = integers_in(source.form.attributes.get("value")) if source and constant else None
    if values is None or len(values) != tensor(op.form.operand(name)).size:
        raise UnreadableError
    return values


def keeps_element(form: Form) -> Findings:
    yield from result_has(
        form, tensor(form.result).shape, "the operand makes it", tensor(form.operands[0]).element
    )


@rule("Bounded")
def bounds_are_on_dynamic_dimensions(form: Form) -> Findings:
    for value in (*form.operands, *form.results):
        if bounds := bounds_of(value.type):
            type_, at = tensor(value), type_span(value)
            if len(bounds) != type_.rank:
                message = f"{type_} has rank {type_.rank}, but {counted(len(bounds), 'bound')}"
                yield Finding("rank-mismatch", at, message)
            for dim, (size, bound) in enumerate(zip(type_.shape, bounds, strict=True)):
                if DYNAMIC not in (size, bound):
                    message = f"dimension {dim} has the fixed size {size}, so its bound must be `?`"
                    yield Finding("invalid-type", at, message)


def _result_is_static(form: Form) -> Findings:
    result = tensor(form.result)
    bounded = sum(bound != DYNAMIC for bound in bounds_of(result))
    if result.shape.count(DYNAMIC) > min(bounded, 1):
        dynamic = form.name.replace(".", ".dynamic_")
        message = f"the result may have one bounded size and no other `?`; {dynamic} has no limit"
        yield Finding("invalid-type", form.result.span, message)


@rule("iota", "dynamic_iota")
def iota_counts_along_a_dimension(form: Form) -> Findings:
    yield from numbers(form, "iota_dimension").within(tensor(form.result).rank, "the result")


@rule(*_SHAPE_OPERANDS)
def shape_operand_has_the_results_rank(form: Form) -> Findings:
    sizes = form.operand(_SHAPE_OPERANDS[form.name])
    if not tensor(sizes).static:
        message = f"{role(form, sizes)} must have a fixed length, but is {sizes.type}"
        yield Finding("invalid-type", type_span(sizes), message)
    if form.name != "stablehlo.dynamic_iota":
        yield from length_is(form, sizes, tensor(form.result).rank, "the result has rank")


@rule_in_context(*_SHAPE_OPERANDS)
def constant_shape_is_the_results(op: Operation, context: Context) -> Findings:
    form, name = op.form, _SHAPE_OPERANDS[op.name]
    shape = constant_operand(op, context, name)
    if min(shape, default=0) < 0:
        yield Finding("out-of-bounds", form.operand(name), f"{name} has the size {min(shape)}")
    yield from result_has(form, shape, f"{name} makes it")
    if op.name == "stablehlo.dynamic_reshape":
        yield from _holds_as_many(form, shape)
    if op.name == "stablehlo.dynamic_broadcast_in_dim":
        yield from _expands_to(form, shape)


@rule("broadcast")
def broadcast_adds_leading_dimensions(form: Form) -> Findings:
    source, sizes = tensor(form.operands[0]), numbers(form, "broadcast_sizes")
    yield from sizes.at_least(0)
    yield from result_has(form, sizes.values + source.shape, "these sizes give", source.element)


def _expands_to(form: Form, shape: Dims) -> Findings:
    source, targets = tensor(form.operands[0]), numbers(form, "broadcast_dimensions")
    for dim, (size, target) in enumerate(zip(source.shape, targets.values, strict=True)):
        if size != 1 and sizes_differ(size, shape[target]):
            message = (
                f"dimension {dim} of the operand has size {size}, so it cannot become"
                f" dimension {target} of the result, which has size {shape[target]}"
            )
            yield Finding("shape-mismatch", targets.at(dim), message)


@rule("broadcast_in_dim", "dynamic_broadcast_in_dim")
def each_dimension_has_its_place(form: Form) -> Findings:
    source, result = tensor(form.operands[0]), tensor(form.result)
    targets = numbers(form, "broadcast_dimensions")
    yield from targets.one_for_each(source.rank, "dimension", "the operand")
    yield from targets.pick(result.rank, "the result")
    yield from _expands_to(form, result.shape)
    yield from keeps_element(form)
    if form.name == "stablehlo.broadcast_in_dim":
        yield from _result_is_static(form)
    else:
        growing = numbers(form, "known_expanding_dimensions")
        steady = numbers(form, "known_nonexpanding_dimensions")
        yield from growing.pick(source.rank, "the operand")
        yield from steady.pick(source.rank, "the operand", growing)


def _holds_as_many(form: Form, shape: Dims) -> Findings:
    source = tensor(form.operands[0])
    if source.static and DYNAMIC not in shape and prod(shape) != source.size:
        has = f"the result has {counted(prod(shape), 'element')}"
        yield Finding("shape-mismatch", form.result.span, f"{has}, but {source} has {source.size}")


@rule("reshape", "dynamic_reshape")
def reshape_keeps_every_element(form: Form) -> Findings:
    yield from keeps_element(form)
    yield from _holds_as_many(form, tensor(form.result).shape)
    if form.name == "stablehlo.reshape":
        yield from _result_is_static(form)


@rule("transpose")
def transpose_permutes_the_shape(form: Form) -> Findings:
    source, order = tensor(form.operands[0]), numbers(form, "permutation")
    yield from order.one_for_each(source.rank, "dimension", "the operand")
    yield from order.pick(source.rank, "the operand")
    shape = [source.shape[dim] for dim in order.values]
    yield from result_has(form, shape, "this permutation gives", source.element)


@rule("reverse")
def reversed_dimensions_exist(form: Form) -> Findings:
    yield from numbers(form, "dimensions").pick(tensor(form.operands[0]).rank, "the operand")


@rule("concatenate")
def inputs_differ_in_one_dimension(form: Form) -> Findings:
    yield from has_inputs(form, form.operands)
    first, along = tensor(form.operands[0]), numbers(form, "dimension")
    yield from along.within(first.rank, "the first input")
    yield from elements_agree(form, *form.operands)
    shapes, joined = [tensor(each).shape for each in form.operands], along.values[0]
    for operand, shape in zip(form.operands, shapes, strict=True):
        others = (dim for dim in range(first.rank) if dim != joined)
        if len(shape) != first.rank or any(
            sizes_differ(shape[it], first.shape[it]) for it in others
        ):
            message = f"{operand.type} may differ from {first} only in dimension {joined}"
            yield Finding("shape-mismatch", type_span(operand), message)
    sizes, whole = [shape[joined] for shape in shapes], list(refined(shapes))
    whole[joined] = DYNAMIC if DYNAMIC in sizes else sum(sizes)
    yield from result_has(form, whole, "these inputs join into", first.element)


@rule("get_dimension_size", "set_dimension_size")
def measured_dimension_exists(form: Form) -> Findings:
    source, dimension = tensor(form.operands[0]), numbers(form, "dimension")
    yield from dimension.within(source.rank, "the operand")
    if form.name == "stablehlo.set_dimension_size":
        shape = [DYNAMIC if dim in dimension.values else it for dim, it in enumerate(source.shape)]
        yield from result_has(form, shape, "the operand makes it", source.element)
