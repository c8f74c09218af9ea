"""Works out which element of the operand one element of a gather's result is."""

from mlir_ir.dialects.stablehlo.gather import Gather
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.types import DYNAMIC, INDEX, IntegerType, Type
from mlir_passes.gather_to_linalg.sizes import constant, size_of
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.drafts import AnyValue

# An `index` has at least this many bits. A wider start index is clamped before it becomes one.
_INDEX_WIDTH = 32
# arith takes only signless integers.
_WIDENING_CASTS = {"i": "arith.index_cast", "si": "index.casts", "ui": "index.castu"}


class OperandIndex:
    """What is the same for every element is built `outside` the loops, the rest in their `body`."""

    def __init__(
        self, gather: Gather, operand: AnyValue, indices: AnyValue, outside: Builder, body: Builder
    ) -> None:
        self._gather, self._operand, self._indices = gather, operand, indices
        self._outside, self._body = outside, body
        self._loops = [
            body.value("linalg.index", INDEX, hint=f"d{dim}", shared=True, dim=IntegerAttr(dim))
            for dim in range(gather.result_rank)
        ]
        self._batch = {source: self._loops[dim] for source, dim in gather.batch_dims.items()}

    def components(self) -> list[AnyValue]:
        """Along each dimension, the slice's start plus the place in the slice or in the batch."""
        gather, numbers = self._gather, self._gather.numbers
        starts = {
            dim: self._start(position, dim)
            for position, dim in enumerate(numbers.start_index_map)
            # A slice as large as its dimension can only start at 0.
            if gather.operand.shape[dim] != self._slice_size(dim)
        }
        batching = zip(
            numbers.operand_batching_dims, numbers.start_indices_batching_dims, strict=True
        )
        index = starts | {dim: self._batch[partner] for dim, partner in batching}
        for dim, loop in zip(gather.window_dims, numbers.offset_dims, strict=True):
            if dim not in starts:
                index[dim] = self._loops[loop]
            elif gather.slice_sizes[dim] > 1:
                terms = starts[dim], self._loops[loop]
                index[dim] = self._body.value("arith.addi", INDEX, *terms, hint=f"at{dim}")
        return [index.get(dim) or constant(0, self._outside) for dim in range(gather.operand.rank)]

    def _start(self, position: int, dim: int) -> AnyValue:
        """One entry of the index vector, clamped so that the slice lies inside the operand."""
        body, type_ = self._body, self._gather.indices.element
        at = [
            self._batch.get(source) or constant(position, self._outside)
            for source in range(self._gather.indices.rank)
        ]
        start: AnyValue = body.value("tensor.extract", type_, self._indices, at, hint=f"raw{dim}")
        if not isinstance(type_, IntegerType):
            return self._clamped(start, dim, signed=True, hint=f"start{dim}")
        signed = type_.signedness != "ui"
        if type_.width <= _INDEX_WIDTH:
            start = body.value(_WIDENING_CASTS[type_.signedness], INDEX, start, hint=f"index{dim}")
            return self._clamped(start, dim, signed, hint=f"start{dim}")
        start = body.cast(start, IntegerType(type_.width))
        if type_.width < 64:
            # The last start of a large operand may not fit in the type of its indices.
            extend = "arith.extsi" if signed else "arith.extui"
            start = body.value(extend, IntegerType(64), start, hint=f"wide{dim}")
        start = self._clamped(start, dim, signed, hint=f"clamped{dim}")
        return body.value("arith.index_cast", INDEX, start, hint=f"start{dim}")

    def _clamped(self, start: AnyValue, dim: int, signed: bool, hint: str) -> AnyValue:
        type_ = start.type
        if signed:
            zero = constant(0, self._outside, type_)
            start = self._body.value("arith.maxsi", type_, start, zero, hint=f"low{dim}")
        minimum = "arith.minsi" if signed else "arith.minui"
        return self._body.value(minimum, type_, start, self._last_start(dim, type_), hint=hint)

    def _last_start(self, dim: int, type_: Type) -> AnyValue:
        build, extent, size = self._outside, self._gather.operand.shape[dim], self._slice_size(dim)
        if extent != DYNAMIC:
            return constant(extent - size, build, type_)
        terms = size_of(self._operand, dim, build), constant(size, build)
        last = build.value("arith.subi", INDEX, *terms, hint=f"last{dim}", shared=True)
        if type_ == INDEX:
            return last
        return build.value("arith.index_cast", type_, last, hint=f"last{dim}_{type_}", shared=True)

    def _slice_size(self, dim: int) -> int:
        """A collapsed dimension is read at its start even if its slice is empty."""
        return max(self._gather.slice_sizes[dim], 1)
