"""The intrinsics whose types are related in ways that their definitions cannot state."""

from collections.abc import Iterator

from mlir_ir.dialects.llvm.predicates import is_scalable
from mlir_ir.dialects.llvm.types import members
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.model.types import VectorType, bit_width, element_of, with_element
from mlir_ir.ods.hooks import verifies

_MAX_VECTOR_BITS = 2**17


@verifies("llvm.intr.sincos")
def result_holds_a_sine_and_a_cosine(form: Form) -> Iterator[Finding]:
    angle = form.operands[0].type
    if differ(members(form.result.type), [angle, angle]):
        message = f"the result must be a struct of two {angle}, not {form.result.type}"
        yield Finding("type-mismatch", form.result, message)


@verifies("llvm.intr.masked.gather", "llvm.intr.masked.scatter")
def each_lane_has_a_pointer(form: Form) -> Iterator[Finding]:
    pointers, lanes = form.operand("ptrs"), (form.optional_operand("value") or form.result).type
    if differ(pointers.type, needed := with_element(lanes, element_of(pointers.type))):
        message = f"the pointers are {pointers.type}, but {lanes} needs {needed}"
        yield Finding("shape-mismatch", pointers, message)


@verifies("llvm.intr.vector.insert", "llvm.intr.vector.extract")
def vectors_are_of_bounded_size(form: Form) -> Iterator[Finding]:
    for typed in (form.operand("srcvec"), form.result):
        if isinstance(vector := typed.type, VectorType):
            bits = vector.size * (bit_width(vector.element) or 0)
            if bits > _MAX_VECTOR_BITS:
                message = f"{vector} has {bits} bits, but the most is {_MAX_VECTOR_BITS}"
                yield Finding("invalid-type", typed, message)
                return


@verifies("llvm.intr.vector.interleave2")
def interleaving_keeps_scalability(form: Form) -> Iterator[Finding]:
    half, whole = form.operands[0].type, form.result.type
    if is_scalable(half) != is_scalable(whole):
        message = f"{half} and {whole} must be both scalable or both fixed"
        yield Finding("shape-mismatch", form.result, message)
