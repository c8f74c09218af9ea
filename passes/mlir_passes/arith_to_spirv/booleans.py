"""Arithmetic on i1, where true is 1 if unsigned and -1 if signed."""

from mlir_ir.model.operation import Operation
from mlir_ir.ods.enums import case
from mlir_passes.arith_to_spirv.building import SpirvBuilder, lowers_booleans
from mlir_passes.rewriter.drafts import AnyValue

_AND, _OR, _XOR = "spirv.LogicalAnd", "spirv.LogicalOr", "spirv.LogicalNotEqual"
_LOGIC = {
    **dict.fromkeys(("arith.addi", "arith.subi", "arith.xori"), _XOR),
    **dict.fromkeys(("arith.muli", "arith.andi", "arith.minui", "arith.maxsi"), _AND),
    **dict.fromkeys(("arith.ori", "arith.maxui", "arith.minsi"), _OR),
}
# Each predicate's op, and the operand that is negated first.
_PREDICATES = {
    "eq": ("spirv.LogicalEqual", None), "ne": (_XOR, None),
    "ult": (_AND, 0), "ule": (_OR, 0), "ugt": (_AND, 1), "uge": (_OR, 1),
    "slt": (_AND, 1), "sle": (_OR, 1), "sgt": (_AND, 0), "sge": (_OR, 0),
}  # fmt: skip


@lowers_booleans(*_LOGIC)
def logic(op: Operation, build: SpirvBuilder) -> AnyValue:
    return build.op(_LOGIC[op.name], *build.operands())


@lowers_booleans("arith.shli", "arith.shrui", "arith.shrsi")
@lowers_booleans("arith.divui", "arith.ceildivui")
@lowers_booleans("arith.divsi", "arith.ceildivsi", "arith.floordivsi")
def unchanged(op: Operation, build: SpirvBuilder) -> AnyValue:
    """The only defined shift is by false, and the only defined division is by true."""
    return build.carried(build.inputs[0])


@lowers_booleans("arith.remui", "arith.remsi")
def no_remainder(op: Operation, build: SpirvBuilder) -> AnyValue:
    return build.constant(build.type, 0)


@lowers_booleans("arith.addui_extended")
def half_adder(op: Operation, build: SpirvBuilder) -> list[AnyValue]:
    return [build.op(name, *build.operands()) for name in (_XOR, _AND)]


@lowers_booleans("arith.subui_extended")
def half_subtractor(op: Operation, build: SpirvBuilder) -> list[AnyValue]:
    a, b = build.operands()
    difference = build.op(_XOR, a, b)
    return [difference, build.op(_AND, difference, b, hint="borrow")]


@lowers_booleans("arith.mului_extended", "arith.mulsi_extended")
def full_product(op: Operation, build: SpirvBuilder) -> list[AnyValue]:
    return [build.op(_AND, *build.operands()), build.constant(build.type, 0)]


@lowers_booleans("arith.cmpi")
def compare(op: Operation, build: SpirvBuilder) -> AnyValue:
    name, negated = _PREDICATES[case(op.form, "predicate") or ""]
    inputs = build.operands()
    if negated is not None:
        inputs[negated] = build.op("spirv.LogicalNot", inputs[negated], hint="not")
    return build.op(name, *inputs)
