"""The x86vector dialect of MLIR 22."""

from mlir_ir.dialects.x86 import other_lanes_have_one_source
from mlir_ir.ods.hooks import verifies

verifies("x86vector.avx512.mask.compress")(other_lanes_have_one_source)
