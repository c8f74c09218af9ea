"""Lowers arith ops to SPIR-V ops that give the same value for every input.

Each op that it can emit is spelt in full in this package, as in "spirv.IAdd".
"""

from collections.abc import Sequence

from mlir_ir.model.operation import Operation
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
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal, Rewriter


def _handles(op: Operation) -> bool:
    return op.name.startswith("arith.") and op.form.understood and not is_boundary(op)


def _run(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> None:
    rewriter.is_cast = is_boundary
    known: dict[AnyValue, Bits] = {}
    affine, wide = needed_by_affine(ops), WideIndices()
    for op in ops:
        with rewriter.attempt(op):
            target = target_of(environment_of(op))
            if op in affine:
                raise Refusal("its result must stay a valid affine dimension or symbol")
            if _is_absent_value(op):
                raise Refusal(
                    "an absent region of sparse_tensor.unary must yield an arith.constant"
                )
            if target.index is I32 and (index := wide.behind(op)):
                raise Refusal(f"{index} needs the Int64 capability, which the target lacks")
            _lower(op, SpirvBuilder(op, rewriter.at(op), target, known))


def _lower(op: Operation, build: SpirvBuilder) -> None:
    on_booleans = build.inputs and element_of(build.inputs[0].type).text == "i1"
    patterns = lowers_booleans if on_booleans and op.name in lowers_booleans else lowers
    values, builder = patterns.apply(op, build), build.builder
    attributes, replacements = op.form.discardable(), []
    annotated = bool(attributes or op.form.location)
    for old, new in zip(op.results, values, strict=True):
        heir = builder.own(new) or (build.copied(new) if annotated else None)
        if heir and heir.op:
            new = build.knowing(heir, build.bits(new))
            # Lowering is not the removal of dead code.
            heir.op.shared &= bool(old.users) and not annotated
            heir.op.attributes = {**attributes, **heir.op.attributes}
        replacements.append(converted(builder, new, old.type))
        if replacements[-1] is old:
            raise Refusal("it is its own operand")
    builder.replace(*replacements)


def _is_absent_value(op: Operation) -> bool:
    """MLIR takes no other op there, unless it is outside the block of the sparse_tensor.unary."""
    for user in op.results[0].users if op.name == "arith.constant" else ():
        unary = user.parent if user.name == "sparse_tensor.yield" else None
        if unary and unary.name == "sparse_tensor.unary" and user.block.region in unary.regions[1:]:
            return op.block in (user.block, unary.block)
    return False


LOWERING = Lowering("arith-to-spirv", ["arith."], _handles, _run, prefix="arith.")
