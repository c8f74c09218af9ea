"""The pdl dialect."""

from mlir_ir.dialects.pdl import rules, syntax  # noqa: F401
