"""Conversions between numbers, and between pointers."""

from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import IntegerType, element_of, with_element
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal
from mlir_passes.spirv_to_llvm.build import Build, lowers, short_name, spirv, width_of

_REINTERPRETATIONS = {
    "Bitcast": "bitcast",
    "PtrCastToGeneric": "bitcast",
    "GenericCastToPtr": "bitcast",
    "ConvertPtrToU": "ptrtoint",
    "ConvertUToPtr": "inttoptr",
}
_ROUNDINGS = {"RTE": "intr.roundeven", "RTP": "intr.ceil", "RTN": "intr.floor"}


def _rounding(op: Operation, default: str) -> str:
    """The rounding mode that an op is decorated with."""
    if "saturated_conversion" in op.form.attributes:
        raise Refusal("LLVM's conversions do not saturate")
    if (mode := op.form.attributes.get("fp_rounding_mode")) is None:
        return default
    if not isinstance(mode, DialectAttr) or mode.name != "spirv.fp_rounding_mode":
        raise Refusal(f"{mode} is not a rounding mode")
    return str(mode.params["value"])


@lowers(*spirv(*_REINTERPRETATIONS))
def reinterpret(op: Operation, build: Build) -> AnyValue:
    (value,) = build.inputs()
    if value.type == build.type:
        return value
    return build.value(_REINTERPRETATIONS[short_name(op)], build.type, value)


@lowers("spirv.SConvert", "spirv.UConvert")
def resize(op: Operation, build: Build) -> AnyValue:
    _rounding(op, "")
    widen = "sext" if op.name == "spirv.SConvert" else "zext"
    return build.resized(build.inputs()[0], element_of(build.type), widen)


@lowers("spirv.ConvertFToS", "spirv.ConvertFToU")
def to_integer(op: Operation, build: Build) -> AnyValue:
    (value,) = build.inputs()
    if rounder := _ROUNDINGS.get(_rounding(op, "RTZ")):
        value = build.like(rounder, value)
    return build.value("fptosi" if op.name == "spirv.ConvertFToS" else "fptoui", build.type, value)


@lowers("spirv.ConvertSToF", "spirv.ConvertUToF")
def to_float(op: Operation, build: Build) -> AnyValue:
    if (mode := _rounding(op, "RTE")) != "RTE":
        raise Refusal(f"LLVM rounds an integer to the nearest float, and this asks for {mode}")
    name = "sitofp" if op.name == "spirv.ConvertSToF" else "uitofp"
    return build.value(name, build.type, build.inputs()[0])


@lowers("spirv.FConvert")
def change_precision(op: Operation, build: Build) -> AnyValue:
    (value,) = build.inputs()
    if width_of(value.type) < width_of(build.type):
        return build.value("fpext", build.type, value)
    nearest, mode = build.value("fptrunc", build.type, value), _rounding(op, "RTE")
    return nearest if mode == "RTE" else _redirected(build, value, nearest, mode)


def _redirected(build: Build, exact: AnyValue, nearest: AnyValue, mode: str) -> AnyValue:
    """Where the nearest float is on the wrong side, its neighbour is one step away in the bits."""
    integer = with_element(nearest.type, IntegerType(width_of(nearest.type)))
    rounded = build.value("fpext", exact.type, nearest)
    if mode == "RTZ":
        sizes = [build.like("intr.fabs", it) for it in (rounded, exact)]
        wrong = build.compare("ogt", sizes[0], sizes[1], hint="wrong")
        step = build.constant(-1, integer)
    else:
        test = "olt" if mode == "RTP" else "ogt"
        wrong = build.compare(test, rounded, exact, hint="wrong")
        inwards = build.compare(test, exact, 0, hint="inwards")
        step = build.select(inwards, build.constant(-1, integer), build.constant(1, integer))
    neighbour = build.like("add", build.value("bitcast", integer, nearest, hint="bits"), step)
    return build.select(wrong, build.value("bitcast", nearest.type, neighbour), nearest)
