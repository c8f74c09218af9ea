"""The SPIR-V specification's values, for a column of inputs at once.

It fails on undefined behaviour and on what the target lacks. Where the specification leaves a value
open, and in the upper bits of a value that arrives through a cast, it gives noise.
"""

import operator
import re

import numpy as np

from mlir_ir.model.attributes import integers
from mlir_ir.model.types import FloatType, VectorType, bit_width, element_of

NEEDS = {"i8": "Int8", "i16": "Int16", "i64": "Int64", "f16": "Float16", "f64": "Float64"}
RELATIONS = {
    "Equal": operator.eq,
    "NotEqual": operator.ne,
    "LessThan": operator.lt,
    "LessThanEqual": operator.le,
    "GreaterThan": operator.gt,
    "GreaterThanEqual": operator.ge,
}
# These take integers as unsigned, and their results are cut to the result's width.
PLAIN = {
    "IAdd": operator.add,
    "ISub": operator.sub,
    "IMul": operator.mul,
    "SNegate": operator.neg,
    "BitwiseAnd": operator.and_,
    "BitwiseOr": operator.or_,
    "BitwiseXor": operator.xor,
    "LogicalAnd": operator.and_,
    "LogicalOr": operator.or_,
    "LogicalNot": operator.invert,
    "FAdd": operator.add,
    "FSub": operator.sub,
    "FMul": operator.mul,
    "FDiv": operator.truediv,
    "FNegate": operator.neg,
    "IsNan": np.isnan,
    "Unordered": lambda a, b: np.isnan(a) | np.isnan(b),
    "Ordered": lambda a, b: ~np.isnan(a) & ~np.isnan(b),
    **dict.fromkeys(("UConvert", "FConvert", "ConvertUToF"), lambda a: a),
    **dict.fromkeys(("GL.UMax", "CL.u_max"), np.maximum),
    **dict.fromkeys(("GL.UMin", "CL.u_min"), np.minimum),
}
SIGNED = {
    **dict.fromkeys(("SConvert", "ConvertSToF"), lambda a: a),
    **dict.fromkeys(("GL.SAbs", "CL.s_abs"), np.abs),
    **dict.fromkeys(("GL.SMax", "CL.s_max"), np.maximum),
    **dict.fromkeys(("GL.SMin", "CL.s_min"), np.minimum),
}
SHIFTS = ("ShiftLeftLogical", "ShiftRightLogical", "ShiftRightArithmetic")
FLOAT_EXTREMES = {"GL.FMax": np.fmax, "GL.FMin": np.fmin, "CL.fmax": np.fmax, "CL.fmin": np.fmin}


def width(type_):
    return bit_width(element_of(type_)) or 64


def typed(column, type_):
    """A column as it is held: floats, booleans, or unsigned integers of 64 bits."""
    if isinstance(element_of(type_), FloatType):
        return column.astype(f"f{width(type_) // 8}")
    low = column.astype(np.uint64) & np.uint64(2 ** width(type_) - 1)
    return low.astype(bool) if width(type_) == 1 else low


def signed(column, bits):
    return (column << np.uint64(64 - bits)).astype(np.int64) >> (64 - bits)


def from_bits(column, type_):
    if isinstance(element_of(type_), FloatType):
        return column.astype(f"u{width(type_) // 8}").view(f"f{width(type_) // 8}")
    return typed(column, type_)


def result_bits(column):
    if column.dtype.kind != "f":
        return column.astype(np.uint64)
    bits = column.view(f"u{column.itemsize}").astype(np.uint64)
    return np.where(np.isnan(column), np.uint64(2**64 - 1), bits)


