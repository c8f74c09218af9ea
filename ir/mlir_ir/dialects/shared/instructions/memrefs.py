"""What accesses ask of a memref: its memory space, its elements and its layout."""

from mlir_ir.dialects.shared.dimensions import shaped
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.findings import Finding, either
from mlir_ir.model.affine import AffineMapAttr
from mlir_ir.model.attributes import DialectAttr, IntegerAttr
from mlir_ir.model.form import Typed, type_span
from mlir_ir.model.layouts import strides_and_offset
from mlir_ir.model.types import MemRefType

_NUMBERED = {0: "global", 1: "global", 3: "workgroup", 7: "fat_raw_buffer"}
_NAMED = ("gpu.address_space", "amdgpu.address_space")


def lies_in(memref: Typed, role: str, *spaces: str) -> Findings:
    """The default space is global."""
    space = memref.type.memory_space if isinstance(memref.type, MemRefType) else None
    name = None if space else "global"
    if isinstance(space, IntegerAttr):
        name = _NUMBERED.get(space.value)
    elif isinstance(space, DialectAttr) and space.name in _NAMED:
        name = space.params["value"]
    if name not in spaces:
        message = f"{role} must be in {either(spaces)} memory, but is {memref.type}"
        yield Finding("memory-space-mismatch", type_span(memref), message)


def elements_agree(source: Typed, destination: Typed) -> Findings:
    if shaped(source).element.text != shaped(destination).element.text:
        message = f"this copies {shaped(source).element} elements into {destination.type}"
        yield Finding("element-type-mismatch", type_span(destination), message)


def rows_are_contiguous(memref: Typed) -> Findings:
    type_ = memref.type
    if not isinstance(type_, MemRefType) or not type_.shape:
        return
    strided = strides_and_offset(type_)
    permuted = isinstance(type_.layout, AffineMapAttr) and len(type_.layout.results) > 1
    if permuted or (strided and strided[0][-1] != 1):
        message = f"the last dimension of {memref.type} must have a stride of 1"
        yield Finding("invalid-layout", type_span(memref), message)
