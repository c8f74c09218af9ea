"""Constants, and the ops that work on each element alone."""

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.tensors import (
    disagreement,
    rank_is,
    shapes_agree,
    tensor,
)
from mlir_ir.dialects.shared.tosa import (
    bounds_are_ordered_numbers,
    multiplier_is_as_wide_as_the_scale,
)
from mlir_ir.dialects.tosa.values import (
    constant,
    keeps_its_elements,
    known_shape,
    same_elements,
    same_rank,
    size_is,
    stored,
    stores,
)
from mlir_ir.findings import Finding
from mlir_ir.model.elements import type_of
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import (
    DYNAMIC,
    IntegerType,
    TensorType,
    element_of,
    shape_of,
    type_name,
)
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context

verifies("tosa.rescale")(multiplier_is_as_wide_as_the_scale)


@verifies("tosa.const")
@first_fault
def constant_has_the_results_elements(form: Form) -> Findings:
    given = type_of(form.attributes["values"])
    if given is None or not given.exact:
        return
    if not isinstance(given, TensorType):
        yield Finding(
            "invalid-attribute", form.at("values"), f"the values are {given}, not a tensor"
        )
    element = element_of(given)
    if type_name(element) == type_name(element_of(form.result.type)) == "tosa.block_scaled":
        return
    if differ(element, element_of(form.result.type)) and not stores(form.result, element):
        message = f"the result is {form.result.type}, but the values are {element}"
        yield Finding("element-type-mismatch", form.result, message)


@verifies("tosa.clamp")
@first_fault
def bounds_are_elements(form: Form) -> Findings:
    source = form.operands[0]
    for name in "min_val", "max_val":
        type_ = type_of(form.attributes[name])
        if type_ and not stores(source, type_):
            message = f"{name} is {type_}, but the input holds {stored(source.type)}"
            yield Finding("invalid-attribute", form.at(name), message)
    yield from bounds_are_ordered_numbers(form)


@verifies("tosa.mul")
@first_fault
def factors_fit_the_product(form: Form) -> Findings:
    first, second = form.operands[:2]
    factor, product = element_of(first.type), element_of(form.result.type)
    if differ(factor, element_of(second.type)):
        yield disagreement(form, "element-type-mismatch", second, first, "element type")
    if isinstance(factor, IntegerType) and isinstance(product, IntegerType):
        if factor.width > product.width:
            message = f"the result holds {product}, which is narrower than the inputs' {factor}"
            yield Finding("element-type-mismatch", form.result, message)
    else:
        yield from keeps_its_elements(form)
    yield from same_rank(form, first, second, form.result)
    for axis, sizes in enumerate(zip(shape_of(first.type), shape_of(second.type), strict=False)):
        if 1 not in sizes:
            yield from size_is(form, second, axis, sizes[0], "to broadcast it must be 1 or")


@verifies("tosa.mul", since="23")
@first_fault
def product_has_the_broadcast_shape(form: Form) -> Findings:
    shapes = [tensor(each).shape for each in form.operands[:2]]
    for axis, sizes in enumerate(zip(*shapes, shape_of(form.result.type), strict=False)):
        if max(sizes[:2]) > 1 or DYNAMIC not in sizes:
            yield from size_is(form, form.result, axis, max(sizes[:2]), "the inputs broadcast to")


@verifies("tosa.rescale", since="23")
@first_fault
def rescaling_keeps_the_shape(form: Form) -> Findings:
    return shapes_agree(form, form.operands[0], form.result)


@verifies_in_context("tosa.mul", until="23")
@first_fault
def only_integers_are_shifted(op: Operation, _: Context) -> Findings:
    element = element_of(op.form.result.type)
    if (
        element.exact
        and not isinstance(element, IntegerType)
        and any(shift := constant(op, "shift"))
    ):
        message = f"the shift is {shift[0]}, but for {element} it must be 0"
        yield Finding("invalid-operand", op.form.operand("shift"), message)


@verifies("tosa.negate")
@first_fault
def negation_keeps_the_type(form: Form) -> Findings:
    yield from same_elements(form, form.operands[0], form.result)
    yield from shapes_agree(form, form.operands[0], form.result)


@verifies("tosa.select")
@first_fault
def choices_have_the_results_elements(form: Form) -> Findings:
    return same_elements(form, form.result, *form.operands[1:])


@verifies("tosa.table")
@first_fault
def lookup_keeps_the_shape(form: Form) -> Findings:
    source = form.operands[0]
    yield from shapes_agree(form, source, form.result)
    for axis, sizes in enumerate(
        zip(shape_of(source.type), shape_of(form.result.type), strict=False)
    ):
        if sizes[0] == DYNAMIC != sizes[1]:
            message = f"size #{axis} is {sizes[1]}, but must be dynamic, as the input's is"
            yield Finding("shape-mismatch", form.result, message)


@verifies("tosa.rescale")
@first_fault
def one_scale_for_each_channel(form: Form) -> Findings:
    source, channels, why = form.operands[0], 1, "without per_channel it must be"
    if known_shape(source) is None:
        return
    if number(form, "per_channel"):
        yield from rank_is(form, source, 1)
        channels, why = tensor(source).shape[-1], "the input's channels are"
    for name in "multiplier", "shift":
        yield from size_is(form, form.operand(name), 0, channels, why)
