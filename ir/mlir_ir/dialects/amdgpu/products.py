"""Matrix and dot products, whose operands are one lane's share."""

from math import prod

from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    forbids,
    has,
    is_typed,
    needs,
    option,
    rule,
    takes,
)
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, Operand, type_span
from mlir_ir.model.types import (
    I32,
    FloatType,
    IntegerType,
    VectorType,
    bit_width,
    element_of,
    shape_of,
)

_WAVE = 64
_SIGNS = ("unsignedA", "unsignedB")
_SMALL_SCALE, _EXPONENT = "f8E4M3FN", "f8E8M0FNU"


@rule("amdgpu.mfma")
def mfma_has_each_lane_hold_its_share(form: Form) -> Findings:
    a, b, c = form.operands
    if not _is_float(a, 4, 6, 8):
        yield from is_typed(b, "B, like A,", a.type)
    elif not _is_float(b, 4, 6, 8):
        yield _unlike(a, b)
    yield from _has_length(b, "B", _length(a))
    blocks = int(option(form, "blocks") or 0)
    # An i32 or an i64 stands for the bytes in it.
    packed = {"i32": 4, "i64": 8}.get(element_of(a.type).text, 1)
    share = number(form, "m") * blocks
    yield from _has_length(a, "A", share * number(form, "k") // _WAVE, packed)
    yield from _has_length(c, "C", share * number(form, "n") // _WAVE)
    variant, broadcast = f"a product into {element_of(c.type)}", number(form, "cbsz")
    if _is_float(c, 64):
        yield from takes(form, variant, "blgp", "none")
        yield from takes(form, variant, "cbsz", 0)
    else:
        yield from forbids(form, variant, "negateA", "negateB", "negateC")
    if broadcast in range(5):
        yield from takes(form, f"cbsz = {broadcast}", "abid", *range(2**broadcast))


@rule("amdgpu.wmma")
def wmma_has_factors_of_one_kind(form: Form) -> Findings:
    a, b, c = form.operands
    yield from _has_length(b, "B", _length(a))
    yield from _sums_its_kind(a, c)
    if not _is_float(a, 8):
        yield from _factors_agree(a, b)
    if _is_float(a):
        yield from forbids(form, "a product of floats", "clamp", *_SIGNS)


@rule("amdgpu.scaled_wmma")
def scaled_wmma_has_scales_that_suit_its_factors(form: Form) -> Findings:
    a, b, c, *scales = form.operands
    rows = number(form, "m")
    yield from _has_length(a, "A", rows * 4)
    yield from _has_length(b, "B", 64)
    yield from _has_length(c, "C", rows // 2)
    if rows == 32:
        if not _is_float(a, 4) and not _is_float(b, 4):
            message = f"a product of 32 rows needs f4E2M1FN elements, not {element_of(a.type)}"
            yield Finding("invalid-type", type_span(a), message)
        yield from takes(form, "a product of 32 rows", "a_first_scale_lane", 0)
    if all(element_of(scale.type).text == _EXPONENT for scale in scales):
        return
    for factor, scale in zip((a, b), scales, strict=True):
        wanted = _SMALL_SCALE if _is_float(factor, 4) else _EXPONENT
        if element_of(scale.type).text != wanted:
            message = f"unless both scales are {_EXPONENT}, that of {factor.type} must be {wanted}"
            yield Finding("element-type-mismatch", type_span(scale), message)


@rule("amdgpu.sparse_mfma", until="22")
def sparse_mfma_picks_a_set_of_indices_in_22(form: Form) -> Findings:
    yield from _sparse_shares_fit(form, _WAVE)
    yield from _index_sets_fit(form, 2 if _width(form.operands[0]) == 8 else 4)


@rule("amdgpu.sparse_mfma", since="23")
def sparse_mfma_picks_a_set_of_indices(form: Form) -> Findings:
    yield from _sparse_shares_fit(form, _WAVE)
    sizes = number(form, "m"), number(form, "k")
    if _width(form.operands[0]) == 8:
        yield from _index_sets_fit(form, 1 if sizes in ((16, 128), (32, 64)) else 2)
    else:
        yield from _index_sets_fit(form, 4 if sizes in ((16, 32), (32, 16)) else 2)


@rule("amdgpu.sparse_wmma", since="23")
def sparse_wmma_has_each_lane_hold_its_share(form: Form) -> Findings:
    a, _, c, _ = form.operands
    for size in "mn":
        yield from takes(form, form.name, size, 16)
    wide = has(form, "wave64")
    # Half of B's share would not fill a register.
    padded = wide and _width(a) == 4 and number(form, "k") == 32
    yield from _sparse_shares_fit(form, _WAVE if wide else _WAVE // 2, padded)
    yield from _sums_its_kind(a, c)


@rule("amdgpu.dot", since="23")
def dot_has_an_accumulator_for_its_factors(form: Form) -> Findings:
    a, b, c = form.operands
    element = element_of(a.type)
    variant = f"a product of {element} into {c.type}"
    yield from _factors_agree(a, b)
    if not _is_float(a):
        yield from is_typed(c, f"the sum of {element}", I32)
        if _width(a) == 16 and any(has(form, sign) for sign in _SIGNS):
            yield from needs(form, f"an unsigned product of {element}", *_SIGNS)
        return
    sums = ("f32", element) if _width(a) == 16 else ("f32",)
    yield from is_typed(c, f"the sum of {element}", *sums)
    yield from forbids(form, variant, *_SIGNS)
    if _width(a) == 8 or _width(c) == 16:
        yield from forbids(form, variant, "clamp")


def _sparse_shares_fit(form: Form, lanes: int, padded: bool = False) -> Findings:
    a, b, c, _ = form.operands
    m, n, k = (number(form, size) for size in "mnk")
    yield from _factors_agree(a, b)
    yield from _has_length(b, "B", m * k // lanes)
    yield from _has_length(a, "the sparse A", _length(b) // (1 if padded else 2))
    yield from _has_length(c, "C", m * n // lanes)


def _index_sets_fit(form: Form, sets: int) -> Findings:
    """One register holds the sets, of which abid picks one."""
    wanted = VectorType([sets], IntegerType(32 // sets)) if sets > 1 else I32
    yield from is_typed(form.operand("sparseIdx"), "the indices of this product", wanted)
    if sets == 1:
        yield from takes(form, f"indices in {wanted}", "cbsz", 0)
    if number(form, "cbsz") == 0:
        yield from takes(form, f"indices in {wanted}", "abid", *range(sets))


def _has_length(value: Operand, matrix: str, wanted: int, packed: int = 1) -> Findings:
    if (length := _length(value) * packed) != wanted:
        message = f"a lane holds {counted(wanted, 'element')} of {matrix} here"
        yield Finding(
            "shape-mismatch", type_span(value), f"{message}, but {value.type} has {length}"
        )


def _factors_agree(a: Operand, b: Operand) -> Findings:
    """Floats of 8 bits may be mixed."""
    mixed = _is_float(a, 8) and _is_float(b, 8)
    if not mixed and element_of(a.type).text != element_of(b.type).text:
        yield _unlike(a, b)


def _unlike(a: Operand, b: Operand) -> Finding:
    message = f"{element_of(a.type)} cannot be multiplied by {element_of(b.type)}"
    return Finding("element-type-mismatch", type_span(b), message)


def _sums_its_kind(a: Operand, c: Operand) -> Findings:
    if _is_float(a) != _is_float(c):
        message = f"products of {element_of(a.type)} cannot be added to {element_of(c.type)}"
        yield Finding("element-type-mismatch", type_span(c), message)


def _is_float(value: Operand, *widths: int) -> bool:
    return isinstance(element_of(value.type), FloatType) and (not widths or _width(value) in widths)


def _width(value: Operand) -> int | None:
    return bit_width(element_of(value.type))


def _length(value: Operand) -> int:
    return prod(shape_of(value.type))
