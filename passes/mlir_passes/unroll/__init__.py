"""Splits XeGPU ops into instruction-sized tiles."""

from mlir_passes.lowering import Lowering

LOWERING = Lowering("unroll", ("xegpu.",), lambda op: False, lambda rewriter, ops, options: None)
