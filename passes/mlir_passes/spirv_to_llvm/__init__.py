"""spirv-to-llvm."""

from mlir_passes.lowering import Lowering

LOWERING = Lowering("spirv-to-llvm", ["spirv."], lambda op: False, lambda *arguments: None)
