"""nvvm: NVIDIA's PTX instructions."""

from mlir_ir.dialects.nvvm import (  # noqa: F401
    arithmetic,
    chips,
    conversions,
    copies,
    kernels,
    matrix_moves,
    mma,
    mma_syntax,
    synchronization,
    tensor_memory,
    warps,
    wgmma,
    wmma,
)
