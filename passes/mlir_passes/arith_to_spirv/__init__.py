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
from mlir_passes.arith_to_spirv.building import SpirvBuilder, lowers, lowers_booleans
from mlir_passes.arith_to_spirv.indices import WideConstants, needed_by_affine
from mlir_passes.arith_to_spirv.target import environment_of, target_of
from mlir_passes.lowering import Lowering, Options
from mlir_passes.rewriter.drafts import AnyValue, NewOp
from mlir_passes.rewriter.rewriter import Refusal, Rewriter


def _handles(op: Operation) -> bool:
    return op.name.startswith("arith.") and op.form.understood


def _run(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> None:
    known: dict[AnyValue, Bits] = {}
    affine, wide = needed_by_affine(ops), WideConstants()
    for op in ops:
        with rewriter.attempt(op):
            target = target_of(environment_of(op))
            if op in affine:
                raise Refusal("its result must stay a valid affine dimension or symbol")
            if _is_absent_value(op):
                raise Refusal(
                    "an absent region of sparse_tensor.unary must yield an arith.constant"
                )
            if target.index is I32 and (number := wide.behind(op)):
                raise Refusal(
                    f"the index {number} needs the Int64 capability, which the target lacks"
                )
            _lower(op, SpirvBuilder(op, rewriter.at(op), target, known))


def _lower(op: Operation, build: SpirvBuilder) -> None:
    on_booleans = build.inputs and element_of(build.inputs[0].type).text == "i1"
    patterns = lowers_booleans if on_booleans and op.name in lowers_booleans else lowers
    values, builder = patterns.apply(op, build), build.builder
    replacements = []
    for old, new in zip(op.results, values, strict=True):
        if isinstance(new.op, NewOp) and new.op in builder.items:
            # Lowering is not the removal of dead code.
            new.op.shared &= bool(old.users)
            _keep_discardable_attributes(op, new.op)
        replacements.append(builder.cast(new, old.type))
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


def _keep_discardable_attributes(old: Operation, new: NewOp) -> None:
    definition = old.form.definition
    if definition and old.form.attributes:
        written = old.form.attributes.items()
        kept = {name: value for name, value in written if not definition.attribute(name)}
        new.attributes = {**kept, **new.attributes}


LOWERING = Lowering("arith-to-spirv", ["arith."], _handles, _run, prefix="arith.")