class Machine:
    def __init__(self, capabilities):
        self.capabilities = capabilities.split(", ")
        self.random = np.random.default_rng(1)

    def call(self, function, inputs):
        """The bits of each result of a function with one block."""
        block = function.regions[0].blocks[0]
        self.rows = len(inputs[0])
        pairs = zip(block.arguments, inputs, strict=True)
        values = {value: from_bits(column, value.type) for value, column in pairs}
        with np.errstate(all="ignore"):
            for op in block.operations[:-1]:
                values[op.results[0]] = self._value(op, [values[it] for it in op.operands])
        return [result_bits(values[it]) for it in block.operations[-1].operands]

    def _value(self, op, inputs):
        type_ = op.results[0].type
        if op.name in ("builtin.unrealized_conversion_cast", "arith.index_cast"):
            return self._cast(inputs[0], op.operands[0].type, type_)
        self._check_target(op)
        name = op.name.removeprefix("spirv.")
        bits = width(op.operands[0].type) if inputs else 0
        if name in ("IAddCarry", "ISubBorrow", "UMulExtended", "SMulExtended"):
            a, b = (signed(it, bits) if name[0] == "S" else it for it in inputs)
            combine = {"IAddCarry": operator.add, "ISubBorrow": operator.sub}.get(
                name, operator.mul
            )
            whole = combine(a.astype(object), b.astype(object))
            halves = (whole % 2**bits, (whole >> bits) % (2 if name[0] == "I" else 2**bits))
            return np.stack(halves, axis=1).astype(np.uint64)
        if method := getattr(self, f"op_{name}", None):
            return typed(method(op, *inputs), type_)
        return typed(self._lanewise(name, inputs, bits), type_)

    def _lanewise(self, name, inputs, bits):
        if name in PLAIN:
            return PLAIN[name](*inputs)
        if name in SIGNED:
            return SIGNED[name](*(signed(it, bits) for it in inputs))
        a, b = inputs
        if name in SHIFTS:
            assert (b < bits).all(), "a shift by the width or more"
            if name == "ShiftRightArithmetic":
                return signed(a, bits) >> b.astype(np.int64)
            return a << b if name == "ShiftLeftLogical" else a >> b
        if name in FLOAT_EXTREMES:
            either = (a == b) | (np.isnan(a) | np.isnan(b)) & name.startswith("GL")
            return np.where(either, np.where(self._coins(a), a, b), FLOAT_EXTREMES[name](a, b))
        kind, relation = re.fullmatch("(FOrd|FUnord|Logical|I|S|U)(.*)", name).groups()
        holds = RELATIONS[relation](*(signed(it, bits) if kind == "S" else it for it in inputs))
        return np.where(np.isnan(a) | np.isnan(b), kind == "FUnord", holds)

    def _check_target(self, op):
        needs = {"Shader"} if ".GL." in op.name else set()
        if ".CL." in op.name or op.name in ("spirv.Ordered", "spirv.Unordered"):
            needs.add("Kernel")
        for value in (*op.operands, *op.results):
            for scalar in re.findall(r"[if]\d+|index", value.type.text):
                assert scalar in (*NEEDS, "i1", "i32", "f32"), f"{op.name} on {scalar}"
                needs.add(NEEDS.get(scalar))
            if isinstance(value.type, VectorType) and value.type.size > 4:
                needs.add("Vector16")
        assert needs <= {*self.capabilities, None}, f"{op.name} needs {needs}"

    def _coins(self, column):
        return self.random.integers(2, size=column.shape).astype(bool)

    def _cast(self, column, source, result):
        column = column.reshape(self.rows, *getattr(result, "shape", ()))
        if width(source) >= width(result):
            return typed(column, result)
        noise = self.random.integers(2**63, size=column.shape, dtype=np.uint64)
        return typed(column | noise << np.uint64(width(source)), result)

    def op_Constant(self, op):
        value, type_ = op.form.attributes["value"], op.results[0].type
        numbers = value.expanded() if isinstance(type_, VectorType) else value.value
        kind = float if isinstance(element_of(type_), FloatType) else np.int64
        return np.broadcast_to(
            np.array(numbers, object).astype(kind), (self.rows, *getattr(type_, "shape", ()))
        )

    def op_Select(self, op, condition, a, b):
        assert condition.shape == a.shape, "before version 1.4, each lane needs its own condition"
        return np.where(condition, a, b)

    def op_CompositeConstruct(self, op, *lanes):
        return np.stack(lanes, axis=1)

    def op_CompositeExtract(self, op, composite):
        return composite[:, integers(op.form.attributes["indices"])[0]]

    def op_Bitcast(self, op, column):
        source, result = op.operands[0].type, op.results[0].type
        if column.dtype.kind != "f":
            column = column.astype(f"<u{width(source) // 8}")
        kind = "f" if isinstance(element_of(result), FloatType) else "u"
        lanes = np.ascontiguousarray(column).view(f"<{kind}{width(result) // 8}")
        return lanes.reshape(self.rows, *getattr(result, "shape", ()))

    def op_UDiv(self, op, a, b):
        assert b.all(), "a division by zero"
        return a // b

    def op_UMod(self, op, a, b):
        return a - self.op_UDiv(op, a, b) * b

    def op_SDiv(self, op, a, b):
        bits = width(op.results[0].type)
        a, b = signed(a, bits), signed(b, bits)
        assert not ((a == -(2 ** (bits - 1))) & (b == -1)).any(), "a division that overflows"
        size = self.op_UDiv(op, np.abs(a).astype(np.uint64), np.abs(b).astype(np.uint64))
        return np.where((a < 0) != (b < 0), -size, size)

    def op_FRem(self, op, a, b):
        exact = np.fmod(a, b)
        return np.where(b == 0, 77, np.where((exact == 0) & self._coins(a), -exact, exact))

    def op_ConvertFToU(self, op, column):
        whole = np.trunc(column.astype(float))
        assert ((whole >= 0) & (whole < 2.0 ** width(op.results[0].type))).all(), "out of range"
        return whole.astype(np.uint64)

    def op_ConvertFToS(self, op, column):
        whole, limit = np.trunc(column.astype(float)), 2.0 ** (width(op.results[0].type) - 1)
        assert ((whole >= -limit) & (whole < limit)).all(), "out of range"
        return whole.astype(np.int64)
