"""The matrix product of a whole warpgroup."""

from mlir_ir.dialects.llvm.types import members
from mlir_ir.dialects.nvvm.fragments import (
    shape_attribute,
    shape_is_one_of,
)
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    has,
    rule,
    takes,
)
from mlir_ir.dialects.shared.instructions.warpgroups import ROWS, columns_fit
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form
from mlir_ir.ods.enums import case

_FLOATS = ("f16", "f32")
# For each element of A: K, and the elements of B and of D.
_PRODUCTS = {
    "tf32": (8, ("tf32",), ("f32",)),
    "f16": (16, ("f16",), _FLOATS),
    "bf16": (16, ("bf16",), _FLOATS),
    **dict.fromkeys(("e4m3", "e5m2"), (32, ("e4m3", "e5m2"), _FLOATS)),
    **dict.fromkeys(("s8", "u8"), (32, ("s8", "u8"), ("s32",))),
    "b1": (256, ("b1",), ("s32",)),
}


@rule("nvvm.wgmma.mma_async")
def warpgroup_product_exists(form: Form) -> Findings:
    yield from takes(form, "a product", "typeA", *_PRODUCTS)
    element, sum_ = case(form, "typeA") or "", case(form, "typeD")
    depth, factors, sums = _PRODUCTS[element]
    variant, columns = f"a product of {element}", shape_attribute(form)[1]
    yield from takes(form, variant, "typeB", *factors)
    yield from takes(form, variant, "typeD", *sums)
    yield from columns_fit(columns, element, sum_ == "s32", form.at("shape"))
    yield from shape_is_one_of(form, variant, [(ROWS, columns, depth)])
    if element not in ("f16", "bf16"):
        yield from takes(form, variant, "layoutA", "row")
        yield from takes(form, variant, "layoutB", "col")
    if sum_ == "s32":
        yield from takes(form, variant, "scaleA", "one")
        yield from takes(form, variant, "scaleB", "one")
    elif has(form, "satfinite"):
        yield from takes(form, variant, "satfinite", "wrapped")
    registers, wanted = members(form.result.type) or (), columns // (4 if sum_ == "f16" else 2)
    if len(registers) != wanted or len({it.text for it in registers}) != 1:
        message = f"with N = {columns}, a sum of {sum_} is a struct of {wanted} members of one type"
        yield Finding("invalid-type", form.result, f"{message}, not {form.result.type}")
