"""Casts between integers, floats and index."""

from mlir_ir.model.attributes import DialectAttr
from mlir_ir.model.operation import Operation
from mlir_ir.model.types import F32, I32, FloatType, Type, VectorType, element_of, with_element
from mlir_ir.ods.enums import case
from mlir_passes.arith_to_spirv import bits
from mlir_passes.arith_to_spirv.building import SpirvBuilder, lowers, lowers_booleans
from mlir_passes.rewriter.drafts import AnyValue
from mlir_passes.rewriter.rewriter import Refusal

_SIGNED = ("arith.extsi", "arith.index_cast", "arith.sitofp", "arith.fptosi")
_WIDENING = ("arith.extsi", "arith.extui", "arith.index_cast", "arith.index_castui")
_ROUNDING = {"to_nearest_even": "RTE", "downward": "RTN", "upward": "RTP", "toward_zero": "RTZ"}


@lowers_booleans(*_WIDENING, "arith.sitofp", "arith.uitofp")
def from_boolean(op: Operation, build: SpirvBuilder) -> AnyValue:
    # Mesa makes a choice between -1.0 and 0.0 into a negation, whose zero is -0.0.
    type_ = with_element(build.type, I32) if op.name == "arith.sitofp" else build.type
    true = build.constant(type_, -1 if op.name in _SIGNED else 1)
    chosen = build.select(build.operands()[0], true, build.constant(type_, 0))
    if type_ == build.type:
        return chosen
    return build.builder.value("spirv.ConvertSToF", build.type, chosen)


@lowers(*_WIDENING, "arith.trunci")
def resize(op: Operation, build: SpirvBuilder) -> AnyValue:
    source, signed = build.inputs[0], op.name in _SIGNED
    width = build.target.width(source.type)
    if build.width < width:
        return _truncated(build.carried(source), op.results[0].name, build)
    value = build.filled(source, signed)
    if value.type == build.type:
        return value
    wider = build.builder.value("spirv.SConvert" if signed else "spirv.UConvert", build.type, value)
    return build.knowing(wider, bits.extension(width, signed))


def _truncated(value: AnyValue, name: str, build: SpirvBuilder) -> AnyValue:
    if build.width == 1:
        low = build.extended(value, 1, False, name)
        return build.test("spirv.IEqual", low, build.constant(value.type, 1))
    if value.type == build.type:
        return build.extended(value, build.width, False, name)
    return build.builder.value("spirv.SConvert", build.type, value)


@lowers("arith.sitofp", "arith.uitofp")
def to_float(op: Operation, build: SpirvBuilder) -> AnyValue:
    signed = op.name in _SIGNED
    name = "spirv.ConvertSToF" if signed else "spirv.ConvertUToF"
    return build.builder.value(name, build.type, *build.filled_operands(signed))


@lowers("arith.fptosi", "arith.fptoui")
def to_integer(op: Operation, build: SpirvBuilder) -> AnyValue:
    name = "spirv.ConvertFToS" if op.name in _SIGNED else "spirv.ConvertFToU"
    if build.width > 1:
        return build.builder.value(name, build.type, *build.operands())
    whole = build.builder.value(name, with_element(build.type, I32), *build.operands(), hint="i32")
    return build.test("spirv.INotEqual", whole, build.constant(whole.type, 0))


@lowers("arith.extf", "arith.truncf")
def convert_float(op: Operation, build: SpirvBuilder) -> AnyValue:
    return _rounded(op, build.operands()[0], build)


@lowers("arith.convertf")
def convert_within_a_width(op: Operation, build: SpirvBuilder) -> AnyValue:
    """FConvert must change the width. An f32 holds any f16 or bf16, so this rounds only once."""
    single = with_element(build.type, F32)
    exact = build.builder.value("spirv.FConvert", single, *build.operands(), hint="f32")
    return _rounded(op, exact, build)


def _rounded(op: Operation, value: AnyValue, build: SpirvBuilder) -> AnyValue:
    attributes = {}
    if op.name != "arith.extf" and (mode := case(op.form, "roundingmode")):
        if mode not in _ROUNDING:
            raise Refusal(f"SPIR-V has no rounding mode for {mode}")
        if build.target.is_shader:
            raise Refusal(
                f"a shader can ask for the rounding mode {mode} only as it stores to a buffer"
            )
        name, word = "spirv.fp_rounding_mode", _ROUNDING[mode]
        attributes["fp_rounding_mode"] = DialectAttr(name, f"#{name}<{word}>", {"value": word})
    return build.builder.op("spirv.FConvert", [value], [build.type], attributes).result


@lowers("arith.bitcast")
def bitcast(op: Operation, build: SpirvBuilder) -> AnyValue:
    (value,), element = build.operands(), element_of(build.type)
    if value.type == build.type:
        return value
    if build.target.width(value.type) == build.target.width(element):
        return build.builder.value("spirv.Bitcast", build.type, value)
    if not isinstance(value.type, VectorType):
        return _half_bitcast(value, element, build)
    lanes = (build.extract(value, n, value.type.element, "lane") for n in range(value.type.size))
    return build.construct([_half_bitcast(lane, element, build) for lane in lanes])


def _half_bitcast(value: AnyValue, result: Type, build: SpirvBuilder) -> AnyValue:
    """Between a 16-bit float and an i16 in its i32, whose low half is lane 0 of a pair."""
    if isinstance(result, FloatType):
        pair = build.builder.value("spirv.Bitcast", VectorType([2], result), value, hint="pair")
        return build.extract(pair, 0, result, "half")
    return build.builder.value("spirv.Bitcast", result, build.construct([value] * 2, "pair"))
