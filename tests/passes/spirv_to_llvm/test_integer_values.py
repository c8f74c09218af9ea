"""Integer and boolean ops, executed, against the specification's definitions."""

import operator
import random
from functools import partial

import pytest

from passes.spirv_to_llvm.probes import (
    Probe,
    check,
    lanewise,
    sampled,
    samples,
    shaped,
    signed,
    split,
    width,
)

TYPES = ("i8", "i32", "i64", "vector<3xi16>")


def as_signed(model):
    return lambda bits, *row: model(*(signed(it, bits) for it in row))


def as_unsigned(model):
    return lambda bits, *row: model(*row)


def signed_division(model):
    def defined(bits, a, b):
        a, b = signed(a, bits), signed(b, bits)
        return None if b == 0 or (a, b) == (-(2 ** (bits - 1)), -1) else model(a, b)

    return defined


def quotient(a, b):
    return abs(a) // abs(b) * (1 if (a < 0) == (b < 0) else -1)


def clamp(x, least, most):
    return min(max(x, least), most) if least <= most else None


UNARY = {
    "SNegate": as_signed(operator.neg),
    "Not": as_unsigned(operator.invert),
    "BitCount": as_unsigned(int.bit_count),
    "BitReverse": lambda bits, a: int(f"{a:0{bits}b}"[::-1], 2),
    "GL.SAbs": as_signed(abs),
    "CL.s_abs": as_signed(abs),
    "GL.SSign": as_signed(lambda a: (a > 0) - (a < 0)),
}
BINARY = {
    "IAdd": as_unsigned(operator.add),
    "ISub": as_unsigned(operator.sub),
    "IMul": as_unsigned(operator.mul),
    "UDiv": as_unsigned(lambda a, b: a // b if b else None),
    "UMod": as_unsigned(lambda a, b: a % b if b else None),
    "SDiv": signed_division(quotient),
    "SRem": signed_division(lambda a, b: a - b * quotient(a, b)),
    "SMod": signed_division(operator.mod),
    "BitwiseAnd": as_unsigned(operator.and_),
    "BitwiseOr": as_unsigned(operator.or_),
    "BitwiseXor": as_unsigned(operator.xor),
    **dict.fromkeys(("GL.SMax", "CL.s_max"), as_signed(max)),
    **dict.fromkeys(("GL.SMin", "CL.s_min"), as_signed(min)),
    **dict.fromkeys(("GL.UMax", "CL.u_max"), as_unsigned(max)),
    **dict.fromkeys(("GL.UMin", "CL.u_min"), as_unsigned(min)),
}
TERNARY = {"GL.SClamp": as_signed(clamp), "GL.UClamp": as_unsigned(clamp)}
ORDERS = {
    "LessThan": operator.lt,
    "LessThanEqual": operator.le,
    "GreaterThan": operator.gt,
    "GreaterThanEqual": operator.ge,
}
COMPARISONS = {
    "IEqual": as_unsigned(operator.eq),
    "INotEqual": as_unsigned(operator.ne),
    **{f"S{name}": as_signed(test) for name, test in ORDERS.items()},
    **{f"U{name}": as_unsigned(test) for name, test in ORDERS.items()},
}
EXTENDED = {
    "IAddCarry": as_unsigned(operator.add),
    "ISubBorrow": lambda bits, a, b: (a - b) % 2**bits + (a < b) * 2**bits,
    "UMulExtended": as_unsigned(operator.mul),
    "SMulExtended": as_signed(operator.mul),
}
SHIFTS = {
    "ShiftLeftLogical": lambda bits, a, b: a << b,
    "ShiftRightLogical": lambda bits, a, b: a >> b,
    "ShiftRightArithmetic": lambda bits, a, b: signed(a, bits) >> b,
}


@pytest.mark.parametrize("type_", TYPES)
def test_arithmetic_and_comparisons(type_):
    rng, flag, probes = random.Random(1), shaped(split(type_)[0], "i1"), []
    for count, models in (1, UNARY), (2, BINARY), (3, TERNARY), (2, COMPARISONS):
        for name, model in models.items():
            body = f"%r = spirv.{name} {', '.join(['%a', '%b', '%c'][:count])} : {type_}"
            result = flag if models is COMPARISONS else type_
            probes.append(sampled(rng, body, [type_] * count, result, partial(model, width(type_))))
    check(probes)


def test_both_halves_of_extended_arithmetic():
    def half(model, bits, index, a, b):
        return model(bits, a, b) >> (index * bits)

    rng, probes = random.Random(2), []
    for type_ in TYPES:
        pair = f"!spirv.struct<({type_}, {type_})>"
        for name, model in EXTENDED.items():
            for index in 0, 1:
                body = f"""%pair = spirv.{name} %a, %b : {pair}
                    %r = spirv.CompositeExtract %pair[{index} : i32] : {pair}"""
                wanted = partial(half, model, width(type_), index)
                probes.append(sampled(rng, body, [type_] * 2, type_, wanted))
    check(probes)


def test_shifts_by_every_amount_of_any_width():
    rng, probes = random.Random(3), []
    for base, amount in ("i8", "i64"), ("i32", "i32"), ("i64", "i8"), ("i16", "i32"):
        for name, model in SHIFTS.items():
            rows = [[samples(rng, base), count] for count in range(width(base))] * 2
            body = f"%r = spirv.{name} %a, %b : {base}, {amount}"
            probes.append(Probe(body, [base, amount], base, rows, partial(model, width(base))))
    check(probes)


def inserted(bits, base, field, offset, count):
    mask = (2**count - 1) << offset
    return base & ~mask | (field << offset) & mask


def unsigned_field(bits, base, offset, count):
    return (base >> offset) % 2**count


def signed_field(bits, base, offset, count):
    return signed(unsigned_field(bits, base, offset, count), count) if count else 0


@pytest.mark.parametrize(
    ("base", "place"), [("i8", "i64"), ("i32", "i32"), ("i64", "i8"), ("vector<2xi16>", "i32")]
)
def test_bit_fields_at_every_legal_offset_and_count(base, place):
    rng, bits, probes = random.Random(4), width(base), []
    fields = [(offset, count) for offset in range(bits + 1) for count in range(bits - offset + 1)]
    models = {
        "Insert": (2, inserted),
        "UExtract": (1, unsigned_field),
        "SExtract": (1, signed_field),
    }
    for name, (values, model) in models.items():
        op, names = f"%r = spirv.BitField{name}", ["%a", "%b", "%c", "%d"][: values + 2]
        types, model = f"{base}, {place}, {place}", lanewise(partial(model, bits))
        rows = [[*(samples(rng, base) for _ in range(values)), *field] for field in fields]
        body = f"{op} {', '.join(names)} : {types}"
        probes.append(Probe(body, [base] * values + [place] * 2, base, rows, model))
        # Only where it sees the constants does the optimiser make use of poison.
        for offset, count in (0, 0), (bits, 0), (0, bits):
            body = f"""%offset = spirv.Constant {offset} : {place}
                %count = spirv.Constant {count} : {place}
                {op} {", ".join(names[:values])}, %offset, %count : {types}"""
            fixed = [[*row[:values], offset, count] for row in rows[:8]]
            probes.append(Probe(body, [base] * values + [place] * 2, base, fixed, model))
    check(probes)


def test_logic_and_selection():
    models = {
        "And": operator.and_,
        "Or": operator.or_,
        "Equal": operator.eq,
        "NotEqual": operator.ne,
    }
    rng, probes = random.Random(5), []
    for flag in "i1", "vector<4xi1>":
        for name, model in models.items():
            body = f"%r = spirv.Logical{name} %a, %b : {flag}"
            probes.append(sampled(rng, body, [flag] * 2, flag, model))
        probes.append(
            sampled(rng, f"%r = spirv.LogicalNot %a : {flag}", [flag], flag, operator.not_)
        )
    for flag, type_ in ("i1", "i32"), ("i1", "vector<4xf32>"), ("vector<4xi1>", "vector<4xi8>"):
        body = f"%r = spirv.Select %a, %b, %c : {flag}, {type_}"
        probes.append(
            sampled(rng, body, [flag, type_, type_], type_, lambda a, b, c: b if a else c)
        )
    check(probes)


def test_the_op_and_not_the_type_says_what_is_signed():
    body = """%x = spirv.Bitcast %a : i8 to ui8
        %y = spirv.SConvert %x : ui8 to si32
        %big = spirv.Constant 4000000000 : ui32
        %less = spirv.Bitcast %big : ui32 to si32
        %z = spirv.GL.UMin %y, %less : si32
        %r = spirv.UConvert %z : si32 to i64"""
    rows = [[number] for number in range(256)]
    check([Probe(body, ["i8"], "i64", rows, lambda a: min(signed(a, 8) % 2**32, 4000000000))])
