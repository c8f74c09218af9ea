"""Matrix products."""

from mlir_ir.dialects.shared.triton.encodings import (
    MMA,
    OPERAND,
    WMMA,
    field,
    is_hopper,
    kind_of,
)
from mlir_ir.dialects.shared.triton.products import shapes_multiply, unpacked
from mlir_ir.dialects.shared.triton.rules import (
    Findings,
    both_or_neither_laid_out,
    flag,
    laid_out,
    recent,
    rule,
    same_rank,
    spelt,
)
from mlir_ir.dialects.shared.triton.types import bits, encoding_of, tensor
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.term import Term, may_equal
from mlir_ir.model.types import IntegerType, dims
from mlir_ir.ods.enums import case

_SCALED_GROUPS = (16, 32)


@rule("tt.dot")
def operands_multiply(form: Form) -> Findings:
    a, b, _ = form.operands
    yield from shapes_multiply(form)
    left, right = tensor(a.type).element, tensor(b.type).element
    if bits(left) != bits(right):
        message = f"a holds {left} and b holds {right}, but they must be of one width"
        yield Finding("element-type-mismatch", type_span(b), message)
    yield from both_or_neither_laid_out(form, b, a)
    if laid_out(a.type):
        yield from both_or_neither_laid_out(form, form.result, a)
        yield from _layouts_are_operands_of_the_result(form)
        yield from recent(_tensor_cores_take_the_elements(form))


def _layouts_are_operands_of_the_result(form: Form) -> Findings:
    result = encoding_of(form.result.type)
    if is_hopper(result):
        message = "a product with a version 3 MMA layout must be a ttng.warp_group_dot"
        yield Finding("invalid-layout", form.result, message)
    for side, operand in enumerate(form.operands[:2]):
        encoding = encoding_of(operand.type)
        if kind_of(encoding) != OPERAND or field(encoding, "opIdx") != side:
            wanted = f"a #ttg.dot_op with opIdx = {side}"
        elif not _same_parent(field(encoding, "parent"), result):
            wanted = f"one whose parent is that of the result, {spelt(form, result)}"
        else:
            continue
        message = f"{'ab'[side]} has the layout {spelt(form, encoding)}, but needs {wanted}"
        yield Finding("invalid-layout", type_span(operand), message)
    left, right = (field(encoding_of(it.type), "kWidth") for it in form.operands[:2])
    if left != right:
        message = f"b has kWidth = {right}, but a has kWidth = {left}"
        yield Finding("invalid-layout", type_span(form.operands[1]), message)


def _same_parent(parent: Term, result: Term | None) -> bool:
    """The operands of WMMA may be spread over a cluster in their own way."""
    if kind_of(parent) == kind_of(result) == WMMA:
        names = "version", "isTranspose", "ctaLayout", "instrShape"
        return all(may_equal(field(parent, name), field(result, name)) for name in names)
    return may_equal(parent, result)


def _tensor_cores_take_the_elements(form: Form) -> Findings:
    if kind_of(encoding_of(form.result.type)) != MMA:
        return
    elements = [tensor(operand.type).element for operand in form.operands[:2]]
    for operand, element in zip(form.operands, elements, strict=False):
        if isinstance(element, IntegerType) and element.width != 8:
            message = f"the only integers that an MMA layout multiplies are i8, not {element}"
            yield Finding("invalid-type", type_span(operand), message)
    if all(it.text == "f32" for it in elements) and case(form, "inputPrecision") == "ieee":
        message = "an MMA layout multiplies f32 only with `inputPrecision = tf32`"
        yield Finding("invalid-attribute", form.at("inputPrecision"), message)


@rule("tt.dot_scaled")
def scaled_operands_multiply(form: Form) -> Findings:
    a, b, _ = form.operands[:3]
    packed = _packed(form, "a", "lhs_k_pack", -1), _packed(form, "b", "rhs_k_pack", -2)
    yield from shapes_multiply(form, packed)
    *_, rows, depth = unpacked(a, packed[0])
    # The first scale that is more than one number says how many elements share each.
    groups: tuple[int, ...] = _SCALED_GROUPS
    for name, kept in ("a_scale", rows), ("b_scale", unpacked(b, packed[1])[-1]):
        if (scale := form.optional_operand(name)) and tensor(scale.type).size > 1:
            yield from same_rank(form, scale, a)
            shape = tensor(scale.type).shape
            wanted = {(kept, depth // group): group for group in groups}
            if shape[-2:] not in wanted:
                message = (
                    f"{name} is {dims(shape)}, but must be {' or '.join(map(dims, wanted))}:"
                    f" one scale for every {' or '.join(map(str, groups))} contracted elements"
                )
                yield Finding("shape-mismatch", type_span(scale), message)
            groups = (wanted[shape[-2], shape[-1]],)


def _packed(form: Form, operand: str, along_k: str, k: int) -> int | None:
    """The dimension along which a byte holds two numbers."""
    if case(form, f"{operand}_elem_type") != "e2m1":
        return None
    return k if flag(form, along_k) else -3 - k
