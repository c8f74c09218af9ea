"""Shardy: meshes of devices, and how tensors are split over them."""

from mlir_ir.dialects.sdy import collectives, computations, factors, placement, syntax

__all__ = ["collectives", "computations", "factors", "placement", "syntax"]
