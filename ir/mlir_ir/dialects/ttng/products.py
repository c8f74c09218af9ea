"""The products of Hopper's warp groups and of Blackwell's tensor cores."""

from mlir_ir.dialects.shared.triton import encodings as kinds
from mlir_ir.dialects.shared.triton.allocations import has_layout
from mlir_ir.dialects.shared.triton.encodings import field, kind_of
from mlir_ir.dialects.shared.triton.launch import warps_of
from mlir_ir.dialects.shared.triton.linear import part_of_a_block
from mlir_ir.dialects.shared.triton.products import shapes_multiply
from mlir_ir.dialects.shared.triton.rules import (
    Findings,
    flag,
    number,
    recent,
    rule,
    rule_in_context,
)
from mlir_ir.dialects.shared.triton.types import bits, buffer, encoding_of, shaped, tensor
from mlir_ir.findings import Finding
from mlir_ir.model.form import Form, Operand, type_span
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import FloatType, IntegerType, TensorType, Type, dims
from mlir_ir.ods.enums import case
from mlir_ir.ods.hooks import Context

_SHARED = (kinds.NVMMA, kinds.SHARED_LINEAR)
_GROUP_WARPS, _GROUP_TILE = 4, (64, 8)
# What each kind of operand may be summed in.
_ACCUMULATORS = {
    "f32": ("f32",),
    "f16": ("f16", "f32"),
    "bf16": ("f32",),
    "narrow float": ("f16", "f32"),
    "i8": ("i32",),
}
_SCALED_KINDS = {"fp16": "f16", "bf16": "bf16"}


@rule("ttng.warp_group_dot")
def warp_group_operands_multiply(form: Form) -> Findings:
    a, b = form.operands[:2]
    result = tensor(form.result.type)
    yield from shapes_multiply(form)
    if not kinds.is_hopper(result.encoding):
        message = "the result needs a #ttg.nvidia_mma layout with versionMajor = 3"
        yield Finding("invalid-layout", form.result, message)
    in_registers = isinstance(a.type, TensorType)
    yield from has_layout(form, a, (kinds.OPERAND,) if in_registers else _SHARED)
    yield from has_layout(form, b, _SHARED)
    if kinds.rank_of(result.encoding) == result.rank:
        part = part_of_a_block(result.shape, field(result.encoding, "CGALayout"))
        if len(part) != 2 or part[0] % _GROUP_TILE[0] or part[1] % _GROUP_TILE[1]:
            message = f"a CTA computes {dims(part)}, but needs a multiple of {dims(_GROUP_TILE)}"
            yield Finding("shape-mismatch", form.result, message)
    for operand in a, b:
        if (
            not isinstance(element := shaped(operand.type).element, FloatType)
            and bits(element) != 8
        ):
            message = f"a warp group multiplies floats or i8, not {element}"
            yield Finding("invalid-type", type_span(operand), message)
    element = shaped(a.type).element
    narrow = element.text in ("f8E5M2", "f8E4M3FN") and result.element.text == "f32"
    if narrow and 0 <= number(form, "maxNumImpreciseAcc") < 32:
        message = f"summing {element} in f32 needs maxNumImpreciseAcc to be 32 or more"
        yield Finding("invalid-attribute", form.at("maxNumImpreciseAcc"), message)
    if in_registers:
        yield from recent(_fills_whole_registers(a, element))


def _fills_whole_registers(operand: Operand, element: Type) -> Findings:
    width, wanted = field(encoding_of(operand.type), "kWidth"), 32 // bits(element)
    if width != wanted:
        message = f"a has kWidth = {width}, but {element} needs {wanted}"
        yield Finding("invalid-layout", type_span(operand), message)


@rule_in_context("ttng.warp_group_dot")
def warps_make_whole_groups(op: Operation, _: Context) -> Findings:
    if (warps := warps_of(op)) and warps % _GROUP_WARPS:
        message = f"a warp group has {_GROUP_WARPS} warps, but this op runs on {warps}"
        yield Finding("invalid-layout", None, message)


