"""The transform dialect, with the extensions that come with MLIR."""

from mlir_ir.dialects.transform import control, options, syntax  # noqa: F401
