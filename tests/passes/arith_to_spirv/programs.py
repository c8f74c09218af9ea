"""Seeded random arith programs that are defined on every input."""

import random

import numpy as np

from passes.arith_to_spirv.kernels import Kernel, element, like, splat, width

TOTAL = ["addi", "subi", "muli", "andi", "ori", "xori", "maxsi", "maxui", "minsi", "minui"]
DIVISIONS = ["divui", "remui", "ceildivui", "divsi", "remsi", "ceildivsi", "floordivsi"]
SHIFTS = ["shli", "shrui", "shrsi"]
EXTENDED = ["addui_extended", "mului_extended", "mulsi_extended"]
INTEGER_PREDICATES = ["eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"]
FLOAT_OPS = ["addf", "subf", "mulf", "divf", "maximumf", "minimumf", "maxnumf", "minnumf"]
FLOAT_PREDICATES = [
    *(order + relation for order in "ou" for relation in ("eq", "ne", "lt", "le", "gt", "ge")),
    *("ord", "uno", "true", "false"),
]
FLOATS = [0.0, -0.0, 1.0, -1.0, 0.5, -2.5, 3.0, 6.0, -6.0, 100.25, 6e-8, np.inf, -np.inf, np.nan]


def float_bits(numbers, type_):
    size = width(type_) // 8
    return np.array(numbers, f"f{size}").view(f"u{size}").astype(np.uint64)


def edges(bits):
    half = 2 ** (bits - 1)
    return sorted({it % 2**bits for it in (0, 1, 2, 3, 7, -1, -2, -3, half, half - 1, half + 1)})


