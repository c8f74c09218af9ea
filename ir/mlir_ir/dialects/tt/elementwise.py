"""Casts and inline assembly."""

from mlir_ir.dialects.shared.triton.rules import Findings, number, rule
from mlir_ir.dialects.shared.triton.types import bits
from mlir_ir.findings import Finding, UnreadableError
from mlir_ir.model.form import Form, type_span
from mlir_ir.model.types import DialectType, TensorType, Type, element_of


def _elements(form: Form) -> tuple[Type, Type]:
    source, result = element_of(form.operand("src").type), element_of(form.result.type)
    if not source.exact or not result.exact:
        raise UnreadableError
    return source, result


@rule("tt.bitcast")
def bitcast_keeps_the_bits(form: Form) -> Findings:
    source, result = _elements(form)
    spaces = [it.params["addressSpace"] for it in (source, result) if isinstance(it, DialectType)]
    if len(spaces) == 1:
        reason = "use tt.int_to_ptr or tt.ptr_to_int"
    elif len(set(spaces)) > 1:
        reason = "their address spaces differ"
    elif bits(source) != bits(result):
        reason = f"they have {bits(source)} and {bits(result)} bits"
    else:
        return
    yield Finding("invalid-cast", form.result, f"{source} cannot be read as {result}: {reason}")


@rule("tt.fp_to_fp")
def narrowing_says_how_to_round(form: Form) -> Findings:
    source, result = _elements(form)
    if bits(result) < bits(source) and "rounding" not in form.attributes:
        message = f"{result} is narrower than {source}, so this needs `, rounding = rtne` or `rtz`"
        yield Finding("missing-attribute", None, message)


@rule("tt.elementwise_inline_asm")
def elements_fill_whole_packs(form: Form) -> Findings:
    pack, first = number(form, "packed_element"), form.optional_operand("args")
    if first and isinstance(first.type, TensorType) and pack > 0 and first.type.size % pack:
        message = f"there are {first.type.size} elements, which do not make packs of {pack}"
        yield Finding("shape-mismatch", type_span(first), message)
