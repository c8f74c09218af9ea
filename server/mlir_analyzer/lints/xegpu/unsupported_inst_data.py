"""The `inst_data` of a block access or a dpas is a shape that no Xe2 instruction has.

The op would be unrolled into tiles that the GPU cannot execute. The shapes are those of Intel's
`cl_intel_subgroup_2d_block_io` and `cl_intel_subgroup_matrix_multiply_accumulate`. Only `inst_data`
is judged, so workgroup shapes, SIMT shapes and ops that are not yet unrolled are fine. A load that
says neither `packed` nor `transpose` may have the shape of either, since lowering can still add
them. A load or a prefetch may also be as wide as the blocks that one instruction moves together.

```mlir
!tile = !xegpu.tensor_desc<32x32xf32, #xegpu.layout<inst_data = [16, 16]>>
func.func @f(%value: vector<32x32xf32>, %tile: !tile) {
  xegpu.store_nd %value, %tile[0, 0] : vector<32x32xf32>, !tile
  return
}
```
"""

from collections.abc import Iterator

from mlir_analyzer.lints.xegpu.dpas_layouts import matrices
from mlir_ir.dialects.xegpu import xe2
from mlir_ir.dialects.xegpu.block_ops import transposition
from mlir_ir.dialects.xegpu.descriptors import TensorDesc, per_word
from mlir_ir.dialects.xegpu.distribution import stated_layout
from mlir_ir.dialects.xegpu.memory import accessed, fitting_descriptor
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import bit_width, dims, element_of
from mlir_ir.ods.hooks import Context, ContextRule

_VERBS = {"xegpu.load_nd": "load", "xegpu.store_nd": "store", "xegpu.prefetch_nd": "prefetch"}


def rule_for(form: Form) -> ContextRule | None:
    if form.name == "xegpu.dpas":
        return _tiles_are_one_dpas
    finding = _block_fault(form) if form.name in _VERBS else None
    return (lambda op, context: (finding,)) if finding else None


def _block_fault(form: Form) -> Finding | None:
    desc, stated = fitting_descriptor(form), stated_layout(form, accessed(form))
    tile = stated.layout.inst_data if stated else None
    if not desc or not stated or not tile or len(tile) != 2:
        return None
    if not (bits := bit_width(desc.element)):
        return None
    manner, usual, later = _instructions(form, desc, bits)
    if any(blocks.cover(*tile) for blocks in (*usual, *later)):
        return None
    message = f"Xe2 has no {manner} of {dims(tile)} {desc.element}"
    if usual:
        message += "; it takes " + ", or ".join(_worded(it.rows, it.columns) for it in usual)
    at = form.at(stated.attribute) or type_span(accessed(form))
    return Finding("unsupported-inst-data", at, message, "warning")


def _instructions(
    form: Form, desc: TensorDesc, bits: int
) -> tuple[str, list[xe2.Blocks], list[xe2.Blocks]]:
    """What the access is called, its shapes, and those that lowering may yet make possible."""
    verb = _VERBS[form.name]
    if verb != "load":
        shapes = xe2.block_stores(bits) if verb == "store" else xe2.block_prefetches(bits)
        return f"block {verb}", shapes, []
    packed, transposed = "packed" in form.attributes, transposition(form, desc) == (1, 0)
    # Narrow elements are transposed as the whole words that they fill.
    words = xe2.block_loads(max(bits, 32), transposed=True)
    turned = [blocks._replace(columns=blocks.columns * per_word(desc.element)) for blocks in words]
    if transposed:
        return "transposed block load", turned, []
    if packed:
        return "packed block load", xe2.block_loads(bits, packed=True), []
    return "block load", xe2.block_loads(bits), [*xe2.block_loads(bits, packed=True), *turned]


def _worded(rows: tuple[int, ...], columns: int) -> str:
    *most, last = rows
    heights = f"{', '.join(map(str, most))} or {last}" if most else last
    return f"{heights} rows of {columns}"


def _tiles_are_one_dpas(op: Operation, context: Context) -> Iterator[Finding]:
    element = element_of(op.form.operands[0].type)
    depth = xe2.dpas_depth(bit_width(element) or 0)
    rows, columns = xe2.DPAS_ROWS, xe2.DPAS_COLUMNS
    for matrix in matrices(op, context):
        tile = matrix.layout.inst_data
        # An operand may be loaded in larger tiles than it is multiplied in.
        if not tile or len(tile) != 2 or matrix.inherited:
            continue
        if depth is None:
            message = f"Xe2 has no dpas of {element}"
            yield Finding("unsupported-inst-data", matrix.at, message, "warning")
            return
        heights = (depth,) if matrix.role == "B" else rows
        width = depth if matrix.role == "A" else columns
        if tile[0] not in heights or tile[1] != width:
            role = matrix.role if matrix.role in ("A", "B") else "the result"
            message = (
                f"Xe2 has no dpas of {element} in which {role} is {dims(tile)};"
                f" it takes {_worded(heights, width)}"
            )
            yield Finding("unsupported-inst-data", matrix.at, message, "warning")
