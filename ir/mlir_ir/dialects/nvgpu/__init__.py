"""nvgpu: NVIDIA's instructions, on memrefs and vectors."""

from mlir_ir.dialects.nvgpu import copies, floats, products, tensor_maps, warpgroups  # noqa: F401