class Program:
    """Its values have `lanes` lanes, or are scalars if that is 0."""

    def __init__(self, seed, elements, lanes=0):
        self.random, self.lanes = random.Random(seed), lanes
        self.types = [f"vector<{lanes}x{it}>" if lanes else it for it in elements]
        # LLVM's x86 back end can crash on passing a vector<1xi1> to a function.
        self.types = [it for it in self.types if it != "vector<1xi1>"]
        self.arguments = self.types * 2
        self.values = [(f"%a{n}", type_) for n, type_ in enumerate(self.arguments)]
        self.body, self.results = [], []

    def kernel(self, steps, rows=64):
        for _ in range(steps):
            type_ = self.random.choice(self.types)
            makers = [self.total, self.total, self.divide, self.shift, self.extended, self.compare]
            makers = [self.float_op] * 3 + [self.negate] if is_float(type_) else makers
            self.random.choice([*makers, self.select, self.cast, self.cast])(type_)
        shape = (rows, self.lanes) if self.lanes else (rows,)
        inputs = [
            np.array([self.pattern(it) for _ in range(np.prod(shape))], np.uint64).reshape(shape)
            for it in self.arguments
        ]
        return Kernel(self.arguments, self.body, self.results, inputs)

    def pattern(self, type_):
        special = self.random.random() < 0.5
        if is_float(type_):
            number = self.random.choice(FLOATS) if special else self.random.uniform(-300, 300)
            return int(float_bits(number, type_))
        bits = width(type_)
        return self.random.choice(edges(bits)) if special else self.random.getrandbits(bits)

    def emit(self, text):
        self.body.append(f"%v{len(self.body)} = arith.{text}")
        return f"%v{len(self.body) - 1}"

    def keep(self, name, type_):
        self.values.append((name, type_))
        self.results.append((name, type_))

    def constant(self, number, type_):
        return self.emit(f"constant {splat(number, type_)}")

    def operand(self, type_):
        if self.random.random() > 0.15:
            return self.random.choice([name for name, it in self.values if it == type_][-4:])
        spell = "0x{:X}".format if is_float(type_) else str
        patterns = [self.pattern(type_) for _ in range(self.lanes or 1)]
        if element(type_) == "index":
            patterns = [it - (it >> 63 << 64) for it in patterns]
        if not self.lanes:
            return self.constant(patterns[0] if type_ == "i1" else spell(patterns[0]), type_)
        return self.constant(f"[{', '.join(map(spell, patterns))}]", type_)

    def binary(self, name, a, b, type_):
        return self.emit(f"{name} {a}, {b} : {type_}")

    def choice(self, condition, a, b, type_):
        return self.binary(f"select {condition},", a, b, f"{like(type_, 'i1')}, {type_}")

    def total(self, type_):
        name = self.random.choice(TOTAL)
        self.keep(self.binary(name, self.operand(type_), self.operand(type_), type_), type_)

    def divide(self, type_):
        name, a, b = self.random.choice(DIVISIONS), self.operand(type_), self.operand(type_)
        zero, one = self.constant(0, type_), self.constant(1, type_)
        b = self.choice(self.binary("cmpi eq,", b, zero, type_), one, b, type_)
        if name.endswith("si"):
            lowest = self.constant(-(2 ** (width(type_) - 1)), type_)
            is_lowest = self.binary("cmpi eq,", a, lowest, type_)
            by_minus_one = self.binary("cmpi eq,", b, self.constant(-1, type_), type_)
            overflows = self.binary("andi", is_lowest, by_minus_one, like(type_, "i1"))
            a = self.choice(overflows, zero, a, type_)
        self.keep(self.binary(name, a, b, type_), type_)

    def shift(self, type_):
        amount, last = self.operand(type_), self.constant(width(type_) - 1, type_)
        amount = self.choice(self.binary("cmpi ule,", amount, last, type_), amount, last, type_)
        name = self.random.choice(SHIFTS)
        self.keep(self.binary(name, self.operand(type_), amount, type_), type_)

    def extended(self, type_):
        # MLIR's own lowering of these to LLVM does not take index.
        if element(type_) == "index":
            return
        name, a, b = self.random.choice(EXTENDED), self.operand(type_), self.operand(type_)
        second = like(type_, "i1") if name == "addui_extended" else type_
        types, pair = f"{type_}, {second}" if "add" in name else type_, f"%v{len(self.body)}"
        self.body.append(f"{pair}:2 = arith.{name} {a}, {b} : {types}")
        self.keep(f"{pair}#0", type_)
        self.keep(f"{pair}#1", second)

    def compare(self, type_):
        kind, predicates = ("f", FLOAT_PREDICATES) if is_float(type_) else ("i", INTEGER_PREDICATES)
        name = f"cmp{kind} {self.random.choice(predicates)},"
        result = self.binary(name, self.operand(type_), self.operand(type_), type_)
        self.keep(result, like(type_, "i1"))
        return result

    def select(self, type_):
        condition = self.compare(self.random.choice(self.types))
        self.keep(self.choice(condition, self.operand(type_), self.operand(type_), type_), type_)

    def negate(self, type_):
        self.keep(self.emit(f"negf {self.operand(type_)} : {type_}"), type_)

    def float_op(self, type_):
        name = self.random.choice(FLOAT_OPS)
        result = self.binary(name, self.operand(type_), self.operand(type_), type_)
        if name in ("maxnumf", "minnumf"):  # Either zero may be the result.
            result = self.binary("addf", result, self.constant(0.0, type_), type_)
        self.keep(result, type_)

    def cast(self, type_):
        source = self.random.choice(self.types)
        names = casts(source, type_)
        if not names:
            return
        name, value = self.random.choice(names), self.operand(source)
        if name.startswith("fpto"):
            limit = min(2.0 ** (width(type_) - (name == "fptosi")), 2.0**15)
            low = self.constant(-limit if name == "fptosi" else -0.75, source)
            above = self.binary("cmpf oge,", value, low, source)
            below = self.binary("cmpf olt,", value, self.constant(limit, source), source)
            fits = self.binary("andi", above, below, like(source, "i1"))
            value = self.choice(fits, value, low, source)
        elif name == "bitcast" and is_float(source):
            is_number = self.binary("cmpf ord,", value, value, source)
            value = self.choice(is_number, value, self.constant(1.5, source), source)
        result = self.emit(f"{name} {value} : {source} to {type_}")
        if name == "bitcast" and is_float(type_):  # Targets differ on a signalling NaN.
            is_number = self.binary("cmpf ord,", result, result, type_)
            result = self.choice(is_number, result, self.constant(1.5, type_), type_)
        self.keep(result, type_)


def is_float(type_):
    return element(type_).startswith("f")


def casts(source, result):
    """The casts that go from one type to another."""
    if source == result:
        return []
    floats = is_float(source), is_float(result)
    if "index" in (element(source), element(result)):
        return [] if any(floats) else ["index_cast", "index_castui"]
    wider = width(result) > width(source)
    names = {
        (False, False): ["extsi", "extui"] if wider else ["trunci"],
        (False, True): ["sitofp", "uitofp"],
        (True, False): ["fptosi", "fptoui"],
        (True, True): ["extf" if wider else "truncf"],
    }[floats]
    return names + ["bitcast"] * (width(source) == width(result))
