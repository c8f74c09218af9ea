"""The StableHLO specification's constraints on gather, with its labels C1 to C23."""

from collections.abc import Iterator, Sequence
from itertools import islice

from mlir_ir.dialects.stablehlo.dimension_numbers import GATHERS
from mlir_ir.dialects.stablehlo.gather import Gather, read_gather
from mlir_ir.dialects.stablehlo.places import SIZES, place
from mlir_ir.findings import Finding, ParseError, UnreadableError, counted
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.types import DYNAMIC, I1, IndexType, IntegerType, OpaqueType, compatible, dims
from mlir_ir.ods.hooks import verifies

Findings = Iterator[Finding]
_OFFSET, _COLLAPSED, _MAP = "offset_dims", "collapsed_slice_dims", "start_index_map"
_OPERAND_BATCHING, _INDEX_BATCHING = "operand_batching_dims", "start_indices_batching_dims"
_VECTOR = "index_vector_dim"


@verifies(*GATHERS)
def gather_meets_its_specification(form: Form) -> list[Finding]:
    """Only the first fault is reported, and each constraint may rely on those before it."""
    try:
        gather = read_gather(form)
    except UnreadableError:
        return []
    except ParseError as error:
        return [error.finding]
    return list(islice((fault for rule in _CONSTRAINTS for fault in rule(form, gather)), 1))


def _element_types(form: Form, gather: Gather) -> Findings:
    """C23, and the type of the start indices. An i1 is a boolean here, not an integer."""
    index, source, result = gather.indices.element, gather.operand.element, gather.result.element
    if index.text == I1.text or not isinstance(index, (IntegerType, IndexType, OpaqueType)):
        message = f"start_indices must hold integers, not {index}"
        yield Finding("invalid-type", type_span(form.operands[1]), message)
    if source != result:
        message = f"the result holds {result}, but the operand holds {source}"
        yield Finding("element-type-mismatch", form.result.span, message)


def _one_slice_size_per_dimension(form: Form, gather: Gather) -> Findings:
    """C20. From here on, the slice sizes give the rank even of an unranked operand."""
    if gather.operand.ranked and len(gather.slice_sizes) != gather.operand.rank:
        given = counted(len(gather.slice_sizes), "slice size")
        message = f"this has {given}, but the operand has rank {gather.operand.rank}"
        yield Finding("rank-mismatch", form.at(SIZES), message)


def _index_vector_dim_exists(form: Form, gather: Gather) -> Findings:
    """C2."""
    dim, indices = gather.numbers.index_vector_dim, gather.indices
    if dim < 0 or (indices.ranked and dim > indices.rank):
        bound = f"from 0 to {indices.rank} for {indices}" if indices.ranked else "at least 0"
        message = f"{_VECTOR} is {dim}, but must be {bound}"
        yield Finding("out-of-bounds", place(form, _VECTOR, 0), message)


def _lists_name_dimensions(form: Form, gather: Gather) -> Findings:
    """C8, C11, C14 and C19."""
    rank, indices = len(gather.slice_sizes), gather.indices
    for name in _COLLAPSED, _OPERAND_BATCHING, _MAP:
        yield from _outside(form, gather, name, "the operand", rank)
    index_rank = indices.rank if indices.ranked else None
    yield from _outside(form, gather, _INDEX_BATCHING, "start_indices", index_rank)


def _no_dimension_has_two_roles(form: Form, gather: Gather) -> Findings:
    """C6, C13, C15, C18 and half of C4."""
    vector = {gather.numbers.index_vector_dim: f"the {_VECTOR}"}
    batching = dict.fromkeys(gather.numbers.operand_batching_dims, f"in {_OPERAND_BATCHING}")
    others = {_COLLAPSED: batching, _MAP: batching, _INDEX_BATCHING: vector}
    for name in _OFFSET, _OPERAND_BATCHING, _COLLAPSED, _MAP, _INDEX_BATCHING:
        roles = dict(others.get(name, {}))
        for index, dim in enumerate(_listed(gather, name)):
            if dim in roles:
                message = f"dimension {dim} is already {roles[dim]}"
                yield Finding("invalid-attribute", place(form, name, index), message)
            roles[dim] = f"in {name}"


def _lists_ascend(form: Form, gather: Gather) -> Findings:
    """C7, C10 and the other half of C4."""
    for name in _OFFSET, _COLLAPSED, _OPERAND_BATCHING:
        listed = _listed(gather, name)
        for index in range(1, len(listed)):
            if listed[index] < listed[index - 1]:
                message = f"{name} must ascend, but {listed[index]} follows {listed[index - 1]}"
                yield Finding("invalid-attribute", place(form, name, index), message)


