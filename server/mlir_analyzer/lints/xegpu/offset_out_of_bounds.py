"""A constant offset puts an access outside its `mem_desc`, or outside its memref.

The hardware does not check accesses to shared memory, nor those through a descriptor that has
`boundary_check = false`. Such an access reads or overwrites whatever lies beside the matrix. An
offset counts as constant if it is a number, or the result of a constant op.

```mlir
func.func @f(%matrix: !xegpu.mem_desc<32x32xf16>) -> vector<8x16xf16> {
  %tile = xegpu.load_matrix %matrix[32, 0] : !xegpu.mem_desc<32x32xf16> -> vector<8x16xf16>
  return %tile : vector<8x16xf16>
}
```
"""

from collections.abc import Iterator

from mlir_analyzer.lints import Lint
from mlir_ir.dialects.shared.constants import constant_integer
from mlir_ir.dialects.shared.index_lists import entry_span, mixed_list, static_list
from mlir_ir.dialects.xegpu.descriptors import MemDesc
from mlir_ir.dialects.xegpu.memory import accessed, fitting_descriptor, moved
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Operand
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import DYNAMIC, MemRefType, Shape, dims, shape_of
from mlir_ir.ods.hooks import Context, ContextRule

_CREATE = "xegpu.create_nd_tdesc"
_BLOCK_OPS = (_CREATE, "xegpu.load_nd", "xegpu.store_nd")

LINT = Lint("offset-out-of-bounds", "warning")


@LINT.rule_for
def rule_for(form: Form) -> ContextRule | None:
    if form.name in ("xegpu.load_matrix", "xegpu.store_matrix"):
        return _tile_lies_in_the_matrix
    if form.name not in _BLOCK_OPS or "const_offsets" not in form.attributes:
        return None
    desc = fitting_descriptor(form)
    return _block_lies_in_the_memref if desc and not desc.boundary_check else None


def _tile_lies_in_the_matrix(op: Operation, _: Context) -> Iterator[Finding]:
    matrix, tile = MemDesc.of(op.form.operand("mem_desc").type), shape_of(moved(op.form).type)
    if matrix:
        # Of a lane's share, only where it starts is known.
        extent = tile if len(tile) == matrix.rank else ()
        yield from _outside(op, extent, matrix.shape, f"{dims(matrix.shape)} mem_desc")


def _block_lies_in_the_memref(op: Operation, context: Context) -> Iterator[Finding]:
    maker: Operation | None = op
    if op.name != _CREATE:
        operand = accessed(op.form)
        value = op.value(operand) if isinstance(operand, Operand) else None
        maker = context.definition(value) if value else None
    if maker is None or maker.name != _CREATE or not maker.form.valid:
        return
    if maker is not op and any(static_list(maker.form, "const_offsets")):
        return
    source, desc = maker.form.operand("source").type, fitting_descriptor(op.form)
    if desc and isinstance(source, MemRefType):
        shape = static_list(maker.form, "const_shape") or source.shape
        extent = (*desc.shape[:-1], desc.shape[-1] * desc.array_length)
        what = f"{dims(shape)} memref, and the boundary check is off"
        yield from _outside(op, extent, shape, what)


def _outside(op: Operation, extent: Shape, shape: Shape, what: str) -> Iterator[Finding]:
    """Offsets and extents that are fewer than the dimensions belong to the last ones."""
    entries = mixed_list(op.form, "const_offsets", "offsets")
    if len(entries) > len(shape):
        return
    first, lengths = len(shape) - len(entries), (1,) * len(shape) + extent
    for index, entry in enumerate(entries):
        value = op.value(entry) if isinstance(entry, Operand) else None
        given = constant_integer(value) if value else None
        offset = entry if isinstance(entry, int) else given
        dim = first + index
        size, length = shape[dim], max(lengths[dim - len(shape)], 1)
        if offset is None or (offset >= 0 and (size == DYNAMIC or offset + length <= size)):
            continue
        if 0 <= offset < size:
            reach = f"{length} elements from offset {offset} in dimension {dim} run past"
        else:
            reach = f"offset {offset} in dimension {dim} is outside"
        at = entry if isinstance(entry, Operand) else entry_span(op.form, "const_offsets", index)
        yield LINT.finding(at, f"{reach} the {what}")
        return
