"""Loads into and from the workgroup's memory, its barriers, and prefetches."""

from collections.abc import Mapping, Sequence
from math import prod

from mlir_ir.dialects.shared.dimensions import one_index_per_dimension, shaped
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.memrefs import (
    elements_agree,
    lies_in,
    rows_are_contiguous,
)
from mlir_ir.dialects.shared.instructions.options import (
    has,
    rule,
    takes,
)
from mlir_ir.findings import Finding, either
from mlir_ir.model.attributes import TypeAttr
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.types import (
    MemRefType,
    bit_width,
    element_of,
    shape_of,
)

_BARRIERS = ("barrier_init", "barrier_poll_state", "barrier_arrive", "async_barrier_arrive")
# How many elements of each width a transposing load gives.
_TRANSPOSED_IN_22 = {4: (16,), 6: (16,), 8: (8,), 16: (4,)}
_TRANSPOSED = {**_TRANSPOSED_IN_22, 16: (4, 8)}
_TRANSPOSED_FROM_GLOBAL = {**_TRANSPOSED_IN_22, 16: (8,)}
# Each memref that has indices, with their group.
_INDEXED = {
    "amdgpu.gather_to_lds": {"src": "srcIndices", "dst": "dstIndices"},
    "amdgpu.global_load_async_to_lds": {"src": "srcIndices", "dst": "dstIndices"},
    "amdgpu.transpose_load": {"src": "srcIndices"},
    "amdgpu.global_transpose_load": {"src": "srcIndices"},
    "amdgpu.global_prefetch": {"src": "indices"},
    "amdgpu.make_dma_base": {"global": "global_indices", "lds": "lds_indices"},
    "amdgpu.make_gather_dma_base": {"global": "global_indices", "lds": "lds_indices"},
    **{f"amdgpu.ds_{name}": {"base": "indices"} for name in _BARRIERS},
}


@rule("amdgpu.gather_to_lds")
def gather_fills_rows_of_the_workgroup(form: Form) -> Findings:
    yield from _copy_faults(form, (8, 16, 32, 96, 128), "global", "fat_raw_buffer")
    if shaped(form.operand("dst")).shape[-1:] != (1,):
        yield from rows_are_contiguous(form.operand("dst"))


@rule("amdgpu.global_load_async_to_lds", since="23")
def load_copies_to_the_workgroup(form: Form) -> Findings:
    return _copy_faults(form, (8, 32, 64, 128), "global")


@rule("amdgpu.transpose_load", until="22")
def transposing_load_has_its_size_in_22(form: Form) -> Findings:
    return _transposing_faults(form, "workgroup", _TRANSPOSED_IN_22)


@rule("amdgpu.transpose_load", since="23")
def transposing_load_has_its_size(form: Form) -> Findings:
    return _transposing_faults(form, "workgroup", _TRANSPOSED)


@rule("amdgpu.global_transpose_load", since="23")
def global_transposing_load_has_its_size(form: Form) -> Findings:
    return _transposing_faults(form, "global", _TRANSPOSED_FROM_GLOBAL)


@rule(*(f"amdgpu.ds_{name}" for name in _BARRIERS), since="23")
def barrier_is_in_the_workgroup(form: Form) -> Findings:
    return lies_in(form.operand("base"), "the barrier", "workgroup")


@rule("amdgpu.global_prefetch", since="23")
def prefetch_has_a_hint_that_it_can_use(form: Form) -> Findings:
    source = form.operand("src")
    if isinstance(source.type, MemRefType) and not source.type.memory_space:
        message = f"{source.type} must say that it is in global memory"
        yield Finding("memory-space-mismatch", type_span(source), message)
    yield from lies_in(source, "the source", "global")
    if has(form, "speculative"):
        variant = "a speculative prefetch"
        yield from takes(form, variant, "cacheScope", "SE", "DEV", "SYS")
        yield from takes(form, variant, "temporalHint", "RT", "HT", "NT_RT", "RT_NT", "NT_HT")
    else:
        yield from takes(form, "a prefetch that is not speculative", "temporalHint", "RT", "HT")


@rule(*_INDEXED, since="23")
def memrefs_are_fully_indexed(form: Form) -> Findings:
    for memref, indices in _INDEXED[form.name].items():
        yield from one_index_per_dimension(form.operand(memref), form.group(indices))


def _copy_faults(form: Form, sizes: Sequence[int], *spaces: str) -> Findings:
    source, destination = form.operand("src"), form.operand("dst")
    yield from elements_agree(source, destination)
    yield from lies_in(source, "the source", *spaces)
    yield from lies_in(destination, "the destination", "workgroup")
    moved = form.attr("transferType", TypeAttr)
    if moved and (width := bit_width(element_of(moved.value))):
        bits = width * prod(shape_of(moved.value))
        if bits not in sizes:
            message = f"a lane moves {either(sizes)} bits, but {moved} has {bits}"
            yield Finding("invalid-attribute", form.at("transferType"), message)


def _transposing_faults(form: Form, space: str, counts: Mapping[int, Sequence[int]]) -> Findings:
    yield from lies_in(form.operand("src"), "the source", space)
    result = shaped(form.result)
    if (width := bit_width(result.element) or 0) not in counts:
        message = f"this transposes elements of {either(counts)} bits, not {result.element}"
        yield Finding("invalid-type", form.result, message)
    if result.size not in counts[width]:
        message = f"a lane gets {either(counts[width])} of {result.element}, not {result.size}"
        yield Finding("shape-mismatch", form.result, message)
