"""amdgpu: AMD's instructions, on memrefs and vectors."""

from mlir_ir.dialects.amdgpu import buffers, dma, lanes, loads, products, syntax  # noqa: F401
