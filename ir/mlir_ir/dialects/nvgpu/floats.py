"""Reciprocals, and conversions between floats."""

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    forbids,
    has,
    needs,
    needs_only_if,
    rule,
    takes,
)
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Typed, type_span
from mlir_ir.model.types import (
    bit_width,
    element_of,
    shape_of,
)
from mlir_ir.ods.enums import case

_EXPONENT = "f8E8M0FNU"


@rule("nvgpu.rcp", until="22")
def reciprocal_rounds_approximately(form: Form) -> Findings:
    yield from takes(form, form.name, "rounding", "approx")
    yield from needs(form, form.name, "ftz")


@rule("nvgpu.rcp", since="23")
def reciprocal_is_approximate(form: Form) -> Findings:
    yield from takes(form, form.name, "rounding", "none")
    for name in "approx", "ftz":
        if not has(form, name):
            yield Finding("invalid-attribute", form.at(name), f"{form.name} needs {name} = true")


@rule("nvgpu.truncf", since="23")
def narrowing_has_a_rounding_for_its_types(form: Form) -> Findings:
    source, result = element_of(form.operand("in").type), element_of(form.result.type)
    yield from _changes_only_the_width(form, form.operand("in"), form.result)
    variant, roundings = f"{source} to {result}", ["rn"]
    if result.text == _EXPONENT:
        roundings = ["rz", "rp"]
    elif source.text == "f32" and bit_width(result) == 16:
        roundings = ["rn", "rz", "rs"]
    yield from takes(form, variant, "rnd", *roundings)
    rounding = case(form, "rnd")
    yield from needs_only_if(rounding == "rs", form, f"rounding by {rounding}", "random_bits")


@rule("nvgpu.extf", since="23")
def widening_has_options_for_its_types(form: Form) -> Findings:
    source, result = element_of(form.operand("in").type), element_of(form.result.type)
    yield from _changes_only_the_width(form, form.result, form.operand("in"))
    yield from takes(form, form.name, "rnd", "rn")
    if source.text == _EXPONENT and result.text not in ("bf16", "f32"):
        yield Finding("invalid-cast", form.result, f"{source} widens to bf16 or f32, not {result}")
    if result.text == "bf16":
        yield from forbids(form, "a conversion to bf16", "relu")


def _changes_only_the_width(form: Form, wide: Typed, narrow: Typed) -> Findings:
    if shape_of(wide.type) != shape_of(narrow.type):
        message = f"{form.operand('in').type} and {form.result.type} must have one shape"
        yield Finding("shape-mismatch", form.result, message)
    wider, narrower = element_of(wide.type), element_of(narrow.type)
    if (bit_width(wider) or 0) <= (bit_width(narrower) or 0):
        yield Finding("invalid-cast", form.result, f"{narrower} must be narrower than {wider}")
    if bit_width(wider) not in (16, 32, 64):
        message = f"the wider type must have 16, 32 or 64 bits, but is {wider}"
        yield Finding("invalid-type", type_span(wide), message)
