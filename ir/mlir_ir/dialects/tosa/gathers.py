"""Gathering and scattering rows."""

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.tosa.values import (
    Dimensions,
    constant,
    same_elements,
    size_is,
    sizes_of,
)
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import (
    DYNAMIC,
)
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context


@verifies("tosa.gather", "tosa.row_gather")
@first_fault
def gathered_rows_fit(form: Form) -> Findings:
    sizes, values = Dimensions(form), form.operand("values")
    yield from same_elements(form, values, form.result)
    yield from sizes.match(values, "N_C")
    yield from sizes.match(form.operand("indices"), "NW")
    yield from sizes.match(form.result, "NWC" if form.name == "tosa.gather" else "N_C")


@verifies_in_context("tosa.row_gather", "tosa.row_gather_block_scaled")
@first_fault
def each_index_gives_its_rows(op: Operation, _: Context) -> Findings:
    form = op.form
    indices = sizes_of(form.operand("indices"), 2)[1]
    for rows in constant(op, "row_count"):
        if rows < 1:
            message = f"row_count is {rows}, but must be at least 1"
            yield Finding("invalid-operand", form.operand("row_count"), message)
        if indices != DYNAMIC:
            for result in form.results:
                yield from size_is(
                    form, result, 1, indices * rows, "the indices and row_count give"
                )


@verifies("tosa.scatter")
@first_fault
def scattered_rows_fit(form: Form) -> Findings:
    sizes, (values, indices, rows) = Dimensions(form), form.operands
    yield from same_elements(form, form.result, values, rows)
    for value, letters in (values, "NKC"), (indices, "NW"), (rows, "NWC"), (form.result, "NKC"):
        yield from sizes.match(value, letters)
    if DYNAMIC not in (sizes["K"], sizes["W"]) and sizes["W"] > sizes["K"]:
        message = f"this scatters {sizes['W']} rows, but there are only {sizes['K']}"
        yield Finding("shape-mismatch", type_span(indices), message)