def _batching_dimensions_pair_up(form: Form, gather: Gather) -> Findings:
    """C16 and C17."""
    ours, theirs = _listed(gather, _OPERAND_BATCHING), _listed(gather, _INDEX_BATCHING)
    if len(ours) != len(theirs):
        has = f"{_OPERAND_BATCHING} has {counted(len(ours), 'dimension')}"
        at = place(form, _INDEX_BATCHING if theirs else _OPERAND_BATCHING)
        yield Finding("count-mismatch", at, f"{has}, but {_INDEX_BATCHING} has {len(theirs)}")
    elif gather.operand.ranked and gather.indices.ranked:
        for index, (dim, partner) in enumerate(zip(ours, theirs, strict=True)):
            size, other = gather.operand.shape[dim], gather.indices.shape[partner]
            if not compatible([size], [other]):
                message = (
                    f"dimension {partner} of start_indices has size {other}, but is batched with"
                    f" dimension {dim} of the operand, which has size {size}"
                )
                yield Finding("shape-mismatch", place(form, _INDEX_BATCHING, index), message)


def _each_window_dimension_has_an_offset(form: Form, gather: Gather) -> Findings:
    """C1."""
    given, needed = len(gather.numbers.offset_dims), len(gather.window_dims)
    if given != needed:
        message = (
            f"{_OFFSET} has {counted(given, 'dimension')}, but the operand has {needed} that"
            f" {'is' if needed == 1 else 'are'} neither collapsed nor batching"
        )
        yield Finding("rank-mismatch", place(form, _OFFSET), message)


def _each_start_index_is_mapped(form: Form, gather: Gather) -> Findings:
    """C3."""
    indices, given = gather.indices, len(gather.numbers.start_index_map)
    size = (*indices.shape, 1)[gather.numbers.index_vector_dim] if indices.ranked else DYNAMIC
    if size not in (given, DYNAMIC):
        has = f"each index vector of {indices} has {counted(size, 'index')}"
        message = f"{_MAP} has {counted(given, 'dimension')}, but {has}"
        yield Finding("count-mismatch", place(form, _MAP), message)


def _slices_fit(form: Form, gather: Gather) -> Findings:
    """C9, C12 and C21."""
    roles = dict.fromkeys(gather.numbers.collapsed_slice_dims, "collapsed")
    roles |= dict.fromkeys(gather.numbers.operand_batching_dims, "a batching dimension")
    for dim, size in enumerate(gather.slice_sizes):
        extent = gather.operand.shape[dim] if gather.operand.ranked else DYNAMIC
        if size < 0:
            message = f"a slice cannot have the size {size}"
        elif size > 1 and dim in roles:
            message = f"dimension {dim} is {roles[dim]}, so its slice size is 0 or 1, not {size}"
        elif extent != DYNAMIC and size > extent:
            message = f"a slice of {size} does not fit in dimension {dim} of {gather.operand}"
        else:
            continue
        yield Finding("out-of-bounds", place(form, SIZES, dim), message)


def _result_has_the_implied_shape(form: Form, gather: Gather) -> Findings:
    """C5 and C22."""
    result = gather.result
    if not gather.indices.ranked:
        rank = result.rank if result.ranked else None
        yield from _outside(form, gather, _OFFSET, "the result", rank)
        return
    yield from _outside(form, gather, _OFFSET, "the result", gather.result_rank)
    if result.ranked and not compatible(result.shape, shape := gather.result_shape):
        written, implied = (dims(each) or "of rank 0" for each in (result.shape, shape))
        message = f"the result is {written}, but these indices and slices make it {implied}"
        yield Finding("shape-mismatch", form.result.span, message)


def _listed(gather: Gather, name: str) -> Sequence[int]:
    listed: Sequence[int] = getattr(gather.numbers, name)
    return listed


def _outside(form: Form, gather: Gather, name: str, owner: str, rank: int | None) -> Findings:
    for index, dim in enumerate(_listed(gather, name)):
        if dim < 0 or (rank is not None and dim >= rank):
            why = "" if rank is None else f": its rank is {rank}"
            message = f"{owner} has no dimension {dim}{why}"
            yield Finding("out-of-bounds", place(form, name, index), message)


_CONSTRAINTS = (
    _element_types,
    _one_slice_size_per_dimension,
    _index_vector_dim_exists,
    _lists_name_dimensions,
    _no_dimension_has_two_roles,
    _lists_ascend,
    _batching_dimensions_pair_up,
    _each_window_dimension_has_an_offset,
    _each_start_index_is_mapped,
    _slices_fit,
    _result_has_the_implied_shape,
)
