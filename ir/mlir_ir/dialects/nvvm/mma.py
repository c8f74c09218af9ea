"""The mma ops, which multiply matrices that are spread over a warp's registers."""

from collections.abc import Mapping, Sequence

from mlir_ir.dialects.nvvm.fragments import (
    F16X2,
    Fragment,
    holds_one_of,
    result_is_one_of,
    shape_attribute,
    shape_is_one_of,
)
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    has,
    needs,
    rule,
    takes,
)
from mlir_ir.model.form import Form
from mlir_ir.model.types import (
    F32,
    F64,
    I32,
    dims,
)
from mlir_ir.ods.enums import case

_INTEGERS = ("s8", "u8", "s4", "u4")
_SMALL_FLOATS = ("e4m3", "e5m2", "e3m2", "e2m3", "e2m1")
# The K of one 8xK tile, which fills one register of each thread.
_DEPTHS = {"f64": 4, "tf32": 4, "f16": 8, "bf16": 8, "s8": 16, "u8": 16, "s4": 32, "u4": 32}
_DENSE_DEPTHS = {**_DEPTHS, "b1": 128}
_FLOAT_DEPTHS = dict.fromkeys(_SMALL_FLOATS[:2], 16)
_ELEMENT = "multiplicandAPtxType"
# For each kind of scaled product, the formats that each number of scales can have.
_SCALES: dict[str, dict[str, Sequence[str]]] = {
    "mxf8f6f4": {"x1": ("ue8m0",)},
    "mxf4": {"x2": ("ue8m0",)},
    "mxf4nvf4": {"x2": ("ue8m0",), "x4": ("ue4m3", "ue8m0")},
}
_SCALES_IN_22 = _SCALES | {"mxf4nvf4": {"x2": ("ue8m0",), "x4": ("ue4m3",)}}


@rule("nvvm.mma.sync", until="22")
def dense_product_exists_in_22(form: Form) -> Findings:
    return _dense_faults(form, _DENSE_DEPTHS)


@rule("nvvm.mma.sync", since="23")
def dense_product_exists(form: Form) -> Findings:
    return _dense_faults(form, _DENSE_DEPTHS | _FLOAT_DEPTHS)


@rule("nvvm.mma.sp.sync", until="22")
def sparse_product_exists_in_22(form: Form) -> Findings:
    return _product_faults(form, _DEPTHS | dict.fromkeys(_SMALL_FLOATS, 32), sparse=True)


@rule("nvvm.mma.sp.sync", since="23")
def sparse_product_exists(form: Form) -> Findings:
    return _product_faults(form, _DEPTHS | dict.fromkeys(_SMALL_FLOATS, 16), sparse=True)


@rule("nvvm.mma.block_scale", "nvvm.mma.sp.block_scale", until="22")
def scaled_product_exists_in_22(form: Form) -> Findings:
    return _scaling_faults(form, _SCALES_IN_22)


@rule("nvvm.mma.block_scale", "nvvm.mma.sp.block_scale", since="23")
def scaled_product_exists(form: Form) -> Findings:
    return _scaling_faults(form, _SCALES)


def _dense_faults(form: Form, depths: Mapping[str, int]) -> Findings:
    yield from _product_faults(form, depths, sparse=False)
    element, shape = case(form, _ELEMENT), shape_attribute(form)
    variant = f"a {dims(shape)} product of {element}"
    if element == "b1":
        yield from needs(form, variant, "b1Op")
    if (element, shape) != ("f16", (8, 8, 4)):
        yield from takes(form, variant, "layoutA", "row")
        yield from takes(form, variant, "layoutB", "col")


def _product_faults(form: Form, depths: Mapping[str, int], sparse: bool) -> Findings:
    if not has(form, _ELEMENT):
        return
    yield from takes(form, form.name, _ELEMENT, *depths)
    element = case(form, _ELEMENT) or ""
    variant, depth = f"a product of {element}", depths[element]
    yield from shape_is_one_of(form, variant, _shapes(element, depth, sparse))
    m, _, k = shape_attribute(form)
    register = {"f16": F16X2, "f64": F64}.get(element, I32)
    a, b = m // 8 * k // depth, k // depth
    sums = _accumulators(element, m // 4)
    if (element, m) == ("f16", 8):
        # Each quarter of the warp computes a product of its own.
        a, b, sums = 2, 2, _accumulators(element, 8)
    elif sparse and m == 16:
        a //= 2
    yield from holds_one_of(form.group("operandA"), "A", Fragment(a, register))
    yield from holds_one_of(form.group("operandB"), "B", Fragment(b, register))
    yield from holds_one_of(form.group("operandC"), "C", *sums)
    if m == 16:
        sums = [it for it in sums if it.registers == len(form.group("operandC"))]
    yield from result_is_one_of(form, *sums)
    if element in _INTEGERS:
        yield from needs(form, variant, "intOverflowBehavior")


def _shapes(element: str, depth: int, sparse: bool) -> list[tuple[int, ...]]:
    shapes: list[tuple[int, ...]] = []
    if element in ("f16", "f64"):
        shapes.append((8, 8, 4))
    elif element in (*_INTEGERS, "b1"):
        shapes.append((8, 8, depth))
    if sparse and element in _SMALL_FLOATS:
        shapes.append((16, 8, 64))
    elif element != "f64":
        shapes += [(16, 8, depth * tiles) for tiles in ((2, 4) if sparse else (1, 2))]
    return shapes


def _accumulators(element: str, numbers: int) -> list[Fragment]:
    """The ways in which a thread can hold that many sums."""
    if element in (*_INTEGERS, "b1"):
        return [Fragment(numbers, I32)]
    if element in ("f64", "tf32", "bf16"):
        return [Fragment(numbers, F64 if element == "f64" else F32)]
    return [Fragment(numbers // 2, F16X2), Fragment(numbers, F32)]


def _scaling_faults(form: Form, scales: Mapping[str, Mapping[str, Sequence[str]]]) -> Findings:
    kind, size = case(form, "kind") or "", case(form, "scaleVecSize") or ""
    depth = 32 if kind == "mxf8f6f4" else 64
    if has(form, "sparseMetadata"):
        yield from needs(form, form.name, "orderedMetadata")
        depth *= 2
    yield from shape_is_one_of(form, kind, [(16, 8, depth)])
    if kind != "mxf8f6f4":
        yield from takes(form, kind, _ELEMENT, "e2m1")
        yield from takes(form, kind, "multiplicandBPtxType", "e2m1")
    yield from takes(form, kind, "scaleVecSize", *scales[kind])
    yield from takes(form, f"{kind} with {size}", "blockScaleFormat", *scales[kind][size])
