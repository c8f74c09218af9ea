"""What the threads of a warp exchange, and the registers that they read and set."""

from mlir_ir.dialects.llvm.types import members, struct
from mlir_ir.dialects.shared.dimensions import number
from mlir_ir.dialects.shared.first_fault import Findings
from mlir_ir.dialects.shared.instructions.options import (
    forbids,
    has,
    is_typed,
    needs,
    rule,
)
from mlir_ir.findings import Finding
from mlir_ir.model.attributes import DialectAttr, integer_value
from mlir_ir.model.form import Form, Typed
from mlir_ir.model.types import (
    F32,
    I1,
    I32,
    IntegerType,
    Type,
)
from mlir_ir.ods.enums import case

_GRIDS = (
    "tid",
    "ntid",
    "ctaid",
    "nctaid",
    "clusterid",
    "nclusterid",
    "cluster.ctaid",
    "cluster.nctaid",
)
_RANGED = (
    *(f"{grid}.{axis}" for grid in _GRIDS for axis in "xyz"),
    *("laneid", "warpid", "nwarpid", "warpsize", "smid", "nsmid", "gridid"),
    *("cluster.ctarank", "cluster.nctarank"),
)


@rule("nvvm.shfl.sync")
def shuffle_gives_its_value(form: Form) -> Findings:
    value = form.operand("val").type
    if has(form, "return_value_and_is_valid"):
        return _is_flagged(form.result, "with return_value_and_is_valid, the result", value)
    return is_typed(form.result, "without return_value_and_is_valid, the result", value)


@rule("nvvm.match.sync")
def match_gives_a_mask(form: Form) -> Findings:
    if case(form, "kind") == "all":
        return _is_flagged(form.result, "the result of all", I32)
    return is_typed(form.result, "the result of any", I32)


@rule("nvvm.vote.sync")
def vote_gives_a_mask_or_a_flag(form: Form) -> Findings:
    kind = case(form, "kind")
    return is_typed(form.result, f"the result of {kind}", I32 if kind == "ballot" else I1)


@rule("nvvm.redux.sync")
def reduction_suits_its_type(form: Form) -> Findings:
    kind = case(form, "kind")
    of_floats = kind in ("fmin", "fmax")
    yield from is_typed(form.result, f"the result of {kind}", F32 if of_floats else I32)
    if not of_floats:
        yield from forbids(form, "a reduction of integers", "abs", "nan")


@rule(*(f"nvvm.read.ptx.sreg.{name}" for name in _RANGED))
def equal_bounds_mean_all_or_nothing(form: Form) -> Findings:
    if bounds := form.attr("range", DialectAttr):
        unsigned = IntegerType(bounds.params["width"], "ui")
        lower, upper = (integer_value(bounds.params[it], unsigned) for it in ("lower", "upper"))
        if lower == upper and lower not in (0, integer_value(-1, unsigned)):
            message = f"both bounds are {lower}, but equal bounds must be 0 or all ones"
            yield Finding("invalid-attribute", form.at("range"), message)


@rule("nvvm.setmaxregister")
def register_count_is_one_that_a_warp_can_have(form: Form) -> Findings:
    if (count := number(form, "regCount")) not in range(24, 257, 8):
        message = f"the count must be a multiple of 8 from 24 to 256, but is {count}"
        yield Finding("invalid-attribute", form.at("regCount"), message)


@rule("nvvm.pmevent")
def event_has_an_id_or_a_mask(form: Form) -> Findings:
    if has(form, "maskedEventId"):
        yield from forbids(form, "an event with a mask", "eventId")
    else:
        yield from needs(form, "an event with no mask", "eventId")
    if (event := number(form, "eventId")) not in range(16):
        yield Finding("out-of-bounds", form.at("eventId"), f"the id must be 0 to 15, not {event}")


def _is_flagged(result: Typed, role: str, value: Type) -> Findings:
    """A struct of the value and an i1, which may be packed or named."""
    if [it.text for it in members(result.type) or ()] != [value.text, "i1"]:
        yield from is_typed(result, role, struct([value, I1]))
