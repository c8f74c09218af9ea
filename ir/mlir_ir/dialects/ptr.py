"""The ptr dialect."""

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.types import DialectType, MemRefType, ShapedType, shape_of
from mlir_ir.ods.hooks import verifies


@verifies("ptr.to_ptr", "ptr.from_ptr")
@first_fault
def cast_stays_in_its_memory_space(form: Form) -> Findings:
    ends = form.operands[0], form.result
    other, pointer = ends if form.name == "ptr.to_ptr" else reversed(ends)
    if not isinstance(pointer.type, DialectType):
        return
    if isinstance(other.type, DialectType) and other.type.name == pointer.type.name:
        yield Finding("invalid-cast", other, f"{other.type} is a plain pointer already")
    space = pointer.type.params["memorySpace"]
    if isinstance(other.type, MemRefType) and other.type.memory_space != space:
        yield Finding("memory-space-mismatch", other, f"{other.type} is not in {space}")


@verifies("ptr.ptr_diff")
def difference_has_the_shape_of_the_pointers(form: Form) -> Findings:
    source, result = form.operands[0].type, form.result.type
    if isinstance(source, ShapedType) and (
        type(source) is not type(result) or source.shape != shape_of(result)
    ):
        yield Finding("shape-mismatch", form.result, f"{result} is not shaped like {source}")
