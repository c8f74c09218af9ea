"""Lowers arith ops to SPIR-V ops that give the same value for every input.

Each op that it can emit is spelt in full in this package, as in "spirv.IAdd".
"""

from collections.abc import Sequence

from mlir_ir.model.operation import Operation
from mlir_passes.arith_to_spirv import (  # noqa: F401  They file their patterns.
    booleans,
    casts,
    comparisons,
    constants,
    extended,
    floats,
    integers,
)
from mlir_passes.arith_to_spirv.conversion import ArithToSpirv, handles
from mlir_passes.lowering import Lowering, Options
from mlir_passes.rewriter.rewriter import Rewriter


def _run(rewriter: Rewriter, ops: Sequence[Operation], options: Options) -> None:
    ArithToSpirv(rewriter, ops).run(ops)


LOWERING = Lowering("arith-to-spirv", ["arith."], handles, _run, prefix="arith.")
