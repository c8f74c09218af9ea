"""The bases and descriptors of the tensor data mover."""

from mlir_ir.dialects.shared.dimensions import one_index_per_dimension, shaped
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.dialects.shared.instructions.memrefs import (
    lies_in,
)
from mlir_ir.dialects.shared.instructions.options import (
    has,
    needs,
    rule,
)
from mlir_ir.findings import Finding, Span, counted
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.types import (
    DialectType,
    Type,
    bit_width,
)
from mlir_ir.ods.hooks import verifies_term

_DESCRIPTORS = ("amdgpu.make_dma_descriptor", "amdgpu.make_gather_dma_descriptor")


@verifies_term("!amdgpu.tdm_gather_base")
@first_fault
def gather_has_elements_and_indices_that_it_can_move(base: DialectType) -> Findings:
    yield from _element_is_movable(base.params["elementType"], None)
    if (index := base.params["indexType"]).exact and index.text not in ("i16", "i32"):
        yield Finding("invalid-type", None, f"the indices must be i16 or i32, not {index}")


@rule("amdgpu.make_dma_base", "amdgpu.make_gather_dma_base")
def base_joins_global_and_workgroup_memory(form: Form) -> Findings:
    tile = form.operand("lds")
    yield from lies_in(form.operand("global"), "the tensor", "global")
    yield from lies_in(tile, "the tile", "workgroup")
    yield from _element_is_movable(shaped(tile).element, type_span(tile))


@rule(*_DESCRIPTORS)
def tensor_and_tile_have_one_rank(form: Form) -> Findings:
    base, indices = form.operand("base"), form.optional_operand("indices")
    rank, most = len(static_list(form, "global_static_sizes")), 2 if indices else 5
    if not 1 <= rank <= most:
        message = f"the tensor must have 1 to {most} dimensions, not {rank}"
        yield Finding("rank-mismatch", form.at("global_static_sizes"), message)
    for name, noun in ("global_static_strides", "stride"), ("shared_static_sizes", "tile size"):
        if (count := len(static_list(form, name))) != rank:
            message = f"the tensor has rank {rank}, but this gives {counted(count, noun)}"
            yield Finding("rank-mismatch", form.at(name), message)
    if static_list(form, "global_static_strides")[-1] != 1:
        at = form.at("global_static_strides")
        yield Finding("invalid-layout", at, "the last stride must be the constant 1")
    if isinstance(base.type, DialectType):
        yield from _element_is_movable(base.type.params["elementType"], type_span(base))
        if indices and shaped(indices).element.text != base.type.params["indexType"].text:
            message = f"{base.type} cannot take {indices.type} as its indices"
            yield Finding("element-type-mismatch", type_span(indices), message)
    if barrier := form.optional_operand("atomic_barrier_address"):
        yield from lies_in(barrier, "the barrier", "workgroup")
    if has(form, "early_timeout"):
        yield from needs(form, "an early timeout", "workgroup_mask")


@rule(*_DESCRIPTORS, since="23")
def barrier_is_fully_indexed(form: Form) -> Findings:
    indices = form.group("atomic_barrier_indices")
    if barrier := form.optional_operand("atomic_barrier_address"):
        yield from one_index_per_dimension(barrier, indices)
    elif indices:
        yield from needs(form, "a barrier with indices", "atomic_barrier_address")


def _element_is_movable(element: Type, at: Span | None) -> Findings:
    if bit_width(element) not in (None, 8, 16, 32, 64):
        yield Finding("invalid-type", at, f"elements must have 8, 16, 32 or 64 bits, not {element}")
