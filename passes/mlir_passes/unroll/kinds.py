"""Which ops are unrolled, and by which class."""

from mlir_ir.model.operation import Operation
from mlir_ir.model.types import UNKNOWN
from mlir_passes.patterns import is_checked
from mlir_passes.unroll import block_ops, matrix_ops, scatter_ops, vector_ops
from mlir_passes.unroll.layouts import states_inst_data
from mlir_passes.unroll.pattern import UnrollPattern

_SCATTERED = ("create_tdesc", "update_offset", "prefetch", "load", "store", "atomic_rmw")
_XEGPU: dict[str, type[UnrollPattern]] = {
    "xegpu.create_nd_tdesc": block_ops.CreateBlock,
    "xegpu.update_nd_offset": block_ops.UpdateBlock,
    "xegpu.prefetch_nd": block_ops.PrefetchBlock,
    "xegpu.load_nd": block_ops.LoadBlock,
    "xegpu.store_nd": block_ops.StoreBlock,
    **{f"xegpu.{name}": scatter_ops.Scattered for name in _SCATTERED},
    "xegpu.load_matrix": matrix_ops.MatrixAccess,
    "xegpu.store_matrix": matrix_ops.MatrixAccess,
    "xegpu.dpas": matrix_ops.Product,
    "xegpu.dpas_mx": matrix_ops.Product,
    "xegpu.convert_layout": vector_ops.ConvertLayout,
}
_VECTOR: dict[str, type[UnrollPattern]] = {
    "vector.transpose": vector_ops.Transpose,
    "vector.broadcast": vector_ops.Broadcast,
    "vector.shape_cast": vector_ops.ShapeCast,
    "vector.step": vector_ops.Step,
    "vector.multi_reduction": vector_ops.Reduction,
    "vector.create_mask": vector_ops.CreateMask,
    "vector.constant_mask": vector_ops.ConstantMask,
}


def is_readable(op: Operation) -> bool:
    """Whether the op's own types are known, and so are those of the values that it uses."""
    return is_checked(op) and all(value and value.type is not UNKNOWN for value in op.operands)


def kind_of(op: Operation) -> type[UnrollPattern] | None:
    """An op of another dialect than XeGPU counts only if it has `inst_data`."""
    if not op.form.understood:
        return None
    if kind := _XEGPU.get(op.name):
        return kind
    if not states_inst_data(op):
        return None
    return vector_ops.Elementwise if vector_ops.is_elementwise(op) else _VECTOR.get(op.name)
