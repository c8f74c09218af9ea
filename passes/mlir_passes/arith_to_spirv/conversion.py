"""Applies an arith op's pattern, unless the op must stay as it is."""

from collections.abc import Sequence

from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import I32, element_of
from mlir_passes.arith_to_spirv.bits import Bits
from mlir_passes.arith_to_spirv.boundaries import converted, is_boundary
from mlir_passes.arith_to_spirv.building import SpirvBuilder, lowers, lowers_booleans
from mlir_passes.arith_to_spirv.indices import WideIndices, needed_by_affine
from mlir_passes.arith_to_spirv.target import environment_of, target_of
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.conversion import Conversion, Results
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal, Rewriter


def handles(op: Operation) -> bool:
    return op.name.startswith("arith.") and op.form.understood and not is_boundary(op)


class ArithToSpirv(Conversion):
    def __init__(self, rewriter: Rewriter, ops: Sequence[Operation]) -> None:
        super().__init__(rewriter)
        rewriter.is_cast = is_boundary
        self._known: dict[AnyValue, Bits] = {}
        self._affine, self._wide = needed_by_affine(ops), WideIndices()

    def rewrite(self, op: Operation, builder: Builder) -> Results:
        target = target_of(environment_of(op))
        if op in self._affine:
            raise Refusal("its result must stay a valid affine dimension or symbol")
        if _is_absent_value(op):
            raise Refusal("an absent region of sparse_tensor.unary must yield an arith.constant")
        if target.index is I32 and (index := self._wide.behind(op)):
            raise Refusal(f"{index} needs the Int64 capability, which the target lacks")
        return _lowered(op, SpirvBuilder(op, builder, target, self._known))

    def cast_out(self, builder: Builder, old: Value, parts: Sequence[AnyValue]) -> AnyValue:
        if (new := converted(builder, parts[0], old.type)) is old:
            raise Refusal("it is its own operand")
        return new


def _lowered(op: Operation, build: SpirvBuilder) -> list[AnyValue]:
    on_booleans = build.inputs and element_of(build.inputs[0].type).text == "i1"
    patterns = lowers_booleans if on_booleans and op.name in lowers_booleans else lowers
    attributes = op.form.discardable()
    annotated = bool(attributes or op.form.location)
    values: list[AnyValue] = []
    for index, new in enumerate(patterns.apply(op, build)):
        heir = build.builder.own(new) or (build.copied(new) if annotated else None)
        if heir and heir.op:
            new = build.knowing(heir, build.bits(new))
            # Lowering is not the removal of dead code.
            heir.op.shared &= bool(op.results[index].users) and not annotated
            if attributes:
                heir.op.attributes = {**attributes, **heir.op.attributes}
        values.append(new)
    return values


def _is_absent_value(op: Operation) -> bool:
    """MLIR takes no other op there, unless it is outside the block of the sparse_tensor.unary."""
    for user in op.results[0].users if op.name == "arith.constant" else ():
        unary = user.parent if user.name == "sparse_tensor.yield" else None
        if unary and unary.name == "sparse_tensor.unary" and user.block.region in unary.regions[1:]:
            return op.block in (user.block, unary.block)
    return False
