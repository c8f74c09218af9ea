"""xevm: the ops that read their properties as XeGPU's do. The rest needs only its table."""

from mlir_ir.dialects.shared.properties import parse_lenient_properties
from mlir_ir.ods.hooks import parses_properties

parses_properties(
    "xevm.blockload2d",
    "xevm.blockstore2d",
    "xevm.blockprefetch2d",
    "xevm.memfence",
    "xevm.prefetch",
)(parse_lenient_properties)
