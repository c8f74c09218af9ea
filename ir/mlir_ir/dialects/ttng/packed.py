"""Arithmetic on several narrow numbers in one register."""

from mlir_ir.dialects.shared.triton.allocations import has_layout
from mlir_ir.dialects.shared.triton.encodings import IN_REGISTERS
from mlir_ir.dialects.shared.triton.products import unpacked
from mlir_ir.dialects.shared.triton.rules import Findings, keeps_places, rule, same_shape
from mlir_ir.dialects.shared.triton.types import bits, layout_of, tensor
from mlir_ir.findings import Finding, counted
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.term import differ, listed
from mlir_ir.model.types import I8
from mlir_ir.ods.enums import case

_HALVES, _BYTES = ("f16", "bf16"), ("f8E5M2", "f8E4M3FN")
# An i8 is two floats of four bits.
_NARROW = (*_BYTES, "i8", "f8E8M0FNU")


def _instruction_exists(kind: str | None, result: str, given: list[str]) -> bool:
    *firsts, last = given
    if result in _BYTES:
        summed = last in _NARROW if kind == "mul" else last == result
        return kind not in ("min", "max") and summed and set(firsts) <= set(_NARROW)
    if set(given) == {result}:
        return kind not in ("min", "max") or result in _HALVES
    if result == "f32":
        widens = given[0] in _HALVES and set(given[1:]) == {"f32"}
        return widens and kind in ("add", "sub", "fma")
    narrows = set(given) == {"f32"} and kind in ("add", "sub", "mul")
    return narrows or (kind == "mul" and given[0] == result and last in _HALVES)


@rule("ttng.packed_arith")
def operands_fill_the_same_packs(form: Form) -> Findings:
    kind, result = case(form, "op_kind"), form.result
    if len(form.operands) != (wanted := 3 if kind == "fma" else 2):
        message = f"this has {counted(len(form.operands), 'operand')}, but {kind} takes {wanted}"
        yield Finding("count-mismatch", None, message)
    yield from has_layout(form, result, IN_REGISTERS)
    element, *given = (tensor(it.type).element for it in (result, *form.operands))
    exact = all(it.exact for it in (element, *given))
    if exact and not _instruction_exists(kind, element.text, [it.text for it in given]):
        yield Finding("invalid-type", None, f"no {kind} takes {listed(given)} and gives {element}")
    layout, pack = layout_of(result.type), 4 if bits(tensor(result.type).element) == 8 else 2
    if (held := layout.without_repeated_registers().places("register")) < pack:
        message = f"a thread holds {counted(held, 'element')} of the result, but a pack is {pack}"
        yield Finding("invalid-layout", result, message)
    for operand in form.operands:
        if differ(tensor(operand.type).element, I8):
            yield from same_shape(form, operand, result)
            yield from keeps_places(form, operand, result, layout)
        elif layout.shape not in (unpacked(operand, it) for it in range(tensor(operand.type).rank)):
            message = "bytes of two numbers need the result's shape with one dimension halved"
            yield Finding("shape-mismatch", type_span(operand), message)
