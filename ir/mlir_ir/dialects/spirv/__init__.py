"""The SPIR-V dialect."""

from mlir_ir.dialects.spirv import (  # noqa: F401
    arithmetic,
    attributes,
    branches,
    casts,
    composites,
    constants,
    functions,
    groups,
    images,
    matrices,
    memory,
    modules,
    placement,
    specialization,
    structured,
    tosa,
    tosa_windows,
    type_syntax,
    variables,
    wrapping,
)
