"""The ptr dialect."""

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.model.types import DialectType, MemRefType, ShapedType, shape_of
from mlir_ir.ods.hooks import verifies

_MASKED = ("ptr.gather", "ptr.scatter", "ptr.masked_load", "ptr.masked_store")
# The orderings that each access cannot have, by their numbers.
_UNFIT = {"ptr.load": {4: "release", 5: "acq_rel"}, "ptr.store": {3: "acquire", 5: "acq_rel"}}


@verifies(*_UNFIT, *_MASKED)
def alignment_is_a_power_of_two(form: Form) -> Findings:
    alignment = form.attr("alignment", IntegerAttr)
    if alignment and (alignment.value <= 0 or alignment.value.bit_count() != 1):
        message = f"an alignment is a power of 2, not {alignment.value}"
        yield Finding("invalid-attribute", form.at("alignment"), message)


@verifies(*_UNFIT)
def atomic_access_is_possible(form: Form) -> Findings:
    ordering, at = number(form, "ordering"), form.at("ordering")
    if unfit := _UNFIT[form.name].get(ordering):
        yield Finding("invalid-attribute", at, f"a {form.name} cannot be {unfit}")
    elif ordering and "alignment" not in form.attributes:
        yield Finding("missing-attribute", at, "an atomic access needs an alignment")
    elif not ordering and "syncscope" in form.attributes:
        yield Finding("invalid-attribute", at, "only an atomic access has a syncscope")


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
    if isinstance(other.type, MemRefType) and differ(other.type.memory_space, space):
        yield Finding("memory-space-mismatch", other, f"{other.type} is not in {space}")


@verifies("ptr.ptr_diff")
def difference_has_the_shape_of_the_pointers(form: Form) -> Findings:
    source, result = form.operands[0].type, form.result.type
    if isinstance(source, ShapedType) and (
        type(source) is not type(result) or source.shape != shape_of(result)
    ):
        yield Finding("shape-mismatch", form.result, f"{result} is not shaped like {source}")
