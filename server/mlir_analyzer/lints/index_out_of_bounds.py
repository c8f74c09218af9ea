"""A constant index lies outside a memref or a tensor.

MLIR checks only the number of indices. The access reads or overwrites whatever lies beside the
buffer.

```mlir
func.func @f(%m: memref<4xf32>) -> f32 {
  %i = arith.constant 4 : index
  %x = memref.load %m[%i] : memref<4xf32>
  return %x : f32
}
```
"""

from collections.abc import Iterator

from mlir_analyzer.lints import Lint
from mlir_ir.dialects.shared.constants import constant_integer
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, dims, shape_of
from mlir_ir.ods.hooks import Context

# The operand that each op's indices point into.
_INDEXED = {
    "memref.load": "memref",
    "memref.store": "memref",
    "memref.atomic_rmw": "memref",
    "tensor.extract": "tensor",
    "tensor.insert": "dest",
}
LINT = Lint("index-out-of-bounds", "warning", _INDEXED)


@LINT.rule
def indices_are_in_bounds(op: Operation, _: Context) -> Iterator[Finding]:
    shape = shape_of(op.form.operand(_INDEXED[op.name]).type)
    for dim, (operand, size) in enumerate(zip(op.form.group("indices"), shape, strict=False)):
        value = op.value(operand)
        index = constant_integer(value) if value else None
        if index is not None and (index < 0 or (size != DYNAMIC and index >= size)):
            message = f"index {index} is outside dimension {dim}, whose size is {dims([size])}"
            yield LINT.finding(operand, message)
            return
