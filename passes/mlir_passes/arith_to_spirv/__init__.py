"""Lowers arith ops to SPIR-V ops that give the same value for every input.

Each op that it can emit is spelt in full in this package, as in "spirv.IAdd".
"""

from collections.abc import Iterator, Sequence

from mlir_ir.model.operation import Operation, Value
from mlir_ir.model.types import I32, element_of
from mlir_passes.arith_to_spirv import (  # noqa: F401  They file their patterns.
    booleans,
    casts,
    comparisons,
    constants,
    extended,
    floats,
    integers,
)
from mlir_passes.arith_to_spirv.bits import Bits
from mlir_passes.arith_to_spirv.boundaries import converted, is_boundary
from mlir_passes.arith_to_spirv.building import SpirvBuilder, lowers, lowers_booleans
from mlir_passes.arith_to_spirv.indices import WideIndices, needed_by_affine
from mlir_passes.arith_to_spirv.target import environment_of, target_of
from mlir_passes.lowering import Lowering, Options
from mlir_passes.rewriter.builder import Builder
from mlir_passes.rewriter.conversion import Conversion, Results
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal, Rewriter


def _handles(op: Operation) -> bool:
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
        return list(_lowered(op, SpirvBuilder(op, builder, target, self._known)))

    def cast_out(self, builder: Builder, old: Value, parts: Sequence[AnyValue]) -> AnyValue:
        if (new := converted(builder, parts[0], old.type)) is old:
            raise Refusal("it is its own operand")
        return new


def _run(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> None:
    ArithToSpirv(rewriter, ops).run(ops)


def _lowered(op: Operation, build: SpirvBuilder) -> Iterator[AnyValue]:
    on_booleans = build.inputs and element_of(build.inputs[0].type).text == "i1"
    patterns = lowers_booleans if on_booleans and op.name in lowers_booleans else lowers
    attributes = op.form.discardable()
    annotated = bool(attributes or op.form.location)
    for old, new in zip(op.results, patterns.apply(op, build), strict=True):
        heir = build.builder.own(new) or (build.copied(new) if annotated else None)
        if heir and heir.op:
            new = build.knowing(heir, build.bits(new))
            # Lowering is not the removal of dead code.
            heir.op.shared &= bool(old.users) and not annotated
            heir.op.attributes = {**attributes, **heir.op.attributes}
        yield new


def _is_absent_value(op: Operation) -> bool:
    """MLIR takes no other op there, unless it is outside the block of the sparse_tensor.unary."""
    for user in op.results[0].users if op.name == "arith.constant" else ():
        unary = user.parent if user.name == "sparse_tensor.yield" else None
        if unary and unary.name == "sparse_tensor.unary" and user.block.region in unary.regions[1:]:
            return op.block in (user.block, unary.block)
    return False


LOWERING = Lowering("arith-to-spirv", ["arith."], _handles, _run, prefix="arith.")
