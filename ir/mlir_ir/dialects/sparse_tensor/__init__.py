"""The sparse_tensor dialect."""

from mlir_ir.dialects.sparse_tensor import (  # noqa: F401
    encoding_rules,
    iteration,
    regions,
    storage,
    syntax,
)
