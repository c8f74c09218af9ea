"""The rounding, saturation and flushing that each type's arithmetic has."""

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    forbids,
    has,
    needs_only_if,
    rule,
    takes,
)
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.model.types import (
    element_of,
)
from mlir_ir.ods.enums import case

_HALVES = ("f16", "bf16")


@rule("nvvm.addf", "nvvm.subf", since="23")
def sum_has_modes_that_its_type_has(form: Form) -> Findings:
    element = element_of(form.result.type).text
    if element in _HALVES:
        yield from takes(form, element, "rnd", "none", "rn")
    yield from _flushing_and_saturation_fit(form, element)
    if element == "f16" and case(form, "sat") == "none":
        yield from forbids(form, "an f16 sum that does not saturate", "ftz")


@rule("nvvm.fma", since="23")
def fma_has_modes_that_its_type_has(form: Form) -> Findings:
    element = element_of(form.result.type).text
    yield from _rounds(form)
    if element in _HALVES:
        yield from takes(form, element, "rnd", "rn")
    else:
        yield from forbids(form, f"an fma of {element}", "relu", "oob")
    yield from _flushing_and_saturation_fit(form, element)
    if case(form, "sat") == "sat":
        yield from forbids(form, "an fma that saturates", "relu", "oob")
    if has(form, "ftz"):
        yield from forbids(form, "an fma with ftz", "oob")


@rule("nvvm.sqrt", since="23")
def root_is_rounded(form: Form) -> Findings:
    yield from _rounds(form)
    if form.result.type.text == "f64":
        yield from forbids(form, "a root of f64", "ftz")


@rule("nvvm.divf", since="23")
def quotient_is_rounded_or_approximate(form: Form) -> Findings:
    if form.result.type.text == "f64":
        yield from forbids(form, "a division of f64", "approx", "full", "ftz")
    if has(form, "approx"):
        yield from forbids(form, "a division with approx", "full")
    if has(form, "approx") or has(form, "full"):
        yield from takes(form, "a division with approx or full", "rnd", "none")
    else:
        yield from _rounds(form)


@rule("nvvm.prmt")
def permutation_has_the_words_that_its_mode_reads(form: Form) -> Findings:
    mode = case(form, "mode")
    return needs_only_if(mode in ("default", "f4e", "b4e"), form, f"the mode {mode}", "hi")


def _rounds(form: Form) -> Findings:
    if case(form, "rnd") == "none":
        yield Finding("invalid-attribute", form.at("rnd"), "rnd must be a rounding mode, not none")


def _flushing_and_saturation_fit(form: Form, element: str) -> Findings:
    if element in ("f64", "bf16"):
        yield from takes(form, element, "sat", "none")
        yield from forbids(form, f"arithmetic on {element}", "ftz")
