"""The Tensor Operator Set Architecture."""

from mlir_ir.dialects.tosa import (  # noqa: F401
    block_scaled,
    control,
    elementwise,
    gathers,
    movement,
    products,
    reductions,
    shapes,
    syntax,
    windows,
    zero_points,
)
