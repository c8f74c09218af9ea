"""The rules of the ops on a matrix in shared local memory."""

from collections.abc import Iterator
from operator import gt

from mlir_ir.dialects.xegpu.descriptors import MemDesc
from mlir_ir.dialects.xegpu.layouts import Layout
from mlir_ir.dialects.xegpu.memory import moved
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.types import VectorType, dims, shape_of
from mlir_ir.ods.hooks import verifies

_ACCESSES = ("xegpu.load_matrix", "xegpu.store_matrix")


@verifies(*_ACCESSES, until="22")
def vector_is_moved_in_a_flat_matrix(form: Form) -> Iterator[Finding]:
    operand, value = form.operand("mem_desc"), moved(form)
    matrix, tile = MemDesc.of(operand.type), value.type
    if matrix is None or not isinstance(tile, VectorType):
        return
    if matrix.rank != 2:
        message = f"{form.name} of a vector needs a 2-D mem_desc, but this is {dims(matrix.shape)}"
        yield Finding("rank-mismatch", type_span(operand), message)
    elif "subgroup_block_io" in form.attributes and tile.rank != 2 and matrix.column_major:
        message = (
            f"subgroup_block_io of {tile} needs a row-major mem_desc,"
            f" but its strides are {list(matrix.strides)}"
        )
        yield Finding("invalid-layout", type_span(operand), message)


@verifies(*_ACCESSES)
def tile_fits_in_the_matrix(form: Form) -> Iterator[Finding]:
    """MLIR compares them only if they have the same rank."""
    matrix, value = MemDesc.of(form.operand("mem_desc").type), moved(form)
    tile = shape_of(value.type)
    if matrix and len(tile) == matrix.rank and any(map(gt, tile, matrix.shape)):
        message = f"a {dims(tile)} tile does not fit in a {dims(matrix.shape)} mem_desc"
        yield Finding("shape-mismatch", type_span(value), message)


@verifies(*_ACCESSES)
def block_io_is_contiguous(form: Form) -> Iterator[Finding]:
    if "subgroup_block_io" not in form.attributes:
        return
    matrix, value = MemDesc.of(form.operand("mem_desc").type), moved(form)
    layout = Layout.of(form.attributes.get("layout"))
    if not isinstance(value.type, VectorType):
        message = f"subgroup_block_io moves a vector, not one {value.type}"
        yield Finding("invalid-type", type_span(value), message)
    elif matrix and layout and (why := _lanes_fault(layout, matrix)):
        yield Finding("invalid-layout", form.at("layout"), f"with subgroup_block_io, {why}")


def _lanes_fault(layout: Layout, matrix: MemDesc) -> str | None:
    lanes, data = layout.lane_layout, layout.lane_data
    if not lanes or not data:
        return None
    if any(size != 1 for size in data[:-1]):
        return f"only the last size in lane_data may be above 1, but it is {list(data)}"
    if any(count != size for count, size in zip(lanes, matrix.block, strict=False)):
        return f"lane_layout = {list(lanes)} must equal the mem_desc's block, {list(matrix.block)}"
    for dim, (count, stride) in enumerate(zip(lanes, matrix.strides, strict=False)):
        if count != 1 and stride != 1:
            return f"the lanes lie along dimension {dim}, so its stride must be 1, not {stride}"
    return None
