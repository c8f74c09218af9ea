"""The index values that must stay as they are."""

from collections.abc import Sequence

from mlir_ir.dialects.affine.operands import must_stay_affine
from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import INDEX, element_of
from mlir_passes.arith_to_spirv.constants import integers_of


def needed_by_affine(ops: Sequence[Operation]) -> set[Operation]:
    """The ops with a result that must stay a valid dimension or symbol."""
    # Going backwards, each search stops at the verdicts on the values that follow.
    known: dict[Value, bool] = {}
    results = (value for op in reversed(ops) for value in op.results if value.type == INDEX)
    return {value.op for value in results if value.op and must_stay_affine(value, known)}


class WideConstants:
    """Finds an index constant beyond 32 bits that an op is, or takes an index computed from.

    Lowering such a user would cut the constant down just as lowering the constant would.
    """

    def __init__(self) -> None:
        self._found: dict[Operation, int | None] = {}

    def behind(self, op: Operation) -> int | None:
        found, pending = self._found, [op]
        while pending:
            current = pending[-1]
            sources = _index_sources(current)
            if current not in found:
                found[current] = _wide_number(current)
                pending += (source for source in sources if source not in found)
            else:
                pending.pop()
                found[current] = next(filter(None, map(found.get, (current, *sources))), None)
        return found[op]


def _index_sources(op: Operation) -> list[Operation]:
    sources = (it.op for it in op.operands if it and it.op and element_of(it.type) == INDEX)
    return [source for source in sources if source.name.startswith("arith.") and source.form.valid]


def _wide_number(op: Operation) -> int | None:
    if op.name != "arith.constant" or element_of(op.results[0].type) != INDEX:
        return None
    return next((number for number in integers_of(op) if not -(2**31) <= number < 2**31), None)
