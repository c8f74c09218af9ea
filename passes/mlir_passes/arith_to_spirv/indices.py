"""The index values that must stay as they are."""

from collections.abc import Sequence

from mlir_ir.dialects.affine.operands import must_stay_affine
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import INDEX, bit_width, element_of
from mlir_passes.arith_to_spirv.constants import integers_of


def needed_by_affine(ops: Sequence[Operation]) -> set[Operation]:
    """The ops with a result that must stay a valid dimension or symbol."""
    # Going backwards, each search stops at the verdicts on the values that follow.
    known: dict[Value, bool] = {}
    results = (value for op in reversed(ops) for value in op.results if value.type == INDEX)
    return {value.op for value in results if value.op and must_stay_affine(value, known)}


class WideIndices:
    """Finds an index beyond the signed 32-bit range that an op gives, or takes one computed from.

    Lowering such a user would cut the index down, or turn it negative at the boundary.
    """

    def __init__(self) -> None:
        self._found: dict[Operation, str | None] = {}

    def behind(self, op: Operation) -> str | None:
        found, pending = self._found, [op]
        while pending:
            current = pending[-1]
            sources = _index_sources(current)
            if current not in found:
                found[current] = _wide_index(current)
                pending += (source for source in sources if source not in found)
            else:
                pending.pop()
                found[current] = next(filter(None, map(found.get, (current, *sources))), None)
        return found[op]


def _index_sources(op: Operation) -> list[Operation]:
    sources = (it.op for it in op.operands if it and it.op and element_of(it.type) == INDEX)
    return [source for source in sources if source.name.startswith("arith.") and source.form.valid]


def _wide_index(op: Operation) -> str | None:
    if element_of(op.results[0].type) != INDEX:
        return None
    if op.name == "arith.index_castui":
        source = element_of(op.form.operands[0].type)
        return f"an index from an unsigned {source}" if (bit_width(source) or 0) >= 32 else None
    numbers = integers_of(op) if op.name == "arith.constant" else ()
    return next((f"the index {it}" for it in numbers if not -(2**31) <= it < 2**31), None)
