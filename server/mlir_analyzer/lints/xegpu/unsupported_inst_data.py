"""The `inst_data` of a block access or a dpas is a shape that no Xe2 or Xe3 instruction has.

The op would be unrolled into tiles that the GPU cannot execute. The shapes are those of Intel's
`cl_intel_subgroup_2d_block_io` and `cl_intel_subgroup_matrix_multiply_accumulate`. Only `inst_data`
is judged, so workgroup shapes, SIMT shapes and ops that are not yet unrolled are fine. A load that
says neither `packed` nor `transpose` may have the shape of either, since lowering can still add
them. A load or a prefetch may also be as wide as the blocks that one instruction moves together.

If the `gpu.module` has a target, its chip decides: Xe2 for `pvc` and `bmg`, and Xe3 for `cri`.
Other chips are not judged. With no target, a shape that either generation has is fine.

```mlir
!tile = !xegpu.tensor_desc<32x32xf32, #xegpu.layout<inst_data = [16, 16]>>
func.func @f(%value: vector<32x32xf32>, %tile: !tile) {
  xegpu.store_nd %value, %tile[0, 0] : vector<32x32xf32>, !tile
  return
}
```
"""

from collections.abc import Iterator

from mlir_analyzer.lints import Lint
from mlir_analyzer.lints.xegpu._dpas_layouts import matrices
from mlir_ir.dialects.xegpu import xe2
from mlir_ir.dialects.xegpu.block_ops import transposition
from mlir_ir.dialects.xegpu.chips import (
    HAS_SCALED_DPAS,
    SCALED_DPAS_DEPTHS,
    SCALED_DPAS_ROWS,
    generations_of,
)
from mlir_ir.dialects.xegpu.descriptors import TensorDesc, per_word
from mlir_ir.dialects.xegpu.distribution import PRODUCTS, stated_layout
from mlir_ir.dialects.xegpu.memory import accessed, fitting_descriptor
from mlir_ir.findings import Finding, Span, either
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import bit_width, dims, element_of, shape_of
from mlir_ir.ods.hooks import Context, ContextRule

_VERBS = {"xegpu.load_nd": "load", "xegpu.store_nd": "store", "xegpu.prefetch_nd": "prefetch"}

LINT = Lint("unsupported-inst-data", "warning")


@LINT.rule_for
def rule_for(form: Form) -> ContextRule | None:
    if form.name in PRODUCTS:
        return _tiles_are_one_dpas
    lack = _block_lack(form) if form.name in _VERBS else None
    return (lambda op, context: _reported(generations_of(op), *lack)) if lack else None


def _reported(generations: list[str], at: Span, lacking: str) -> Iterator[Finding]:
    if generations:
        message = f"{' and '.join(generations)} {'have' if generations[1:] else 'has'} no {lacking}"
        yield LINT.finding(at, message)


def _block_lack(form: Form) -> tuple[Span, str] | None:
    """Batch dimensions are unrolled to single blocks, so only the last two count."""
    desc, stated = fitting_descriptor(form), stated_layout(form, accessed(form))
    tile = (stated.layout.inst_data or ())[-2:] if stated else ()
    if not desc or not stated or len(tile) != 2 or not (bits := bit_width(desc.element)):
        return None
    manner, usual, later = _instructions(form, desc, bits)
    if any(blocks.cover(*tile) for blocks in (*usual, *later)):
        return None
    lacking = f"{manner} of {dims(tile)} {desc.element}"
    if usual:
        lacking += "; it takes " + ", or ".join(_worded(it.rows, it.columns) for it in usual)
    return form.at(stated.attribute) or type_span(accessed(form)), lacking


def _instructions(
    form: Form, desc: TensorDesc, bits: int
) -> tuple[str, list[xe2.Blocks], list[xe2.Blocks]]:
    """What the access is called, its shapes, and those that lowering may yet make possible."""
    verb = _VERBS[form.name]
    if verb != "load":
        shapes = xe2.block_stores(bits) if verb == "store" else xe2.block_prefetches(bits)
        return f"block {verb}", shapes, []
    order = transposition(form, desc) or ()
    packed, transposed = "packed" in form.attributes, order[-2:] == (desc.rank - 1, desc.rank - 2)
    # Narrow elements are transposed as the whole words that they fill.
    words = xe2.block_loads(max(bits, 32), transposed=True)
    turned = [blocks._replace(columns=blocks.columns * per_word(desc.element)) for blocks in words]
    if transposed:
        return "transposed block load", turned, []
    if packed:
        return "packed block load", xe2.block_loads(bits, packed=True), []
    return "block load", xe2.block_loads(bits), [*xe2.block_loads(bits, packed=True), *turned]


def _worded(rows: tuple[int, ...], columns: int) -> str:
    return f"{either(rows)} rows of {columns}"


def _tiles_are_one_dpas(op: Operation, context: Context) -> Iterator[Finding]:
    form, generations, scaled = op.form, generations_of(op), op.name == "xegpu.dpas_mx"
    if scaled:
        generations = [each for each in generations if each in HAS_SCALED_DPAS]
    verb, rank = op.name.removeprefix("xegpu."), len(shape_of(form.result.type))
    rows = SCALED_DPAS_ROWS if scaled else xe2.DPAS_ROWS
    for matrix in matrices(op, context):
        tile = matrix.layout.inst_data or ()
        # An operand may be loaded in larger tiles than it is multiplied in.
        if len(tile) not in (2, rank) or len(tile) < 2 or matrix.inherited:
            continue
        if matrix.value in (*form.group("scale_a"), *form.group("scale_b")):
            continue
        element = element_of(form.operands[matrix.role == "B"].type)
        plain = xe2.dpas_depth(bit_width(element) or 0)
        depth = SCALED_DPAS_DEPTHS.get(element.text) if scaled else plain
        if depth is None:
            yield from _reported(generations, matrix.at, f"{verb} of {element}")
            return
        heights = (depth,) if matrix.role == "B" else rows
        width = depth if matrix.role == "A" else xe2.DPAS_COLUMNS
        if tile[-2] not in heights or tile[-1] != width:
            role = matrix.role if matrix.role in ("A", "B") else "the result"
            lacking = (
                f"{verb} of {element} in which {role} is {dims(tile[-2:])};"
                f" it takes {_worded(heights, width)}"
            )
            yield from _reported(generations, matrix.at, lacking)