@rule("ttng.warp_group_dot_wait")
def wait_has_something_to_wait_for(form: Form) -> Findings:
    if not form.operands:
        yield Finding("count-mismatch", None, f"{form.name} needs at least one operand")


@rule("ttng.tc_gen5_mma")
def tensor_core_operands_multiply(form: Form) -> Findings:
    a, b, d = form.operands[:3]
    yield from shapes_multiply(form)
    if len(buffer(a.type).shape) != 2:
        yield Finding("rank-mismatch", type_span(a), f"{form.name} takes no batch of matrices")
    yield from _elements_multiply(form, [_kind(buffer(it.type).element) for it in (a, b)])
    yield from has_layout(form, a, (*_SHARED, kinds.TMEM))
    yield from has_layout(form, b, _SHARED)
    yield from has_layout(form, d, (kinds.TMEM,))
    yield from recent(_barriers_are_for_async(form))
    yield from recent(_tensor_memory_is_dense(form))


def _tensor_memory_is_dense(form: Form) -> Findings:
    for name in "a", "d":
        view, at = buffer(form.operand(name).type), type_span(form.operand(name))
        if kind_of(view.encoding) == kinds.TMEM:
            stride = 1 if name == "a" else 32 // bits(view.element)
            wanted = {"colStride": stride, "twoCTAs": flag(form, "two_ctas"), "fp4Padded": False}
            for key, value in wanted.items():
                if field(view.encoding, key) != value:
                    message = f"the layout of {name} needs {key} = {str(value).lower()} here"
                    yield Finding("invalid-layout", at, message)


@rule("ttng.tc_gen5_mma_scaled")
def scaled_operands_multiply(form: Form) -> Findings:
    d = form.operand("d")
    yield from shapes_multiply(form, (_packed(form, "a"), _packed(form, "b")))
    stored = {name: buffer(form.operand(name).type).element for name in "ab"}
    held = [
        _kind(element)
        if isinstance(element, FloatType)
        else _SCALED_KINDS.get(case(form, f"{name}_type") or "", "narrow float")
        for name, element in stored.items()
    ]
    yield from _elements_multiply(form, held)
    yield from has_layout(form, d, (kinds.TMEM,))
    yield from recent(_barriers_are_for_async(form))
    yield from recent(_accumulator_has_128_rows(d))


def _accumulator_has_128_rows(d: Operand) -> Findings:
    if field(encoding_of(d.type), "blockM") != 128:
        yield Finding("invalid-layout", type_span(d), "a scaled product needs blockM = 128 in d")


def _packed(form: Form, name: str) -> int | None:
    """Two numbers share a byte along the contiguous dimension, which is K unless transposed."""
    if case(form, f"{name}_type") != "e2m1":
        return None
    encoding = encoding_of(form.operand(name).type)
    if kind_of(encoding) == kinds.NVMMA:
        return -2 if field(encoding, "transposed") else -1
    return -1 if name == "a" else -2


def _kind(element: Type) -> str:
    if isinstance(element, IntegerType):
        return f"i{element.width}"
    return "narrow float" if bits(element) <= 8 else element.text


def _elements_multiply(form: Form, held: list[str]) -> Findings:
    for operand, kind in zip(form.operands, held, strict=False):
        if kind not in _ACCUMULATORS:
            message = f"the tensor cores cannot multiply {kind}"
            yield Finding("invalid-type", type_span(operand), message)
    if held[0] != held[1] and set(held) != {"f16", "bf16"}:
        message = f"the tensor cores cannot multiply {held[0]} by {held[1]}"
        yield Finding("element-type-mismatch", type_span(form.operand("b")), message)
    element = buffer(form.operand("d").type).element
    for kind in held:
        if element.exact and element.text not in _ACCUMULATORS[kind]:
            message = (
                f"d holds {element}, but {kind} is summed in {' or '.join(_ACCUMULATORS[kind])}"
            )
            yield Finding("element-type-mismatch", type_span(form.operand("d")), message)


def _barriers_are_for_async(form: Form) -> Findings:
    if form.group("barriers") and not flag(form, "is_async"):
        message = "only a product with {is_async} signals a barrier"
        yield Finding("missing-attribute", form.group("barriers")[0], message)
