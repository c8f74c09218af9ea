"""The transform dialect, with the extensions that come with MLIR."""

from mlir_ir.dialects.transform import (  # noqa: F401
    consumption,
    control,
    extensions,
    handles,
    options,
    sequences,
    syntax,
)
