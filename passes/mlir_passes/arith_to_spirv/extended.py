"""Additions, subtractions and multiplications that also give what does not fit."""

from mlir_ir.dialects.spirv.types import struct_type
from mlir_ir.model.operation import Operation
from mlir_passes.arith_to_spirv import bits
from mlir_passes.arith_to_spirv.building import SpirvBuilder, lowers
from mlir_passes.rewriter.drafts import AnyValue


def _pair(name: str, a: AnyValue, b: AnyValue, build: SpirvBuilder) -> AnyValue:
    return build.builder.value(name, struct_type([build.type] * 2), a, b, hint="pair")


@lowers("arith.addui_extended")
def add_with_carry(op: Operation, build: SpirvBuilder) -> list[AnyValue]:
    a, b = build.filled_operands(signed=False)
    if build.emulated:
        total = build.knowing(build.op("spirv.IAdd", a, b), bits.within(build.width + 1))
        largest = build.constant(build.type, (1 << build.width) - 1)
        return [total, build.test("spirv.UGreaterThan", total, largest, hint="carry")]
    return _with_flag(_pair("spirv.IAddCarry", a, b, build), "carry", build)


@lowers("arith.subui_extended")
def subtract_with_borrow(op: Operation, build: SpirvBuilder) -> list[AnyValue]:
    a, b = build.filled_operands(signed=False)
    if build.emulated:
        return [build.op("spirv.ISub", a, b), build.test("spirv.ULessThan", a, b, hint="borrow")]
    return _with_flag(_pair("spirv.ISubBorrow", a, b, build), "borrow", build)


def _with_flag(pair: AnyValue, hint: str, build: SpirvBuilder) -> list[AnyValue]:
    low, flag = build.extract(pair, 0, build.type), build.extract(pair, 1, build.type, hint)
    return [low, build.test("spirv.IEqual", flag, build.constant(build.type, 1))]


@lowers("arith.mulsi_extended", "arith.mului_extended")
def multiply_in_full(op: Operation, build: SpirvBuilder) -> list[AnyValue]:
    signed = op.name == "arith.mulsi_extended"
    name = "spirv.SMulExtended" if signed else "spirv.UMulExtended"
    a, b = build.filled_operands(signed)
    spare = build.target.width(build.type) - build.width
    if not spare:
        pair = _pair(name, a, b, build)
        return [build.extract(pair, index, build.type) for index in (0, 1)]
    low = build.op("spirv.IMul", a, b, hint="low")
    if spare >= build.width:
        shift = "spirv.ShiftRightArithmetic" if signed else "spirv.ShiftRightLogical"
        high = build.op(shift, low, build.constant(build.type, build.width), hint="high")
    else:
        # With one factor at the top of its carrier, the carrier's high half is the wanted one.
        top = build.op("spirv.ShiftLeftLogical", a, build.constant(build.type, spare), hint="top")
        high = build.extract(_pair(name, top, b, build), 1, build.type, "high")
    return [low, build.knowing(high, bits.extension(build.width, signed))]
