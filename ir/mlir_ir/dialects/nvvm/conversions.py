"""Conversions to and from narrow floats."""

from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    forbids,
    needs_only_if,
    option,
    rule,
    takes,
)
from mlir_ir.model.form import Form
from mlir_ir.ods.enums import case

_EXPONENT = "f8E8M0FNU"
# By how an op's name spells them.
_FORMATS = {"f4": ("f4E2M1FN",), "f6": ("f6E2M3FN", "f6E3M2FN"), "f8": ("f8E4M3FN", "f8E5M2")}
_NARROWING = (
    "f16x2.to.f8x2",
    "f32x2.to.f4x2",
    "f32x2.to.f6x2",
    *(f"f32x4.to.{it}x4" for it in _FORMATS),
)


@rule(*(f"nvvm.convert.{name}" for name in _NARROWING))
def result_has_a_format_of_its_width(form: Form) -> Findings:
    return takes(form, form.name, "dstTy", *_FORMATS[form.name.rpartition(".")[2][:2]])


@rule(*(f"nvvm.convert.{width}x2.to.f16x2" for width in _FORMATS), until="22")
def source_has_a_format_of_its_width(form: Form) -> Findings:
    return takes(form, form.name, "srcType", *_FORMATS[form.name.split(".")[2][:2]])


@rule("nvvm.convert.float.to.tf32")
def tf32_has_its_rounding(form: Form) -> Findings:
    yield from takes(form, "tf32", "rnd", "rn", "rz", "rna")
    if case(form, "rnd") == "rna":
        yield from forbids(form, "rounding by rna", "relu")


@rule("nvvm.convert.f32x2.to.f16x2", "nvvm.convert.f32x2.to.bf16x2")
def random_bits_go_with_stochastic_rounding(form: Form) -> Findings:
    yield from takes(form, form.name, "rnd", "rn", "rz", "rs")
    rounding = case(form, "rnd")
    yield from needs_only_if(rounding == "rs", form, f"rounding by {rounding}", "random_bits")


@rule("nvvm.convert.f32x2.to.f8x2")
def f32_narrows_to_a_byte(form: Form) -> Findings:
    return _byte_format_has_its_rounding(form)


@rule("nvvm.convert.bf16x2.to.f8x2", since="23")
def bf16_narrows_to_a_byte(form: Form) -> Findings:
    return _byte_format_has_its_rounding(form)


def _byte_format_has_its_rounding(form: Form) -> Findings:
    yield from takes(form, form.name, "dstTy", *_FORMATS["f8"], _EXPONENT)
    if (result := str(option(form, "dstTy"))) == _EXPONENT:
        yield from takes(form, result, "rnd", "rz", "rp")
        yield from forbids(form, f"a conversion to {result}", "relu")
    else:
        yield from takes(form, result, "rnd", "rn")
        yield from takes(form, result, "sat", "satfinite")


@rule("nvvm.convert.bf16x2.to.f8x2", until="22")
def bf16_narrows_to_an_exponent(form: Form) -> Findings:
    yield from takes(form, form.name, "dstTy", _EXPONENT)
    yield from takes(form, _EXPONENT, "rnd", "rz", "rp")


@rule("nvvm.convert.f8x2.to.bf16x2", until="22")
def bf16_widens_from_an_exponent(form: Form) -> Findings:
    return takes(form, form.name, "srcType", _EXPONENT)


@rule("nvvm.convert.f8x2.to.bf16x2", since="23")
def exponent_widens_unchanged(form: Form) -> Findings:
    if option(form, "srcType") == _EXPONENT:
        yield from takes(form, _EXPONENT, "sat", "none")
        yield from forbids(form, f"a conversion from {_EXPONENT}", "scaleFactor", "relu")
