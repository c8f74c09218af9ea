"""What a handle holds: ops, values or parameters."""

from collections.abc import Sequence

from mlir_ir.dialects.shared.first_fault import Findings, first_fault
from mlir_ir.findings import Finding, counted
from mlir_ir.model.attributes import IntegerAttr
from mlir_ir.model.form import Form
from mlir_ir.model.term import differ
from mlir_ir.model.types import I64, DialectType, IntegerType, OpaqueType, Type, type_name
from mlir_ir.ods.hooks import verifies, verifies_term

_KINDS = {
    "TransformHandleTypeInterface": "ops",
    "TransformValueHandleTypeInterface": "values",
    "TransformParamTypeInterface": "parameters",
}


def kind_of(form: Form, handle: Type) -> str | None:
    """What a handle of that type holds, if that is known."""
    definition = form.dialects.type(type_name(handle))
    return next((_KINDS[it] for it in _KINDS if definition and it in definition.traits), None)


def kinds_fault(
    form: Form, given: Sequence[Type], wanted: Sequence[Type], giver: str, taker: str
) -> Finding | None:
    """Why handles cannot be passed on. Their types may differ while they hold the same."""
    if len(given) != len(wanted):
        message = f"{giver} {counted(len(given), 'handle')}, but {taker} {len(wanted)}"
        return Finding("count-mismatch", None, message)
    for place, pair in enumerate(zip(given, wanted, strict=True)):
        has, needs = (kind_of(form, each) for each in pair)
        if has and needs and has != needs:
            message = f"{giver} {has} in handle #{place}, but {taker} {needs}"
            return Finding("type-mismatch", None, message)
    return None


@verifies_term("!transform.param")
def parameter_is_a_machine_integer(type_: DialectType) -> Findings:
    held = type_.params["type"]
    if not isinstance(held, OpaqueType) and not (
        isinstance(held, IntegerType) and held.width <= 64
    ):
        message = f"a parameter is an integer of 64 bits at most, not {held}"
        yield Finding("invalid-type", None, message)


@verifies("transform.split_handle")
@first_fault
def parts_are_like_the_whole(form: Form) -> Findings:
    overflow = form.attr("overflow_result", IntegerAttr)
    if overflow and not 0 <= overflow.value < len(form.results):
        message = f"there is no result #{overflow.value} among {len(form.results)}"
        yield Finding("out-of-bounds", form.at("overflow_result"), message)
    whole = kind_of(form, form.operands[0].type)
    for result in form.results:
        if whole and (part := kind_of(form, result.type)) and part != whole:
            yield Finding("type-mismatch", result, f"this holds {part}, but the handle {whole}")


@verifies("transform.match.structured.result")
def users_are_asked_for_by_keyword(form: Form) -> Findings:
    kind = kind_of(form, form.result.type)
    asks = "any" in form.attributes or "single" in form.attributes
    if kind and asks != (kind == "ops"):
        message = "the result holds ops with `any` or `single`, and values without"
        yield Finding("invalid-type", form.result, f"{message}, but this holds {kind}")


@verifies("transform.num_associations")
def count_is_an_i64(form: Form) -> Findings:
    type_ = form.result.type
    if isinstance(type_, DialectType) and differ(type_.params.get("type", I64), I64):
        yield Finding("invalid-type", form.result, f"a count is an i64, which {type_} cannot hold")
