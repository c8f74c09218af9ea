"""The acc dialect."""

from mlir_ir.dialects.acc import constructs, data, devices, kernels, loops, routines, syntax

__all__ = ["constructs", "data", "devices", "kernels", "loops", "routines", "syntax"]
