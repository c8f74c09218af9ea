"""A `memref.view` reaches past the end of its buffer.

Its elements and its shift, where that is a constant, need more bytes than the buffer has.

```mlir
func.func @f(%bytes: memref<64xi8>, %shift: index) -> memref<8x8xf32> {
  %v = memref.view %bytes[%shift][] : memref<64xi8> to memref<8x8xf32>
  return %v : memref<8x8xf32>
}
```
"""

from collections.abc import Iterator
from math import prod

from mlir_analyzer.lints import Lint
from mlir_ir.dialects.shared.constants import constant_integer
from mlir_ir.findings import Finding
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, bit_width, element_of, shape_of
from mlir_ir.ods.hooks import Context

LINT = Lint("view-too-large", "warning", ("memref.view",))


@LINT.rule
def view_fits_its_buffer(op: Operation, _: Context) -> Iterator[Finding]:
    form = op.form
    buffer, shape = shape_of(form.operand("source").type), shape_of(form.result.type)
    element = element_of(form.result.type)
    width = bit_width(element_of(element))
    if not width or len(buffer) != 1 or DYNAMIC in (*buffer, *shape):
        return
    # The least that any data layout could need, with narrow elements packed.
    needed = -(-prod(shape) * prod(shape_of(element)) * width // 8)
    value = op.value(form.operand("byte_shift"))
    shift = (constant_integer(value) if value else None) or 0
    if shift + needed > buffer[0]:
        start = f" from byte {shift}" if shift else ""
        message = f"this view needs {needed} bytes{start}, but its buffer has {buffer[0]}"
        yield LINT.finding(form.result, message)
