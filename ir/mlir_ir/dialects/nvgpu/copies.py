"""Copies into and out of shared memory."""

from mlir_ir.dialects.shared.dimensions import number, one_index_per_dimension, shaped
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.memrefs import (
    elements_agree,
    lies_in,
    rows_are_contiguous,
)
from mlir_ir.dialects.shared.instructions.options import (
    forbids,
    has,
    rule,
)
from mlir_ir.findings import Finding, counted, either
from mlir_ir.model.form import Form
from mlir_ir.model.types import (
    bit_width,
    dims,
)


@rule("nvgpu.device_async_copy")
def copy_moves_whole_words_to_shared_memory(form: Form) -> Findings:
    source, destination = form.operand("src"), form.operand("dst")
    yield from lies_in(destination, "the destination", "workgroup")
    yield from elements_agree(source, destination)
    for memref, indices in (source, "srcIndices"), (destination, "dstIndices"):
        yield from rows_are_contiguous(memref)
        yield from one_index_per_dimension(memref, form.group(indices))
    element, count = shaped(source).element, number(form, "dstElements")
    if width := bit_width(element):
        size, bypasses = width * count // 8, has(form, "bypassL1")
        if size not in (sizes := (16,) if bypasses else (4, 8, 16)):
            variant = "a copy with bypassL1" if bypasses else "a copy"
            message = f"{variant} moves {either(sizes)} bytes, but {count} of {element} are {size}"
            yield Finding("invalid-attribute", form.at("dstElements"), message)


@rule("nvgpu.ldmatrix")
def load_gives_one_register_for_each_tile(form: Form) -> Findings:
    yield from lies_in(form.operand("srcMemref"), "the source", "workgroup")
    element, tiles = shaped(form.result).element, number(form, "numTiles")
    if not (width := bit_width(element)):
        return
    if width > 32:
        yield Finding("invalid-type", form.result, f"{element} does not fit a 32-bit register")
    if width != 16:
        yield from forbids(form, f"a load of {element}, which is not 16 bits wide,", "transpose")
    if (shape := shaped(form.result).shape) != (wanted := (tiles, 32 // width)):
        message = f"with {counted(tiles, 'tile')}, a thread gets {dims(wanted)}, not {dims(shape)}"
        yield Finding("shape-mismatch", form.result, message)
