"""The ops that allocate, read and write shared memory."""

from mlir_ir.dialects.shared.triton.allocations import allocates_a_whole_buffer, is_in
from mlir_ir.dialects.shared.triton.encodings import rank_of
from mlir_ir.dialects.shared.triton.rules import (
    Findings,
    is_dimension,
    is_mutable,
    rule,
    same_contents,
    same_element,
    same_encoding,
    same_rank,
    same_shape,
)
from mlir_ir.dialects.shared.triton.types import SHARED_MEMORY, buffer
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.types import dims
from mlir_ir.ods.constraints.places import role


def _is_one_stage(form: Form, value: Typed) -> Findings:
    view = buffer(value.type)
    if len(view.shape) != (rank := rank_of(view.encoding)):
        message = (
            f"{role(form, value)} is {dims(view.shape)} with a layout of rank {rank},"
            " so it has several stages; choose one with ttg.memdesc_index"
        )
        yield Finding("rank-mismatch", type_span(value), message)


@rule("ttg.local_alloc")
def allocation_is_a_whole_buffer(form: Form) -> Findings:
    yield from allocates_a_whole_buffer(form, SHARED_MEMORY)
    if form.operands:
        yield from _is_one_stage(form, form.result)


@rule("ttg.local_load")
def load_reads_the_whole_view(form: Form) -> Findings:
    yield from same_contents(form, form.result, form.operand("src"))
    yield from _is_one_stage(form, form.operand("src"))


@rule("ttg.local_store")
def store_writes_the_whole_view(form: Form) -> Findings:
    yield from is_mutable(form, form.operand("dst"))
    yield from same_contents(form, form.operand("src"), form.operand("dst"))
    yield from _is_one_stage(form, form.operand("dst"))


@rule("ttg.async_copy_global_to_local")
def copy_writes_to_mutable_memory(form: Form) -> Findings:
    yield from is_mutable(form, form.operand("result"))


@rule("ttg.local_gather", "ttg.local_scatter", "ttg.local_atomic_scatter_rmw")
def each_index_has_one_element(form: Form) -> Findings:
    memory, indices = form.operands[0], form.operand("indices")
    values = form.optional_operand("values") or form.result
    yield from is_in(form, memory, SHARED_MEMORY)
    yield from same_rank(form, indices, memory)
    yield from is_dimension(form, "axis", memory)
    yield from same_shape(form, values, indices)
    yield from same_element(form, values, memory)
    yield from same_encoding(form, values, indices)
    if form.name == "ttg.local_atomic_scatter_rmw":
        yield from is_mutable(form, memory)
