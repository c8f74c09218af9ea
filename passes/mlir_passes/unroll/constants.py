"""Values that are known from the text, and parts of them."""

from functools import lru_cache
from math import prod

from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.elements import DenseElementsAttr, number_literal
from mlir_ir.model.operation import Block, Operation, Value
from mlir_ir.model.types import INDEX, FloatType, IndexType, IntegerType, Shape, VectorType
from mlir_passes.rewriter.drafts import AnyValue

CONSTANT = "arith.constant"


class IndexConstants:
    """Finds those of the text, so that new ops can use them."""

    def __init__(self) -> None:
        self._in: dict[Block, dict[int | None, Operation]] = {}

    def before(self, op: Operation, wanted: int) -> Value | None:
        block = op.block
        if block not in self._in:
            self._in[block] = {
                number(each.results[0]): each
                for each in reversed(block.operations)
                if len(each.results) == 1 and each.results[0].type is INDEX and each.results[0].name
            }
        found = self._in[block].get(wanted)
        if found and found.segment.order < op.segment.order:
            return found.results[0]
        parent = op.parent
        return self.before(parent, wanted) if parent and parent.name[:4] == "scf." else None


def number(value: AnyValue) -> int | None:
    op = _constant(value)
    attribute = op.form.attr("value", IntegerAttr) if op else None
    return attribute.value if attribute else None


def elements(value: AnyValue) -> DenseElementsAttr | None:
    op = _constant(value)
    return op.form.attr("value", DenseElementsAttr) if op else None


@lru_cache(maxsize=256)
def splat(type_: VectorType, value: int) -> DenseElementsAttr:
    return DenseElementsAttr(type_, number_literal(value, type_.element))


def part(whole: DenseElementsAttr, corner: Shape, tile: Shape) -> DenseElementsAttr | None:
    """None if the elements are not numbers."""
    type_, values, shape = VectorType(tile, whole.type.element), whole.values, whole.type.shape
    if len(values) == 1 and whole.literal[0] not in '["':
        return DenseElementsAttr(type_, whole.literal)
    if not isinstance(type_.element, IntegerType | IndexType | FloatType):
        return None

    def nested(dim: int, start: int) -> str:
        if dim == len(shape):
            return number_literal(values[start % len(values)], type_.element)
        stride = prod(shape[dim + 1 :])
        rows = range(corner[dim], corner[dim] + tile[dim])
        return f"[{', '.join(nested(dim + 1, start + row * stride) for row in rows)}]"

    literal = nested(len(shape) if len(values) == 1 else 0, 0)
    return DenseElementsAttr(type_, literal)


def _constant(value: AnyValue) -> Operation | None:
    op = value.op if isinstance(value, Value) else None
    return op if op and op.name == CONSTANT and op.form.valid else None
