"""Ops that read or write elements by their coordinates."""

from collections.abc import Iterator

from mlir_ir.dialects.shared.dimensions import one_index_per_dimension, selection_fault, shaped
from mlir_ir.dialects.shared.index_lists import static_list
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.term import may_be_among
from mlir_ir.model.types import TensorType
from mlir_ir.ods.hooks import verifies


@verifies("tensor.extract", "tensor.insert")
def tensor_has_an_index_per_dimension(form: Form) -> Iterator[Finding]:
    tensor = form.optional_operand("tensor") or form.operand("dest")
    yield from one_index_per_dimension(tensor, form.group("indices"))


def _coordinates_fault(form: Form, attribute: str, whole: Typed, parts: Typed) -> Finding | None:
    """`parts` has, for each row of coordinates, what is left of `whole` at those coordinates."""
    tensor, indices = whole.type, form.operand("indices")
    assert isinstance(tensor, TensorType)
    picked, at, rows = static_list(form, attribute), form.at(attribute), shaped(indices).shape
    if not picked:
        return Finding("invalid-attribute", at, f"{attribute} needs at least one dimension")
    if fault := selection_fault(form, attribute, tensor):
        return fault
    if list(picked) != sorted(picked):
        return Finding("invalid-attribute", at, f"{list(picked)} must be in increasing order")
    if rows[-1:] != (len(picked),):
        message = (
            f"{attribute} has {counted(len(picked), 'dimension')}, which must be the last size"
        )
        return Finding("shape-mismatch", indices, f"{message} of {indices.type}")
    sizes = list(enumerate(tensor.shape))
    full, reduced = (
        TensorType((*rows[:-1], *rest), tensor.element, tensor.encoding)
        for rest in (
            [1 if dimension in picked else size for dimension, size in sizes],
            [size for dimension, size in sizes if dimension not in picked],
        )
    )
    if not may_be_among(parts.type, (full, reduced)):
        message = f"this is {parts.type}, but the coordinates pick {full}, or {reduced}"
        return Finding("type-mismatch", parts, message)
    return None


@verifies("tensor.gather")
def result_is_what_the_coordinates_pick(form: Form) -> Iterator[Finding]:
    if fault := _coordinates_fault(form, "gather_dims", form.operand("source"), form.result):
        yield fault


@verifies("tensor.scatter")
def source_is_what_the_coordinates_pick(form: Form) -> Iterator[Finding]:
    dest, source = form.operand("dest"), form.operand("source")
    if fault := _coordinates_fault(form, "scatter_dims", dest, source):
        yield fault


@verifies("tensor.scatter")
def scattered_coordinates_are_unique(form: Form) -> Iterator[Finding]:
    if "unique" not in form.attributes:
        yield Finding("missing-attribute", None, "a scatter must promise `unique` coordinates")
