"""The scf dialect."""

from mlir_ir.dialects.scf import branches, loops, parallel

__all__ = ["branches", "loops", "parallel"]
