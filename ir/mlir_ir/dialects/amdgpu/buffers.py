"""Raw buffers, and the accesses to them."""

from mlir_ir.dialects.shared.dimensions import one_index_per_dimension
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.memrefs import (
    lies_in,
)
from mlir_ir.dialects.shared.instructions.options import (
    has,
    is_typed,
    rule,
)
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import (
    StridedLayoutAttr,
)
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.layouts import contiguous_strides
from mlir_ir.model.types import (
    MemRefType,
)
from mlir_ir.ods.term_format import make_attribute

_ATOMICS = ("cmpswap", "fadd", "fmax", "smax", "umin")
_ACCESSES = ("load", "store", *(f"atomic_{name}" for name in _ATOMICS))


@rule(*(f"amdgpu.raw_buffer_{name}" for name in _ACCESSES))
def buffer_is_global_and_fully_indexed(form: Form) -> Findings:
    yield from lies_in(form.operand("memref"), "the buffer", "global")
    yield from one_index_per_dimension(form.operand("memref"), form.group("indices"))


@rule("amdgpu.fat_raw_buffer_cast")
def cast_changes_only_the_space_and_the_offset(form: Form) -> Findings:
    source = form.operand("source").type
    if not isinstance(source, MemRefType):
        return
    layout = source.layout
    if layout and has(form, "resetOffset"):
        if not isinstance(layout, StridedLayoutAttr):
            message = f"resetOffset needs a strided layout, not {layout}"
            yield Finding("invalid-layout", type_span(form.operand("source")), message)
            return
        is_plain = source.static or source.rank <= 1
        is_plain = is_plain and layout.strides == contiguous_strides(source.shape)
        layout = None if is_plain else StridedLayoutAttr(layout.strides)
    space = make_attribute(form.dialects, "amdgpu.address_space", value="fat_raw_buffer")
    wanted = MemRefType(source.shape, source.element, layout, space)
    yield from is_typed(form.result, "the result", wanted)
