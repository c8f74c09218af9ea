"""Moving values between lanes, and packing narrow floats within one."""

from mlir_ir.dialects.shared.dimensions import number, shaped
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    forbids,
    is_typed,
    needs,
    rule,
    takes,
)
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import (
    IntegerAttr,
    UnitAttr,
    integers,
)
from mlir_ir.model.form import Form
from mlir_ir.model.types import (
    bit_width,
)
from mlir_ir.ods.enums import case

_ROW_SHIFTS = ("row_shl", "row_shr", "row_ror")


@rule("amdgpu.dpp")
def permutation_has_its_argument(form: Form) -> Findings:
    kind, argument = case(form, "kind") or "", form.attributes.get("permArgument")
    at = form.at("permArgument")
    if kind == "quad_perm":
        yield from needs(form, kind, "permArgument")
        lanes = integers(argument) or ()
        if len(lanes) != 4 or not all(0 <= lane <= 3 for lane in lanes):
            message = f"quad_perm takes four lanes from 0 to 3, not {argument}"
            yield Finding("invalid-attribute", at, message)
    elif kind in _ROW_SHIFTS:
        yield from needs(form, kind, "permArgument")
        if isinstance(argument, IntegerAttr) and not 1 <= argument.value <= 15:
            yield Finding("out-of-bounds", at, f"{kind} moves by 1 to 15, not {argument.value}")
    elif not isinstance(argument, UnitAttr):
        yield from forbids(form, kind, "permArgument")


@rule("amdgpu.dpp", until="22")
def permuted_elements_fit_two_registers(form: Form) -> Findings:
    if (bit_width(form.result.type) or 0) > 64:
        message = f"a lane moves at most 64 bits, not {form.result.type}"
        yield Finding("invalid-type", form.result, message)


@rule("amdgpu.permlane_swap")
def swap_is_of_rows_or_halves(form: Form) -> Findings:
    return takes(form, "a swap", "row_length", 16, 32)


@rule("amdgpu.packed_trunc_2xfp8", "amdgpu.packed_stoch_round_fp8", "amdgpu.packed_scaled_trunc")
def packing_keeps_the_type_that_it_fills(form: Form) -> Findings:
    if existing := form.optional_operand("existing"):
        yield from is_typed(existing, "the vector to fill", form.result.type)


@rule("amdgpu.scaled_ext_packed_matrix")
def first_scale_suits_the_block(form: Form) -> Findings:
    element, size = shaped(form.operand("source")).element, number(form, "blockSize")
    variant = f"blocks of {size} of {element}"
    if bit_width(element) != 8:
        yield from takes(form, variant, "firstScaleByte", 0, 1 if size == 16 else 2)
    elif size == 16:
        lane = number(form, "firstScaleLane")
        yield from takes(form, f"{variant} from lane {lane}", "firstScaleByte", 2 if lane else 0)
