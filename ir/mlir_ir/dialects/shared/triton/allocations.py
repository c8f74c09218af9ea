"""What the ops on shared memory and those on tensor memory have in common."""

from collections.abc import Collection

from mlir_ir.dialects.shared.triton.encodings import kind_of
from mlir_ir.dialects.shared.triton.rules import Findings, same_contents, same_element, spelt
from mlir_ir.dialects.shared.triton.types import buffer, encoding_of, layout_of
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.types import dims
from mlir_ir.ods.constraints.places import role


def is_in(form: Form, value: Typed, space: str) -> Findings:
    if (given := kind_of(buffer(value.type).space)) != space:
        message = f"{role(form, value)} is in #{given}, but {form.name} needs #{space}"
        yield Finding("memory-space-mismatch", type_span(value), message)


def has_layout(form: Form, value: Typed, allowed: Collection[str]) -> Findings:
    if kind_of(encoding := encoding_of(value.type)) not in allowed:
        wanted = " or ".join(f"#{kind}" for kind in allowed)
        message = f"the layout of {role(form, value)} is {spelt(form, encoding)}, but must be a"
        yield Finding("invalid-layout", type_span(value), f"{message} {wanted}")


def allocates_a_whole_buffer(form: Form, space: str) -> Findings:
    result, source = form.result, form.optional_operand("src")
    view = buffer(result.type)
    yield from is_in(form, result, space)
    if view.shape != view.allocation:
        message = f"a new buffer of {dims(view.shape)} cannot be part of {dims(view.allocation)}"
        yield Finding("shape-mismatch", result, message)
    if source:
        yield from same_contents(form, result, source)
    elif not view.mutable:
        message = "a buffer with no initial value must say `mutable` in its type"
        yield Finding("invalid-type", result, message)


def is_a_view_of_its_source(form: Form) -> Findings:
    """A part of a buffer keeps its elements and its allocation."""
    source = form.operand("src")
    yield from same_element(form, form.result, source)
    allocation, wanted = buffer(form.result.type).allocation, buffer(source.type).allocation
    if allocation != wanted:
        message = f"the result's type must end with the shape of its allocation, {dims(wanted)}"
        yield Finding("shape-mismatch", form.result, message)


def stays_in_its_blocks(form: Form, value: Typed) -> Findings:
    """A slice that leaves out some block's part may start in another block's memory."""
    view, layout = buffer(value.type), layout_of(value.type)
    if layout.clipped(view.shape[-len(layout.shape) :]).bases["block"] != layout.bases["block"]:
        message = f"{role(form, value)} is a slice across CTAs, which {form.name} cannot take"
        yield Finding("invalid-layout", type_span(value), message)
