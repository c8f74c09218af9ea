"""spirv-to-llvm: SPIR-V ops as LLVM ops that give the specification's values."""

from mlir_passes.lowering import Lowering
from mlir_passes.spirv_to_llvm import (  # noqa: F401  Each files its patterns on import.
    access,
    arithmetic,
    bits,
    calls,
    casts,
    composites,
    constants,
    control_flow,
    extended,
    memory,
    modules,
)
from mlir_passes.spirv_to_llvm.conversion import SpirvToLlvm, handles, whole_module

_MARKS = ("spirv.", "unrealized_conversion_cast")
LOWERING = Lowering(
    "spirv-to-llvm", _MARKS, handles, SpirvToLlvm.lower, whole_module, prefix="spirv."
)
