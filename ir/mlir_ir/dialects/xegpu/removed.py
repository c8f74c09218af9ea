"""What MLIR 23 has in place of the forms that it removed."""

from mlir_ir.dialects.xegpu.descriptors import TensorDesc
from mlir_ir.dialects.xegpu.memory import accessed
from mlir_ir.model.form import Form
from mlir_ir.model.types import IntegerType, MemRefType
from mlir_ir.ods.hooks import words_replacement


@words_replacement("xegpu.create_nd_tdesc", "xegpu.update_nd_offset")
def offsets_go_on_accesses(form: Form) -> str | None:
    if "const_offsets" not in form.attributes:
        return None
    return "offsets now go on each access, as in `xegpu.load_nd %tile[%row, %column]`"


@words_replacement("xegpu.prefetch_nd", "xegpu.load_nd", "xegpu.store_nd")
def accesses_need_offsets(form: Form) -> str | None:
    desc = TensorDesc.of(accessed(form).type)
    if desc is None or "const_offsets" in form.attributes:
        return None
    return f"an access now takes its offsets, as in `%tile{[0] * desc.rank}`"


@words_replacement(
    "xegpu.create_tdesc", "xegpu.update_offset", "xegpu.prefetch", "xegpu.load", "xegpu.store"
)
def scattered_accesses_take_a_base(form: Form) -> str | None:
    if isinstance(accessed(form).type, MemRefType | IntegerType):
        return None
    return "each access now takes a base and offsets, as in `xegpu.load %base[%offsets], %mask`"
