"""The rules of the ops that allocate and copy device memory."""

from collections.abc import Iterator

from mlir_ir.dialects.gpu.attributions import address_space
from mlir_ir.findings import Finding, Fix
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.model.types import MemRefType, compatible, dims, element_of, shape_of
from mlir_ir.ods.hooks import verifies


@verifies("gpu.alloc")
def allocation_is_sized_as_on_the_host(form: Form) -> Iterator[Finding]:
    # Most kernels allocate nothing, and should not pay for loading the memref dialect.
    from mlir_ir.dialects.memref.allocation import operands_give_dynamic_sizes_and_symbols

    yield from operands_give_dynamic_sizes_and_symbols(form)


@verifies("gpu.memcpy")
def copy_keeps_shape_and_elements(form: Form) -> Iterator[Finding]:
    target, source = form.operand("dst").type, form.operand("src")
    at, shapes = source.type_span or source, (shape_of(source.type), shape_of(target))
    if differ(element_of(source.type), element_of(target)):
        message = f"this copies {element_of(source.type)} elements into {target}"
        yield Finding("element-type-mismatch", at, message)
    elif not compatible(*shapes):
        message = f"this copies a shape of {dims(shapes[0])} into {target}"
        yield Finding("shape-mismatch", at, message)


@verifies("gpu.dynamic_shared_memory")
def shared_memory_is_dynamic_and_in_the_workgroup(form: Form) -> Iterator[Finding]:
    type_, right = form.result.type, "memref<?xi8, #gpu.address_space<workgroup>>"
    if not isinstance(type_, MemRefType) or not type_.exact:
        return
    if type_.static or address_space(type_) != "workgroup":
        message = f"dynamic shared memory is {right}, not {type_}"
        yield Finding("invalid-type", form.result, message, fix=Fix(f"Change to {right}", right))
