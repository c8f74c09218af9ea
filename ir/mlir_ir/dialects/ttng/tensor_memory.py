"""The ops that allocate, read, write and slice Blackwell's tensor memory."""

import re

from mlir_ir.dialects.shared.triton.allocations import (
    allocates_a_whole_buffer,
    has_layout,
    is_a_view_of_its_source,
    is_in,
    stays_in_its_blocks,
)
from mlir_ir.dialects.shared.triton.encodings import TMEM, kind_of
from mlir_ir.dialects.shared.triton.linear import powers_below
from mlir_ir.dialects.shared.triton.rules import (
    Findings,
    flag,
    has_shape,
    is_dimension,
    is_mutable,
    laid_out,
    number,
    recent,
    rule,
    rule_in_context,
    same_contents,
    same_element,
    same_encoding,
    same_rank,
    same_shape,
)
from mlir_ir.dialects.shared.triton.types import (
    SHARED_MEMORY,
    TENSOR_MEMORY,
    bits,
    buffer,
    layout_of,
    tensor,
)
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import StringAttr
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.ods.constraints.places import role
from mlir_ir.ods.hooks import Context

_ON_BLACKWELL = (
    *(f"tmem_{name}" for name in ("alloc", "load", "store", "copy", "wait")),
    *(f"tc_gen5_{name}" for name in ("mma", "mma_scaled", "commit")),
)


def _warps_reach_their_rows(form: Form, value: Typed, memory: Typed) -> Findings:
    """Each of four warps can reach only its own 32 of the 128 rows."""
    if tensor(value.type).rank != 2:
        yield Finding("rank-mismatch", type_span(value), f"{role(form, value)} must be a matrix")
    if laid_out(value.type):
        wanted = layout_of(memory.type).clipped(tensor(value.type).shape).bases["row"][5:]
        if layout_of(value.type).bases["warp"][:2] != wanted:
            message = (
                f"a warp reaches only its own rows of tensor memory, so the warp bases of"
                f" {role(form, value)} must start with {[list(basis) for basis in wanted]}"
            )
            yield Finding("invalid-layout", type_span(value), message)


@rule_in_context(*(f"ttng.{name}" for name in _ON_BLACKWELL))
def target_has_tensor_memory(op: Operation, _: Context) -> Findings:
    module = op.enclosing("builtin.module")
    target = module.form.attr("ttg.target", StringAttr) if module else None
    if target and re.fullmatch(r"hip:.*|cuda:(?!1[01]\d$)\d+", target.value):
        message = f"{op.name} needs tensor memory, which the target {target} does not have"
        yield from recent([Finding("invalid-attribute", None, message)])


@rule("ttng.tmem_alloc")
def allocation_is_a_whole_buffer(form: Form) -> Findings:
    yield from allocates_a_whole_buffer(form, TENSOR_MEMORY)
    if form.operands:
        yield from _warps_reach_their_rows(form, form.operand("src"), form.result)


@rule("ttng.tmem_store")
def store_writes_the_whole_view(form: Form) -> Findings:
    source, memory = form.operand("src"), form.operand("dst")
    yield from is_in(form, memory, TENSOR_MEMORY)
    yield from is_mutable(form, memory)
    yield from same_contents(form, source, memory)
    yield from _warps_reach_their_rows(form, source, memory)


@rule("ttng.tmem_load")
def load_reads_the_whole_view(form: Form) -> Findings:
    memory, reduces = form.operand("src"), "redOp" in form.attributes
    yield from has_layout(form, memory, (TMEM,))
    yield from same_contents(form, form.result, memory)
    if reduces != bool(form.result_groups["red"]):
        message = "redOp and the type of the reduced result must be given together"
        yield Finding("count-mismatch", form.at("redOp"), message)
    for name in "abs", "NaN":
        if flag(form, name) and not (reduces and buffer(memory.type).element.text == "f32"):
            yield Finding("invalid-attribute", form.at(name), f"{name} needs a redOp on f32")
    yield from _warps_reach_their_rows(form, form.result, memory)
    if reduces and laid_out(form.result.type):
        layout = layout_of(form.result.type)
        row = {(0, step) for step in powers_below(layout.shape[1])}
        if set(filter(any, layout.bases["register"])) != row:
            message = "to reduce as it loads, each thread must hold one whole row"
            yield from recent([Finding("invalid-layout", form.result, message)])


@rule("ttng.tmem_copy")
def copy_fills_tensor_memory_from_shared(form: Form) -> Findings:
    source, memory = form.operand("src"), form.operand("dst")
    yield from is_in(form, source, SHARED_MEMORY)
    yield from is_in(form, memory, TENSOR_MEMORY)
    yield from is_mutable(form, memory)
    yield from recent(same_shape(form, memory, source))
    element = buffer(source.type).element
    if kind_of(buffer(memory.type).encoding) == TMEM and bits(element) != 32:
        message = f"only scales and elements of 32 bits can be copied, not {element}"
        yield Finding("invalid-type", type_span(source), message)


@rule("ttng.tmem_subslice")
def slice_cuts_one_dimension(form: Form) -> Findings:
    operand = form.operand("src")
    yield from is_in(form, operand, TENSOR_MEMORY)
    yield from same_element(form, form.result, operand)
    yield from same_rank(form, form.result, operand)
    yield from is_dimension(form, "dim", operand)
    dim, offset = number(form, "dim"), number(form, "offset")
    whole, size = buffer(operand.type).shape, buffer(form.result.type).shape[dim]
    shape = (*whole[:dim], size, *whole[dim + 1 :])
    yield from has_shape(form, form.result, shape, f"a slice of dimension {dim} is")
    if not 0 <= offset <= whole[dim] - size:
        message = f"{size} elements from {offset} do not fit in the {whole[dim]} of dimension {dim}"
        yield Finding("out-of-bounds", form.at("offset"), message)
    yield from recent(same_encoding(form, form.result, operand))
    yield from recent(is_a_view_of_its_source(form))
    yield from recent(stays_in_its_blocks(form, form.result))
