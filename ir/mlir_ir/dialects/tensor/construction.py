"""Ops that build a tensor: empty, splat, generate, pad and concat."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.dimensions import number, shaped
from mlir_ir.dialects.shared.index_lists import list_fault, static_list
from mlir_ir.dialects.shared.regions import entry_arguments_match, yields_match
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form
from mlir_ir.model.operation import Operation
from mlir_ir.model.term import differ
from mlir_ir.model.types import DYNAMIC, INDEX, ShapedType, compatible, dims
from mlir_ir.ods.hooks import Context, verifies, verifies_in_context


def _total(*sizes: int) -> int:
    return DYNAMIC if DYNAMIC in sizes else sum(sizes)


@verifies("tensor.empty", "tensor.generate", "tensor.splat")
def one_operand_for_each_dynamic_size(form: Form) -> Iterator[Finding]:
    result = shaped(form.result)
    given = len(form.group("dynamicSizes") or form.group("dynamicExtents"))
    if given != (needed := result.shape.count(DYNAMIC)):
        message = f"{result} needs {counted(needed, 'dynamic size')}, but this has {given}"
        yield Finding("count-mismatch", form.result, message)


@verifies("tensor.pad")
def result_is_the_padded_source(form: Form) -> Iterator[Finding]:
    source, result = shaped(form.operand("source")), shaped(form.result)
    for side in "low", "high":
        why = f"the source has rank {source.rank}"
        if fault := list_fault(form, f"static_{side}", side, source.rank, why):
            # MLIR checks how many amounts there are, but not how many of them are operands.
            complete = len(static_list(form, f"static_{side}")) == source.rank
            yield fault._replace(severity="warning") if complete else fault
            return
    low, high = static_list(form, "static_low"), static_list(form, "static_high")
    padded = list(map(_total, source.shape, low, high))
    pairs = zip(padded, result.shape, strict=False)
    if result.rank != source.rank or any(size not in (DYNAMIC, given) for size, given in pairs):
        message = f"the result is {result}, but this padding gives [{dims(padded)}]"
        # The result type comes after the region, far from the padding that decides it.
        yield Finding("shape-mismatch", None, message)


@verifies_in_context("tensor.generate", "tensor.pad")
def body_maps_indices_to_an_element(op: Operation, _: Context) -> Iterator[Finding]:
    result, body = op.form.result.type, op.regions[0]
    if isinstance(result, ShapedType):
        yield from entry_arguments_match(body, [INDEX] * result.rank, f"indexing {result} takes")
        yield from yields_match(body, "tensor.yield", [result.element], f"{result} holds")


@verifies("tensor.concat")
def inputs_line_up_along_the_dimension(form: Form) -> Iterator[Finding]:
    inputs, result, joined = form.group("inputs"), shaped(form.result), number(form, "dim")
    if not inputs:
        yield Finding("count-mismatch", None, "there must be at least one input")
        return
    for each in inputs:
        if shaped(each).rank != result.rank:
            message = f"{each.type} has rank {shaped(each).rank}, but the result has {result.rank}"
            yield Finding("rank-mismatch", each, message)
            return
        if differ(shaped(each).element, result.element):
            message = f"this is {each.type}, but the result holds {result.element}"
            yield Finding("element-type-mismatch", each, message)
            return
    if joined >= result.rank:
        yield Finding("out-of-bounds", form.at("dim"), f"{result} has no dimension {joined}")
    if not 0 <= joined < result.rank:
        return
    expected = [DYNAMIC] * result.rank
    for each in inputs:
        for dimension, size in enumerate(shaped(each).shape):
            if dimension == joined or size == DYNAMIC:
                continue
            if expected[dimension] not in (DYNAMIC, size):
                message = f"dimension {dimension} is {size} here, but {expected[dimension]} before"
                yield Finding("shape-mismatch", each, message)
                return
            expected[dimension] = size
    expected[joined] = _total(*(shaped(each).shape[joined] for each in inputs))
    if not compatible(expected, result.shape):
        message = f"the result is {result}, but the inputs join to {dims(expected)}"
        yield Finding("shape-mismatch", form.result, message)
