"""The ops that reduce along an axis."""

from mlir_ir.dialects.quant.types import quantized
from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.tensors import (
    result_has,
    tensor,
)
from mlir_ir.dialects.tosa.values import (
    axis_is_in,
    keeps_its_elements,
    known_shape,
    named,
    same_rank,
    size_is,
    stored,
)
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.types import (
    IntegerType,
    element_of,
)
from mlir_ir.ods.hooks import verifies


@verifies("tosa.argmax")
@first_fault
def search_removes_the_axis(form: Form) -> Findings:
    if not isinstance(stored(form.result.type), IntegerType) or quantized(
        element_of(form.result.type)
    ):
        message = f"the result is {form.result.type}, but must hold integers"
        yield Finding("element-type-mismatch", form.result, message)
    shape, axis = tensor(form.operands[0]).shape, number(form, "axis")
    yield from axis_is_in(form, form.operands[0])
    yield from result_has(form, shape[:axis] + shape[axis + 1 :], f"removing axis {axis} gives")


@verifies(
    *named("reduce_all", "reduce_any", "reduce_max", "reduce_min", "reduce_product", "reduce_sum")
)
@first_fault
def reduction_leaves_one_along_the_axis(form: Form) -> Findings:
    source, axis = form.operands[0], number(form, "axis")
    yield from axis_is_in(form, source, scalars=True)
    yield from same_rank(form, source, form.result)
    yield from axis_is_in(form, form.result, scalars=True)
    yield from keeps_its_elements(form)
    if shape := known_shape(source):
        yield from result_has(
            form, (*shape[:axis], 1, *shape[axis + 1 :]), f"reducing axis {axis} gives"
        )
    yield from size_is(form, form.result, axis, 1, "reducing leaves")
