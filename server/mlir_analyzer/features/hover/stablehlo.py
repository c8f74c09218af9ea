"""Works out which dimension goes where in a product, a convolution, a gather or a scatter."""

from collections.abc import Callable, Iterator, Sequence
from math import prod

from mlir_analyzer.features.prose.page import Fact, code
from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.tensors import tensor
from mlir_ir.dialects.stablehlo.convolution import layouts
from mlir_ir.dialects.stablehlo.dots import factors, product_shape
from mlir_ir.dialects.stablehlo.gather import Gather, read_gather, read_scatter
from mlir_ir.dialects.stablehlo.windows import Window, windows
from mlir_ir.findings import UnreadableError
from mlir_ir.model.form import Form
from mlir_ir.model.types import DYNAMIC, dims


def dimension_facts(form: Form) -> list[Fact]:
    explain = _EXPLAINERS.get(form.name.partition(".")[2])
    try:
        return list(explain(form)) if explain and form.valid else []
    except UnreadableError:
        return []


def _size(size: int) -> str:
    return f"size {dims([size])}"


def _multiply_adds(results: Sequence[int], each: Sequence[int]) -> Fact:
    if DYNAMIC in (*results, *each):
        return "Multiply-adds", "known only at run time"
    count, steps = prod(results), prod(each)
    return "Multiply-adds", f"{count * steps:,}, which is {steps:,} for each of {count:,} elements"


def _dot_general(form: Form) -> Iterator[Fact]:
    lhs, rhs = factors(form)
    for place, (left, right) in enumerate(
        zip(lhs.batching.values, rhs.batching.values, strict=True)
    ):
        size = _size(lhs.type.shape[left])
        yield "Batched", f"lhs {left} with rhs {right} ({size}), as result {place}"
    for left, right in zip(lhs.contracting.values, rhs.contracting.values, strict=True):
        yield "Contracted", f"lhs {left} with rhs {right} ({_size(lhs.type.shape[left])})"
    kept = [(side, dim) for side in (lhs, rhs) for dim in side.kept]
    for place, (side, dim) in enumerate(kept, len(lhs.batching.values)):
        yield "Kept", f"{side.name} {dim} ({_size(side.type.shape[dim])}), as result {place}"
    yield _multiply_adds(product_shape(lhs, rhs), lhs.sizes(lhs.contracting.values))


def _window_text(window: Window) -> str:
    parts = [f"a window of {dims([window.size])}"]
    if window.dilation > 1:
        parts.append(f"dilated by {window.dilation}")
    if window.stride > 1:
        parts.append(f"stride {window.stride}")
    if window.spread > 1:
        parts.append(f"the input dilated by {window.spread}")
    if window.low or window.high:
        parts.append(f"padding {window.low} and {window.high}")
    return ", ".join(parts)


def _convolution(form: Form) -> Iterator[Fact]:
    source, kernel, output = layouts(form)
    batch, _, extents = source.sizes(tensor(form.operand("lhs")).shape)
    taken, made, sizes = kernel.sizes(tensor(form.operand("rhs")).shape)
    result = tensor(form.result).shape
    if len(result) != len(sizes) + 2:
        return  # The result of a dynamic_conv may be unchecked.

    def groups(name: str) -> str:
        return f", in {count} groups" if (count := number(form, name)) > 1 else ""

    batched = f"lhs {source.batch} ({_size(batch)}), as result {output.batch}"
    yield "Batched", batched + groups("batch_group_count")
    contracted = f"the features, lhs {source.feature} with rhs {kernel.batch} ({_size(taken)})"
    yield "Contracted", contracted + groups("feature_group_count")
    yield (
        "Kept",
        f"the new features, rhs {kernel.feature} ({_size(made)}), as result {output.feature}",
    )
    for index, window in enumerate(windows(form, sizes)):
        place = output.spatial[index]
        over = f"rhs {kernel.spatial[index]} slides over lhs {source.spatial[index]}"
        gives = f"as result {place} ({_size(result[place])})"
        yield (
            f"Spatial {index}",
            f"{over} ({_size(extents[index])}), {gives}: {_window_text(window)}",
        )
    yield _multiply_adds(result, (taken, *sizes))


def _indexing(gather: Gather, noun: str, operand: str) -> Iterator[Fact]:
    """`noun` names the tensor that holds the slices side by side."""
    numbers = gather.numbers
    if not (gather.indices.ranked and gather.result.ranked):
        return
    partners = dict(
        zip(numbers.start_indices_batching_dims, numbers.operand_batching_dims, strict=True)
    )
    origins = {
        dim: f"runs along indices {source}"
        + (f" and {operand} {partners[source]} together" if source in partners else "")
        for source, dim in gather.batch_dims.items()
    }
    for dim, source in zip(numbers.offset_dims, gather.window_dims, strict=True):
        indexed = source in numbers.start_index_map
        origins[dim] = f"runs along {operand} {source}, from {'its index' if indexed else '0'}"
    for dim, origin in sorted(origins.items()):
        yield f"{noun} {dim} ({_size(gather.result.shape[dim])})", origin
    if targets := numbers.start_index_map:
        along = numbers.index_vector_dim < gather.indices.rank
        where = f"lies along indices {numbers.index_vector_dim}" if along else "is one element"
        yield "Each index vector", f"{where}, and gives a start in {operand} {code(list(targets))}"
    if dropped := numbers.collapsed_slice_dims:
        yield "One element deep", f"{operand} {code(list(dropped))}"


def _gather(form: Form) -> Iterator[Fact]:
    return _indexing(read_gather(form), "Result", "operand")


def _scatter(form: Form) -> Iterator[Fact]:
    yield "Result", "has the dimensions of the input"
    yield from _indexing(read_scatter(form), "Updates", "input")


_EXPLAINERS: dict[str, Callable[[Form], Iterator[Fact]]] = {
    "dot_general": _dot_general,
    "convolution": _convolution,
    "dynamic_conv": _convolution,
    "gather": _gather,
    "dynamic_gather": _gather,
    "scatter": _scatter,
}
