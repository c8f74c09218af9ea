"""gpu: kernels, their launches, and what their threads do together."""

from mlir_ir.dialects.gpu import (  # noqa: F401
    barriers,
    binaries,
    functions,
    launch,
    launch_func,
    matrices,
    memory,
    subgroups,
    tokens,
    warps,
)
